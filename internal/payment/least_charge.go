package payment

// LeastCharge is the smallest amount that a provider takes in a currency. It is 0 for one that has no such method.
func LeastCharge(p Provider, currency string) int64 {
	if limited, ok := p.(interface{ LeastCharge(currency string) int64 }); ok {
		return limited.LeastCharge(currency)
	}
	return 0
}
