package app

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"net"
	"net/http"
	"os"
	"strings"
	"time"

	"github.com/usher/usher/internal/base/secretflag"
	"github.com/usher/usher/internal/payment/bridge"
)

// CheckProvider is the command usher provider check.
type CheckProvider struct {
	URL            string        `arg:"" help:"The address of the bridge."`
	Secret         string        `placeholder:"SECRET" help:"The secret that the bridge shares with usher."`
	SecretFile     string        `placeholder:"FILE" help:"A file that holds the secret."`
	Amount         int64         `default:"1000" help:"What each payment is for, in the minor unit. One is paid, and then refunded."`
	Currency       string        `default:"EUR" help:"One that the provider takes."`
	PaymentAccount string        `placeholder:"ACCOUNT" help:"A cinema's payment_account, if the bridge needs one."`
	PayByHand      time.Duration `placeholder:"5m" help:"Print a checkout and wait this long for you to pay, where the bridge can't play the customer."`
	Wait           time.Duration `default:"30s" help:"How long a webhook or a refund may take."`
	WebhookListen  string        `default:"127.0.0.1:0" help:"Where the check listens for webhooks."`
	WebhookURL     string        `placeholder:"URL" help:"How the bridge reaches that address, from another machine."`
}

// Run prints a line for each clause of the contract, and fails unless all hold.
func (c *CheckProvider) Run(ctx context.Context) error {
	if c.URL = strings.TrimSpace(c.URL); !isBridgeURL(c.URL) {
		return errors.New("give the bridge's address alone, such as http://127.0.0.1:9000")
	}
	if c.Amount < 4 {
		return errors.New("--amount: must be at least 4, so that it can be refunded in parts")
	}
	secret, err := secretflag.Required("secret", c.Secret, c.SecretFile)
	if err = cmp.Or(err, cleanURL("--webhook-url", &c.WebhookURL)); err != nil {
		return err
	}
	keys, err := bridge.ParseKeys(secret)
	if err != nil {
		return fmt.Errorf("--secret: %w", err)
	}
	listener, err := new(net.ListenConfig).Listen(ctx, "tcp", c.WebhookListen)
	if err != nil {
		return fmt.Errorf("--webhook-listen: %w", err)
	}
	own := cmp.Or(c.WebhookURL, localURL(listener.Addr().String()))
	check := &bridge.Check{
		Config: bridge.Config{Name: "the bridge", URL: c.URL, Keys: keys, WebhookURL: own},
		Amount: c.Amount, Currency: strings.ToUpper(strings.TrimSpace(c.Currency)), Account: strings.TrimSpace(c.PaymentAccount),
		ReturnURL: own, Wait: c.Wait, ByHand: c.PayByHand, Out: os.Stdout,
	}
	server := &http.Server{Handler: check, ReadHeaderTimeout: 10 * time.Second}
	go func() { _ = server.Serve(listener) }()
	defer server.Close()
	return check.Run(ctx)
}
