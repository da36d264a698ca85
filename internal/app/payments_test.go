package app

import (
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/usher/usher/internal/payment"
	"github.com/usher/usher/internal/payment/stripe"
)

// Otherwise a gift card that leaves a few cents to pay gets its booking refused.
func TestStripeAsServedStatesItsLeastCharge(t *testing.T) {
	flags := Payments{Payments: []string{"stripe"}, Stripe: stripe.Config{SecretKey: "sk_test_HushHushHush", WebhookSecret: "whsec_HushHushHush", Rate: 20}}

	providers, err := flags.realProviders("https://tickets.example.com")

	require.NoError(t, err)
	require.EqualValues(t, 30, payment.LeastCharge(providers["stripe"], "GBP"))
}
