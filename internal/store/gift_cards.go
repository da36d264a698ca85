package store

import (
	"context"
	"crypto/sha256"
	"time"

	"github.com/jackc/pgx/v5"

	"github.com/usher/usher/internal/base/db"
	"github.com/usher/usher/internal/rules/booking"
)

// The kinds of entry that only a gift card has. The last three move no money.
const (
	CardIssued = "issued"
	CardSold   = "sold"
	// CardWithdrawn is money that staff took off a card, or whose purchase was refunded.
	CardWithdrawn = "withdrawn"
	CardFrozen    = "frozen"
	CardUnfrozen  = "unfrozen"
	CardReplaced  = "replaced"
)

// NewCard describes a gift card to open.
type NewCard struct {
	CinemaID string
	Amount   int64
	// Kind is CardIssued or CardSold.
	Kind            string
	BookingID, Note string
	// ExpiresAt is nil for the cinema's own term, which ends with a local day.
	ExpiresAt *time.Time
}

// OpenCard makes a gift card in the cinema's currency. It has no code until MintCode gives it one.
func OpenCard(ctx context.Context, tx pgx.Tx, card NewCard) (id string, err error) {
	opened, err := db.One[struct{ ID string }](ctx, tx, "cinema", `
		INSERT INTO accounts (id, kind, cinema_id, currency, expires_at)
		SELECT $1, 'gift_card', id, currency, coalesce($3,
		       ((now() AT TIME ZONE time_zone)::date + make_interval(months => nullif(gift_card_months, 0), days => 1)) AT TIME ZONE time_zone)
		FROM cinemas WHERE id = $2 RETURNING id`, db.NewID(), card.CinemaID, card.ExpiresAt)
	if err != nil {
		return "", err
	}
	return opened.ID, post(ctx, tx, entry{AccountID: opened.ID, Kind: card.Kind, Units: card.Amount, BookingID: card.BookingID, Note: card.Note})
}

// MintCode gives a card one more code. Only its hash and its last group are stored, so it can't be read again.
func MintCode(ctx context.Context, q db.Querier, cardID string) (code string, err error) {
	code = booking.NewGiftCardCode()
	_, err = q.Exec(ctx, `INSERT INTO gift_card_codes (hash, account_id, hint) VALUES ($1, $2, $3)`, hashOfCode(code), cardID, booking.GiftCardHint(code))
	return code, err
}

func hashOfCode(typed string) []byte {
	sum := sha256.Sum256([]byte(booking.CleanCode(typed)))
	return sum[:]
}

// setFrozen stops a card from paying, or lets it pay again. A card that is so already gets no entry,
// unless staff freeze one that a dispute had: it must then stay frozen when that is won.
func setFrozen(ctx context.Context, tx pgx.Tx, cardID string, frozen bool, note string) error {
	changed, err := tx.Exec(ctx, `
		UPDATE accounts SET frozen_at = CASE WHEN $2 THEN now() END WHERE id = $1 AND ((frozen_at IS NOT NULL) <> $2
			OR $2 AND $3 <> $4 AND $4 = (SELECT note FROM entries WHERE account_id = $1 AND kind = $5 ORDER BY id DESC LIMIT 1))`,
		cardID, frozen, note, reversedNote, CardFrozen)
	if err != nil || changed.RowsAffected() == 0 {
		return err
	}
	kind := CardUnfrozen
	if frozen {
		kind = CardFrozen
	}
	return post(ctx, tx, entry{AccountID: cardID, Kind: kind, Note: note})
}
