package money

import "math/bits"

// Fraction is amount × part / whole, rounded half up. None of them is negative, and whole is not zero.
func Fraction(amount, part, whole int64) int64 {
	quotient, rest := divide(amount, part, whole)
	if rest >= whole-rest {
		quotient++
	}
	return quotient
}

// FractionUp is Fraction, rounded up.
func FractionUp(amount, part, whole int64) int64 {
	quotient, rest := divide(amount, part, whole)
	return quotient + min(rest, 1)
}

// Share splits an amount in proportion to weights. Rounding the running sum, rather
// than each share, loses no unit. No share exceeds its weight unless the amount exceeds them all.
func Share(amount int64, weights []int64) []int64 {
	var whole, weighed, shared int64
	for _, weight := range weights {
		whole += weight
	}
	shares := make([]int64, len(weights))
	if whole == 0 {
		return shares
	}
	for i, weight := range weights {
		weighed += weight
		due, _ := divide(amount, weighed, whole)
		shares[i], shared = due-shared, due
	}
	return shares
}

// divide multiplies in 128 bits, so that nothing overflows on the way.
func divide(amount, part, whole int64) (quotient, rest int64) {
	high, low := bits.Mul64(uint64(amount), uint64(part))
	q, r := bits.Div64(high, low, uint64(whole))
	return int64(q), int64(r)
}
