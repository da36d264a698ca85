package store

import (
	"context"
	"time"

	"github.com/jackc/pgx/v5"

	"github.com/usher/usher/internal/base/db"
	"github.com/usher/usher/internal/base/page"
	"github.com/usher/usher/internal/base/problem"
	"github.com/usher/usher/internal/rules/booking"
	"github.com/usher/usher/internal/rules/money"
)

// GiftCard is a card as staff see it.
type GiftCard struct {
	ID        string     `json:"id"`
	Code      string     `json:"code,omitempty" db:"-" doc:"Only in the reply that issues or replaces it."`
	Hints     []string   `json:"hints" doc:"The last group of each code that works, newest first."`
	CinemaID  string     `json:"cinema_id"`
	Balance   int64      `json:"balance" doc:"With what is reserved, and whatever the status."`
	Reserved  int64      `json:"reserved" doc:"What unpaid bookings hold."`
	Currency  string     `json:"currency"`
	Status    string     `json:"status" enum:"active,frozen,expired"`
	ExpiresAt *time.Time `json:"expires_at"`
	CreatedAt time.Time  `json:"created_at"`
}

const selectCards = `
	SELECT a.id, a.cinema_id, a.balance, reserved(a.id, '', now()), a.currency, ` + cardStatus + ` AS status, a.expires_at, a.created_at,
	       ARRAY(SELECT hint FROM gift_card_codes WHERE account_id = a.id AND revoked_at IS NULL ORDER BY created_at DESC) AS hints
	FROM accounts a WHERE a.kind = 'gift_card' AND `

func readCard(ctx context.Context, q db.Querier, id string) (GiftCard, error) {
	return db.One[GiftCard](ctx, q, "gift_card", selectCards+`a.id = $1`, id)
}

// GiftCard reads one card.
func (s *Store) GiftCard(ctx context.Context, id string) (GiftCard, error) {
	return readCard(ctx, s.pool, id)
}

// GiftCardByCode finds a card by any code that it has ever had, at some cinemas or with nil at all.
func (s *Store) GiftCardByCode(ctx context.Context, code string, cinemaIDs []string) (GiftCard, error) {
	card, err := db.One[GiftCard](ctx, s.pool, "gift_card", selectCards+`
		a.id = (SELECT account_id FROM gift_card_codes WHERE hash = $1) AND ($2::text[] IS NULL OR a.cinema_id = ANY($2))`, hashOfCode(code), cinemaIDs)
	if problem.Code(err) != "" {
		err = unknownCard("code")
	}
	return card, err
}

// GiftCards lists cards, newest first. A search is a hint, or the reference of a booking that bought or used the card.
func (s *Store) GiftCards(ctx context.Context, cinemaIDs []string, search string, paging page.Request) (page.List[GiftCard], error) {
	var before *time.Time
	var id string
	if err := paging.After(&before, &id); err != nil {
		return page.List[GiftCard]{}, err
	}
	cards, err := db.All[GiftCard](ctx, s.pool, selectCards+`($1::text[] IS NULL OR a.cinema_id = ANY($1))
		AND ($2 = '' OR a.id IN (
			SELECT account_id FROM gift_card_codes WHERE hint = $2
			UNION SELECT e.account_id FROM bookings b JOIN entries e ON e.booking_id = b.id WHERE b.reference = $2))
		AND ($3::timestamptz IS NULL OR (a.created_at, a.id) < ($3, $4))
		ORDER BY a.created_at DESC, a.id DESC LIMIT $5`, cinemaIDs, booking.CleanCode(search), before, id, paging.Limit+1)
	return page.Of(paging, cards, func(c GiftCard) []any { return []any{c.CreatedAt, c.ID} }), err
}

// CardEntry is one line of a card's history.
type CardEntry struct {
	ID        int64     `json:"-"`
	At        time.Time `json:"at"`
	Kind      string    `json:"kind" enum:"issued,sold,spent,refunded,withdrawn,frozen,unfrozen,replaced"`
	Amount    int64     `json:"amount" doc:"Negative where money left the card."`
	Balance   int64     `json:"balance" doc:"What that left."`
	BookingID string    `json:"booking_id,omitempty"`
	Reference string    `json:"reference,omitempty"`
	Reason    string    `json:"reason,omitempty"`
	ActorName string    `json:"actor_name,omitempty" doc:"The member of staff who gave the reason."`
}

// CardEntries lists a card's history, newest first.
func (s *Store) CardEntries(ctx context.Context, cardID string, paging page.Request) (page.List[CardEntry], error) {
	var before int64
	if err := paging.After(&before); err != nil {
		return page.List[CardEntry]{}, err
	}
	entries, err := db.All[CardEntry](ctx, s.pool, `
		SELECT e.id, e.at, e.kind, e.units AS amount, e.balance, coalesce(b.id, '') AS booking_id, coalesce(b.reference, '') AS reference,
		       e.note AS reason, actor_name(CASE WHEN e.note <> '' THEN e.actor_id END)
		FROM entries e LEFT JOIN bookings b ON b.id = e.booking_id
		WHERE e.account_id = $1 AND ($2::bigint = 0 OR e.id < $2) ORDER BY e.id DESC LIMIT $3`, cardID, before, paging.Limit+1)
	return page.Of(paging, entries, func(e CardEntry) []any { return []any{e.ID} }), err
}

// IssueCard gives a card away. The result has its code.
func (s *Store) IssueCard(ctx context.Context, cinemaID string, amount int64, reason string, expiresAt *time.Time) (card GiftCard, err error) {
	err = db.Tx(ctx, s.pool, func(tx pgx.Tx) error {
		if err := requireResumed(ctx, tx); err != nil {
			return err
		}
		// The currency must not change meanwhile.
		cinema, err := db.One[struct{ Retired bool }](ctx, tx, "cinema", `SELECT retired_at IS NOT NULL AS retired FROM cinemas WHERE id = $1 FOR SHARE`, cinemaID)
		if err != nil {
			return err
		} else if cinema.Retired {
			return problem.Conflict("cinema_retired", "The cinema is retired, so it issues no gift cards.")
		}
		id, err := OpenCard(ctx, tx, NewCard{CinemaID: cinemaID, Amount: amount, Kind: CardIssued, Note: reason, ExpiresAt: expiresAt})
		if err == nil {
			card, err = withNewCode(ctx, tx, id)
		}
		return err
	})
	return card, err
}

func withNewCode(ctx context.Context, tx pgx.Tx, id string) (GiftCard, error) {
	code, err := MintCode(ctx, tx, id)
	if err != nil {
		return GiftCard{}, err
	}
	card, err := readCard(ctx, tx, id)
	card.Code = code
	return card, err
}

// changeCard runs do under a card's lock.
func (s *Store) changeCard(ctx context.Context, id string, do func(pgx.Tx) (GiftCard, error)) (card GiftCard, err error) {
	err = db.Tx(ctx, s.pool, func(tx pgx.Tx) (err error) {
		if _, err = tx.Exec(ctx, lockAccounts, []string{id}); err == nil {
			card, err = do(tx)
		}
		return err
	})
	return card, err
}

// FreezeCard stops a card from paying, even for a booking that has reserved it, or lets it pay again.
func (s *Store) FreezeCard(ctx context.Context, id string, frozen bool, reason string) (GiftCard, error) {
	return s.changeCard(ctx, id, func(tx pgx.Tx) (GiftCard, error) {
		if err := setFrozen(ctx, tx, id, frozen, reason); err != nil {
			return GiftCard{}, err
		}
		return readCard(ctx, tx, id)
	})
}

// ReplaceCard ends every code of a card. The result has its new one.
func (s *Store) ReplaceCard(ctx context.Context, id, reason string) (GiftCard, error) {
	return s.changeCard(ctx, id, func(tx pgx.Tx) (GiftCard, error) {
		if _, err := tx.Exec(ctx, `UPDATE gift_card_codes SET revoked_at = now() WHERE account_id = $1 AND revoked_at IS NULL`, id); err != nil {
			return GiftCard{}, err
		}
		if err := post(ctx, tx, entry{AccountID: id, Kind: CardReplaced, Note: reason}); err != nil {
			return GiftCard{}, err
		}
		return withNewCode(ctx, tx, id)
	})
}

// WithdrawFromCard takes money off a card, and leaves what unpaid bookings have reserved.
func (s *Store) WithdrawFromCard(ctx context.Context, id string, amount int64, reason string) (GiftCard, error) {
	return s.changeCard(ctx, id, func(tx pgx.Tx) (GiftCard, error) {
		card, err := readCard(ctx, tx, id)
		if err != nil {
			return card, err
		}
		if free := card.Balance - card.Reserved; amount > free {
			refusal := problem.Conflict("insufficient_balance", "The card has only %s that is not reserved.", money.Format(free, card.Currency, "en"))
			refusal.Field = "amount"
			return card, refusal
		}
		card.Balance -= amount
		return card, post(ctx, tx, entry{AccountID: id, Kind: CardWithdrawn, Units: -amount, Note: reason})
	})
}
