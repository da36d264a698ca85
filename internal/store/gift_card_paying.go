package store

import (
	"cmp"
	"context"
	"time"

	"github.com/usher/usher/internal/base/db"
	"github.com/usher/usher/internal/base/problem"
	"github.com/usher/usher/internal/rules/booking"
)

// UnknownGiftCard is the code of the refusal that a guess gets. A replaced code gets it too.
const UnknownGiftCard = "unknown_gift_card"

func unknownCard(field string) *problem.Error {
	return problem.Invalid(UnknownGiftCard, field, "No gift card has that code.")
}

// cardStatus is that of the account a.
const cardStatus = `CASE WHEN a.frozen_at IS NOT NULL THEN 'frozen' WHEN a.expires_at <= now() THEN 'expired' ELSE 'active' END`

const cardByCode = `gift_card_codes k JOIN accounts a ON a.id = k.account_id AND k.hash = $1 AND k.revoked_at IS NULL`

// CardBalance is what the holder of a code may know.
type CardBalance struct {
	Balance   int64      `json:"balance" doc:"What can be spent now."`
	Reserved  int64      `json:"reserved" doc:"What unpaid bookings hold. It comes back if they lapse."`
	Currency  string     `json:"currency"`
	Status    string     `json:"status" enum:"active,frozen,expired"`
	ExpiresAt *time.Time `json:"expires_at"`
	CinemaID  string     `json:"cinema_id" doc:"The cinema that issued it."`
	Cinema    string     `json:"cinema"`
	TimeZone  string     `json:"time_zone"`
}

// CardBalance answers whoever has a code.
func (s *Store) CardBalance(ctx context.Context, code string) (CardBalance, error) {
	card, err := db.One[CardBalance](ctx, s.pool, "gift_card", `
		SELECT spendable(a, '', now()) AS balance, reserved(a.id, '', now()), a.currency, `+cardStatus+` AS status, a.expires_at,
		       a.cinema_id, c.name AS cinema, c.time_zone
		FROM `+cardByCode+` JOIN cinemas c ON c.id = a.cinema_id`, hashOfCode(code))
	if problem.Code(err) != "" {
		err = unknownCard("code")
	}
	return card, err
}

// OfferedCard is a gift card that a buyer has offered, and that could pay a moment ago.
type OfferedCard struct{ ID, Currency string }

var whyCardCantPay = map[string]string{
	"frozen":       "The gift card is frozen. Ask the cinema.",
	"expired":      "The gift card has expired.",
	"other_cinema": "The gift card is for another cinema.",
	"empty":        "The gift card has been spent.",
	"reserved":     "An unpaid booking has reserved the gift card's balance. Cancel it, or let it lapse.",
}

// OfferedCards finds the cards of an order's codes, and says which one can't pay, and why. The hold judges them again.
func (s *Store) OfferedCards(ctx context.Context, order booking.Order) (cards []OfferedCard, _ error) {
	type lookup struct {
		OfferedCard
		Cause string
	}
	for i, code := range order.GiftCards {
		found, err := db.All[lookup](ctx, s.pool, `
			SELECT a.id, a.currency, CASE
				WHEN NOT (SELECT pays_at(a, c) FROM cinemas c WHERE c.id = coalesce((SELECT cinema_id FROM shows WHERE id = $2), $4)) THEN 'other_cinema'
				WHEN spendable(a, $3, clock_timestamp()) > 0 THEN ''
				WHEN a.balance = 0 THEN 'empty'
				ELSE coalesce(nullif(`+cardStatus+`, 'active'), 'reserved') END AS cause
			FROM `+cardByCode, hashOfCode(code), order.ShowID, order.ID, cmp.Or(order.Card, &booking.CardOrder{}).CinemaID)
		switch {
		case err != nil:
			return nil, err
		case len(found) == 0:
			return nil, unknownCard("gift_cards").With("index", i)
		case found[0].Cause != "":
			refusal := problem.Conflict("insufficient_balance", "%s", whyCardCantPay[found[0].Cause])
			refusal.Field = "gift_cards"
			return nil, refusal.With("index", i).With("cause", found[0].Cause)
		}
		cards = append(cards, found[0].OfferedCard)
	}
	return cards, nil
}
