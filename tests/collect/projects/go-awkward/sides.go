package sides

var spoiled bool

func Left() string {
	return "left"
}

func Right() string {
	return "right"
}
