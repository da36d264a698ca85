// Package notify words the rows of the messages table, and hands them to the
// customer: in the inbox, by mail and through the outgoing webhook.
package notify

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/jackc/pgx/v5/pgxpool"

	"github.com/usher/usher/internal/auth"
	"github.com/usher/usher/internal/base/db"
	"github.com/usher/usher/internal/base/problem"
	"github.com/usher/usher/internal/base/secretflag"
	"github.com/usher/usher/internal/base/wording"
	"github.com/usher/usher/internal/store"
)

// The channels.
const (
	Mail    = "mail"
	Webhook = "webhook"
)

// sendTimeout is how long a mail server or a webhook's receiver may keep silent.
const sendTimeout = 15 * time.Second

// off, in place of a channel's URL, says that leaving it out is no mistake.
const off = "off"

func isOff(url string) bool { return strings.EqualFold(strings.TrimSpace(url), off) }

// Config is the flags of both channels. The zero Config leaves only the inbox.
type Config struct {
	SMTPURL           string `name:"smtp-url" placeholder:"URL" help:"Mail server, as smtp://user:password@host:587 or smtps://user:password@host; off stops mail for good."`
	SMTPURLFile       string `name:"smtp-url-file" placeholder:"FILE" help:"File that holds --smtp-url."`
	MailFrom          string `name:"mail-from" placeholder:"ADDRESS" help:"Sender of mail, such as 'Box office <tickets@example.com>'."`
	WebhookURL        string `name:"notify-url" placeholder:"URL" help:"Receiver of the outgoing webhook; off stops the webhook for good."`
	WebhookSecret     string `name:"notify-secret" placeholder:"SECRET" help:"Key that signs the outgoing webhook: whsec_ and 24 or more bytes in base64. Give two, with a space or comma between, to rotate it."`
	WebhookSecretFile string `name:"notify-secret-file" placeholder:"FILE" help:"File that holds --notify-secret."`
}

// WantsMail reports whether the flags name a mail server, or a file that can't be read.
func (cfg Config) WantsMail() bool {
	smtpURL, err := secretflag.Optional("smtp-url", cfg.SMTPURL, cfg.SMTPURLFile)
	return err != nil || smtpURL != "" && !isOff(smtpURL)
}

// Courier delivers messages.
type Courier struct {
	// Texts are at first the built-in ones.
	Texts *wording.Catalog

	pool      *pgxpool.Pool
	people    *auth.People
	publicURL string
	// mailer and receiver are nil when not configured.
	mailer    *mailer
	receiver  *receiver
	turnedOff []string
}

// New checks the settings and calls no one.
func New(pool *pgxpool.Pool, people *auth.People, cfg Config, publicURL string) (*Courier, error) {
	smtpURL, err := secretflag.Optional("smtp-url", cfg.SMTPURL, cfg.SMTPURLFile)
	if err != nil {
		return nil, err
	}
	key, err := secretflag.Optional("notify-secret", cfg.WebhookSecret, cfg.WebhookSecretFile)
	if err != nil {
		return nil, err
	}
	c := &Courier{Texts: BuiltInTexts(), pool: pool, people: people, publicURL: publicURL}
	if isOff(smtpURL) {
		c.turnedOff = append(c.turnedOff, Mail)
	} else if smtpURL != "" || cfg.MailFrom != "" {
		if c.mailer, err = newMailer(smtpURL, cfg.MailFrom, publicURL); err != nil {
			return nil, err
		}
	}
	if isOff(cfg.WebhookURL) {
		c.turnedOff = append(c.turnedOff, Webhook)
	} else if cfg.WebhookURL != "" || key != "" {
		if c.receiver, err = newReceiver(strings.TrimSpace(cfg.WebhookURL), key); err != nil {
			return nil, err
		}
	}
	return c, nil
}

// Channels lists those that are configured.
func (c *Courier) Channels() []string {
	var channels []string
	if c.mailer != nil {
		channels = append(channels, Mail)
	}
	if c.receiver != nil {
		channels = append(channels, Webhook)
	}
	return channels
}

// TurnedOff lists the channels that the operator no longer wants.
func (c *Courier) TurnedOff() []string { return c.turnedOff }

// Send makes one attempt to deliver a message. Errors end up in workflow
// histories, so their text names no customer: Reason has the rest.
func (c *Courier) Send(ctx context.Context, messageID, channel string) error {
	m, err := db.One[message](ctx, c.pool, "message", selectMessages+` WHERE m.id = $1`, messageID)
	switch m = m.addressed(); {
	case problem.Code(err) != "":
		return fmt.Errorf("%w: there is no such message", ErrUndeliverable)
	case err != nil:
		return err
	case channel == Mail && m.Email == "", channel == Webhook && (m.Booking.ID == "" || m.Kind == store.GiftMessage):
		return ErrNoRecipient
	case channel == Mail && c.mailer != nil:
		return c.sendMail(ctx, m)
	case channel == Webhook && c.receiver != nil:
		return c.sendWebhook(ctx, m)
	case slices.Contains(c.turnedOff, channel):
		return ErrTurnedOff
	}
	flag := map[string]string{Mail: "--smtp-url", Webhook: "--notify-url"}[channel]
	return fmt.Errorf("%w: the worker was started without %s; give it again, or set it to off", ErrSettings, flag)
}

func (c *Courier) bookingURL(m message) string { return c.publicURL + "/bookings/" + m.Booking.ID }
