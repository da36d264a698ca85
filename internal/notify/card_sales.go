package notify

import (
	"context"
	"time"

	"github.com/usher/usher/internal/rules/money"
	"github.com/usher/usher/internal/rules/schedule"
	"github.com/usher/usher/internal/store"
)

// addressed turns the message to a gift's recipient away from the buyer, whose purchase it must not open.
func (m message) addressed() message {
	if m.Kind == store.GiftMessage {
		m.Email, m.UserID = m.Gift.RecipientEmail, ""
	}
	return m
}

// textsOf names the section that words a message, and adds what a gift card's texts need to data.
func (s *speaker) textsOf(m message, data map[string]any) string {
	if m.isGoodwill() {
		return goodwillTexts(m, data)
	} else if m.Gift == nil {
		return m.Kind
	}
	data["Value"] = money.Format(m.Gift.Amount, m.Booking.Currency, s.language)
	data["Recipient"], data["Greeting"], data["Forwarded"] = m.Gift.RecipientName, m.Gift.Greeting, m.Gift.RecipientEmail != ""
	return "bought_card." + m.Kind
}

// carriesCard reports whether a mail has the code: the recipient's does, or else the buyer's.
func (m message) carriesCard() bool {
	return m.Kind == store.GiftMessage || m.Gift != nil && m.Gift.RecipientEmail == "" && (m.Kind == bookingConfirmed || m.Kind == "tickets_resent")
}

// encloseBoughtCard puts a new code into a letter, where its tickets would be.
func (c *Courier) encloseBoughtCard(ctx context.Context, s *speaker, m message, l *letter) error {
	if !m.carriesCard() {
		return nil
	}
	card, err := store.CodeToMail(ctx, c.pool, m.Booking.ID)
	if err == nil && card.Code == "" && m.Kind == store.GiftMessage {
		return ErrNoRecipient
	} else if card.Code == "" {
		return err
	}
	return l.putCard(s, m, card, m.Gift.Amount)
}

func (l *letter) putCard(s *speaker, m message, card store.BoughtCode, value int64) error {
	zone, err := schedule.Zone(m.TimeZone)
	if err != nil {
		return err
	}
	var lastDay string
	if card.ExpiresAt != nil {
		lastDay = card.ExpiresAt.Add(-time.Second).In(zone).Format(time.DateOnly)
	}
	l.AtTheDoor = s.say("bought_card.how", map[string]any{"LastDay": lastDay})
	label := s.say("bought_card.label", map[string]any{"Value": money.Format(value, m.Booking.Currency, s.language)})
	l.Tickets = []letterTicket{{Label: label, Code: card.Code, Image: "gift-card.png"}}
	return nil
}
