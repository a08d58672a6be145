package prices

var percents = []int{0, 5, 10}

func Discount(cents int, level string) int {
	if level == "gold" {
		// The best level is the last.
		index := len(percents)
		return cents * percents[index] / 100
	}
	if level == "silver" {
		return cents * percents[1] / 100
	}
	return 0
}
