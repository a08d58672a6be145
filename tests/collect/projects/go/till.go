package shop

import "example.test/shop/prices"

type Till struct{ Level string }

func (t *Till) Total(cents int) int {
	return cents - prices.Discount(cents, t.Level)
}
