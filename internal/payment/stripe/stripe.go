// Package stripe takes card payments through Stripe's hosted Checkout.
package stripe

import (
	"cmp"
	"errors"
	"net/http"
	"regexp"
	"strings"
	"time"

	sdk "github.com/stripe/stripe-go/v85"

	"github.com/usher/usher/internal/base/secretflag"
)

// Config holds the --stripe-* flags.
type Config struct {
	SecretKey                string  `env:"SECRET_KEY" placeholder:"KEY" help:"Stripe's secret key (sk_...) or a restricted key (rk_...)."`
	SecretKeyFile            string  `env:"SECRET_KEY_FILE" placeholder:"FILE" help:"A file that holds the secret key."`
	WebhookSecret            string  `env:"WEBHOOK_SECRET" placeholder:"SECRET" help:"The signing secret (whsec_...) of the webhook endpoint."`
	WebhookSecretFile        string  `env:"WEBHOOK_SECRET_FILE" placeholder:"FILE" help:"A file that holds the signing secret."`
	ConnectWebhookSecret     string  `env:"CONNECT_WEBHOOK_SECRET" placeholder:"SECRET" help:"The signing secret of the endpoint for connected accounts, where cinemas have a payment_account."`
	ConnectWebhookSecretFile string  `env:"CONNECT_WEBHOOK_SECRET_FILE" placeholder:"FILE" help:"A file that holds that secret."`
	Rate                     float64 `env:"RATE" default:"20" help:"Calls a second to Stripe from this process; 0 is no limit."`
	BaseURL                  string  `env:"BASE_URL" hidden:"" help:"The address of a stand-in for Stripe's API."`
}

// Provider is usher's adapter for Stripe.
type Provider struct {
	api           *sdk.Client
	webhookSecret string
	// connectSecret is empty unless cinemas have connected accounts.
	connectSecret string
	live          bool
}

// on makes a call act for a connected account, or with none for the key's own.
func on[P interface{ SetStripeAccount(string) }](account string, params P) P {
	if account != "" {
		params.SetStripeAccount(account)
	}
	return params
}

// Our ids travel in the metadata of Stripe's objects under these names.
const (
	paymentIDKey = "usher_payment_id"
	refundIDKey  = "usher_refund_id"
)

var (
	secretKeyShape     = regexp.MustCompile(`^[sr]k_(live|test)_[0-9A-Za-z]{8,}$`)
	webhookSecretShape = regexp.MustCompile(`^whsec_[0-9A-Za-z+/=]{8,}$`)
)

// New checks the form of the keys. It does not call Stripe.
func New(config Config) (*Provider, error) {
	secretKey, err := secretflag.Required("stripe-secret-key", config.SecretKey, config.SecretKeyFile)
	if err != nil {
		return nil, err
	}
	if !secretKeyShape.MatchString(secretKey) {
		return nil, errors.New("--stripe-secret-key is not a secret key: that is sk_live_, sk_test_, rk_live_ or rk_test_, then letters and digits")
	}
	webhookSecret, err := secretflag.Required("stripe-webhook-secret", config.WebhookSecret, config.WebhookSecretFile)
	if err != nil {
		return nil, err
	}
	if !webhookSecretShape.MatchString(webhookSecret) {
		return nil, errors.New("--stripe-webhook-secret is not a signing secret: that is whsec_, then letters and digits")
	}
	connectSecret, err := secretflag.Optional("stripe-connect-webhook-secret", config.ConnectWebhookSecret, config.ConnectWebhookSecretFile)
	if err != nil {
		return nil, err
	}
	if connectSecret != "" && !webhookSecretShape.MatchString(connectSecret) {
		return nil, errors.New("--stripe-connect-webhook-secret is not a signing secret: that is whsec_, then letters and digits")
	}
	if config.Rate < 0 {
		return nil, errors.New("--stripe-rate can't be negative")
	}
	backends := sdk.NewBackendsWithConfig(&sdk.BackendConfig{
		URL: new(cmp.Or(config.BaseURL, sdk.APIURL)),
		HTTPClient: &http.Client{
			Timeout:   30 * time.Second,
			Transport: &http.Transport{Proxy: http.ProxyFromEnvironment, MaxIdleConnsPerHost: 32, IdleConnTimeout: time.Minute},
		},
		// The workflow does the retrying, where support can see it.
		MaxNetworkRetries: new(int64(0)),
		EnableTelemetry:   new(false),
		LeveledLogger:     &sdk.LeveledLogger{Level: sdk.LevelNull},
	})
	return &Provider{
		api: sdk.NewClient(secretKey, sdk.WithBackends(backends)), live: strings.Contains(secretKey, "k_live_"),
		webhookSecret: webhookSecret, connectSecret: connectSecret,
	}, nil
}
