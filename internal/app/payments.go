package app

import (
	"context"
	"errors"
	"fmt"
	"net/url"
	"slices"
	"strings"

	"github.com/jackc/pgx/v5/pgxpool"

	"github.com/usher/usher/internal/base/secretflag"
	"github.com/usher/usher/internal/installation"
	"github.com/usher/usher/internal/observe/metrics"
	"github.com/usher/usher/internal/payment"
	"github.com/usher/usher/internal/payment/bridge"
	"github.com/usher/usher/internal/payment/sandbox"
	"github.com/usher/usher/internal/payment/stripe"
	"github.com/usher/usher/internal/payment/wechat"
	"github.com/usher/usher/internal/web"
)

// Payments is the flags of the providers. This file alone knows them by name.
type Payments struct {
	Payments   []string      `placeholder:"NAME" help:"Any of sandbox, stripe, wechat and the names of bridges. The first is the default. With none, only the counter sells. Required without --demo or --remote-provider."`
	SandboxURL string        `placeholder:"URL" help:"Where a process without the api role reaches the sandbox. By default --public-url."`
	Stripe     stripe.Config `embed:"" prefix:"stripe-" envprefix:"USHER_STRIPE_"`
	WeChat     wechat.Config `embed:"" prefix:"wechat-" envprefix:"USHER_WECHAT_"`
	Bridges    `embed:""`
}

func (p *Payments) clean() error {
	bridges, err := p.readBridges()
	if err != nil {
		return err
	}
	p.Payments, err = cleanNames("--payments", append(p.Payments, bridges...), append([]string{"sandbox", "stripe", "wechat", "none"}, bridges...)...)
	switch {
	case err != nil:
		return err
	case len(p.Payments) == 0:
		return errors.New("--payments: name sandbox, stripe, wechat or none")
	case p.uses("none") && len(p.Payments) > 1:
		return errors.New("--payments: none goes with no other name")
	case p.uses("none"):
		p.Payments = []string{}
	}
	return nil
}

// defaultProvider is empty where only the counter sells.
func (p *Payments) defaultProvider() string {
	if len(p.Payments) == 0 {
		return ""
	}
	return p.Payments[0]
}

// mode is the one kind of money that the providers take. The counter alone takes real money.
func (p *Payments) mode(withDemo bool) (installation.Mode, error) {
	takers := map[installation.Mode]string{}
	for _, name := range p.Payments {
		mode, taker := p.modeOf(name)
		takers[mode] = taker
	}
	if withDemo {
		takers[installation.Play] = "--demo"
	}
	switch playTaker, realTaker := takers[installation.Play], takers[installation.Real]; {
	case playTaker == "":
		return installation.Real, nil
	case realTaker == "":
		return installation.Play, nil
	default:
		return "", fmt.Errorf("--payments: %s takes real money and %s takes play money, which would buy the same seats: leave one out", realTaker, playTaker)
	}
}

// modeOf leaves a malformed key undecided: realProviders says what is wrong with it.
func (p *Payments) modeOf(provider string) (_ installation.Mode, taker string) {
	switch provider {
	case "stripe":
		key, _ := secretflag.Required("stripe-secret-key", p.Stripe.SecretKey, p.Stripe.SecretKeyFile)
		switch {
		case strings.Contains(key, "k_live_"):
			return installation.Real, "Stripe's live key"
		case strings.Contains(key, "k_test_"):
			return installation.Play, "Stripe's test key"
		}
		return installation.Undecided, ""
	case "wechat":
		// WeChat Pay has no test keys, so only another address than its own is play.
		if at, err := url.Parse(p.WeChat.BaseURL); p.WeChat.BaseURL == "" || err != nil || strings.HasSuffix(strings.ToLower(at.Hostname()), ".weixin.qq.com") {
			return installation.Real, "WeChat Pay"
		}
		return installation.Play, "the stand-in for WeChat Pay"
	case "sandbox":
		return installation.Play, "the sandbox"
	}
	if p.bridges[0].Money == bridge.Play {
		return installation.Play, provider + " (--remote-money play)"
	}
	return installation.Real, provider + " (--remote-money real)"
}

func (p *Payments) uses(name string) bool { return slices.Contains(p.Payments, name) }

// realProviders needs nothing to be running, so that a wrong key is the first thing said.
func (p *Payments) realProviders(publicURL string) (map[string]payment.Provider, error) {
	providers := map[string]payment.Provider{}
	if p.uses("stripe") {
		provider, err := stripe.New(p.Stripe)
		if err != nil {
			return nil, err
		}
		providers["stripe"] = payment.Limit(metrics.Provider("stripe", provider), p.Stripe.Rate)
	}
	if p.uses("wechat") {
		provider, err := wechat.New(p.WeChat, publicURL+"/webhooks/wechat")
		if err != nil {
			return nil, err
		}
		providers["wechat"] = payment.Limit(metrics.Provider("wechat", provider), p.WeChat.Rate)
	}
	for _, config := range p.bridges {
		config.WebhookURL = publicURL + "/webhooks/" + config.Name
		providers[config.Name] = payment.Limit(metrics.Provider(config.Name, bridge.New(config)), 0)
	}
	return providers, nil
}

func (p *Payments) addSandbox(ctx context.Context, providers map[string]payment.Provider, pool *pgxpool.Pool) error {
	if !p.uses("sandbox") {
		return nil
	}
	provider, err := sandbox.NewClient(ctx, pool, p.SandboxURL)
	if err == nil {
		providers["sandbox"] = metrics.Provider("sandbox", provider)
	}
	return err
}

// pageSettings are what the pages must know to choose how each buyer pays.
func (p *Payments) pageSettings(publicURL string) (settings web.Settings, err error) {
	settings.PublicURL = publicURL
	if p.uses("wechat") {
		settings.WeChat, err = wechat.New(p.WeChat, publicURL+"/webhooks/wechat")
	}
	return settings, err
}
