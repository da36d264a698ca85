package stripe

import (
	"cmp"
	"context"
	"net/url"
	"regexp"
	"slices"
	"strings"

	"github.com/usher/usher/internal/base/problem"
	"github.com/usher/usher/internal/payment"
	"github.com/usher/usher/internal/rules/money"
)

const checkoutMethod = "checkout"

// currencies are those that Stripe charges in, less the ones in which it can't
// count every minor unit (BHD, JOD, KWD, MGA, OMR, TND): a seat's share of a
// payment in those could not always be refunded.
var currencies = strings.Fields(`
	AED AFN ALL AMD ANG AOA ARS AUD AWG AZN BAM BBD BDT BIF BMD BND BOB BRL BSD BWP BYN BZD CAD CDF CHF CLP
	CNY COP CRC CVE CZK DJF DKK DOP DZD EGP ETB EUR FJD FKP GBP GEL GIP GMD GNF GTQ GYD HKD HNL HTG HUF IDR
	ILS INR ISK JMD JPY KES KGS KHR KMF KRW KYD KZT LAK LBP LKR LRD LSL MAD MDL MKD MMK MNT MOP MUR MVR MWK
	MXN MYR MZN NAD NGN NIO NOK NPR NZD PAB PEN PGK PHP PKR PLN PYG QAR RON RSD RUB RWF SAR SBD SCR SEK SGD
	SHP SLE SOS SRD SZL THB TJS TOP TRY TTD TWD TZS UAH UGX USD UYU UZS VND VUV WST XAF XCD XCG XOF XPF YER
	ZAR ZMW`)

// minimums are the least charges, in minor units, that are not usualMinimum.
var minimums = map[string]int64{
	"AED": 200, "CZK": 1500, "DKK": 250, "GBP": 30, "HKD": 400, "HUF": 17500, "MXN": 1000,
	"MYR": 200, "NOK": 300, "PLN": 200, "RON": 200, "SEK": 300, "THB": 1000,
}

const (
	usualMinimum = 50
	// maximum is in Stripe's units, and is what every card network takes.
	maximum = 999_999_999
)

// scale is how many of Stripe's units make one of ours. Two currencies have
// lost their minor unit everywhere but in Stripe's API.
func scale(currency string) int64 {
	if strings.EqualFold(currency, "ISK") || strings.EqualFold(currency, "UGX") {
		return 100
	}
	return 1
}

// Stripe refuses an address with any of these in it.
var unescaped = regexp.MustCompile(`[^!-~]+`)

// LeastCharge is for payment.LeastCharge.
func (*Provider) LeastCharge(currency string) int64 { return cmp.Or(minimums[currency], usualMinimum) }

// Accept refuses what Stripe is known to refuse.
func (p *Provider) Accept(_ context.Context, choice payment.Choice, amount int64, currency string) (payment.Terms, error) {
	least, most := p.LeastCharge(currency), maximum/scale(currency)
	var refusal error
	switch {
	case choice.Method != "" && choice.Method != checkoutMethod:
		refusal = problem.Invalid("unknown_payment_method", "payment.method", "Stripe's only method is checkout.")
	case choice.ReturnURL == "":
		refusal = problem.Invalid("return_url_required", "payment.return_url", "Stripe needs an address to send the customer back to.")
	case !slices.Contains(currencies, currency):
		refusal = problem.Invalid("currency_not_supported", "payment.provider", "Stripe can't be used to pay in %s.", currency)
	case amount < least:
		refusal = problem.Invalid("amount_too_small", "payment.provider", "Stripe takes no less than %s.", money.Format(least, currency, "en"))
	case amount > most:
		refusal = problem.Invalid("amount_too_large", "payment.provider", "Stripe takes no more than %s.", money.Format(most, currency, "en"))
	}
	if refusal != nil {
		return payment.Terms{}, refusal
	}
	return payment.Terms{Method: checkoutMethod, ReturnURL: unescaped.ReplaceAllStringFunc(choice.ReturnURL, url.PathEscape)}, nil
}
