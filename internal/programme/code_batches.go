package programme

import (
	"cmp"
	"context"

	"github.com/usher/usher/internal/auth"
	"github.com/usher/usher/internal/base/db"
	"github.com/usher/usher/internal/base/page"
	"github.com/usher/usher/internal/rules/booking"
)

// CodeBatch is a set of promo codes with the same terms, each for one use.
type CodeBatch struct {
	ID       string `json:"id"`
	CinemaID string `json:"cinema_id"`
	Name     string `json:"name"`
	Discount
	Count   int  `json:"count"`
	Uses    int  `json:"uses" doc:"Sales and unexpired holds."`
	Retired bool `json:"retired"`
}

// NewCodeBatch describes codes to make.
type NewCodeBatch struct {
	Name  string `json:"name" maxLength:"100" doc:"For staff."`
	Count int    `json:"count" minimum:"1" maximum:"10000"`
	PromoTerms
}

// BatchCode is one code of a batch.
type BatchCode struct {
	Code string `json:"code"`
	Uses int    `json:"uses" doc:"1 once a sale or an unexpired hold has it."`
}

const (
	codeIsUsed = `EXISTS (SELECT FROM bookings WHERE promo_code_id = promo_codes.id AND booking_is_live(bookings, now()))`

	selectCodeBatches = `SELECT id, cinema_id, name, percent_off, amount_off, valid_from, valid_until, retired_at IS NOT NULL AS retired, codes.*
		FROM code_batches, LATERAL (SELECT count(*), count(*) FILTER (WHERE ` + codeIsUsed + `) AS uses FROM promo_codes WHERE batch_id = code_batches.id) codes `
)

// CodeBatches lists a cinema's for its operators, by name.
func (p Programme) CodeBatches(ctx context.Context, by auth.Caller, cinemaID string, f DiscountFilter) (page.List[CodeBatch], error) {
	return listDiscounts(ctx, p, by, cinemaID, f, db.All[CodeBatch], selectCodeBatches+`
		WHERE cinema_id = $1 AND ($2 OR retired_at IS NULL) AND (name, id) > ($3, $4) ORDER BY name, id LIMIT $5`)
}

func (b CodeBatch) sortKey() []any { return []any{b.Name, b.ID} }

// BatchCodes reads a batch with all its codes, for the operators of its cinema.
func (p Programme) BatchCodes(ctx context.Context, by auth.Caller, id string) (CodeBatch, []BatchCode, error) {
	b, err := db.One[CodeBatch](ctx, p.Pool, "code_batch", selectCodeBatches+`WHERE id = $1`, id)
	if err := cmp.Or(err, by.Require(b.CinemaID, auth.Operator)); err != nil {
		return b, nil, err
	}
	codes, err := db.All[BatchCode](ctx, p.Pool, `SELECT code, `+codeIsUsed+`::integer AS uses FROM promo_codes WHERE batch_id = $1 ORDER BY code`, id)
	return b, codes, err
}

// AddCodeBatch makes the codes.
func (p Programme) AddCodeBatch(ctx context.Context, by auth.Caller, cinemaID string, n NewCodeBatch) (CodeBatch, error) {
	b, codes := CodeBatch{ID: db.NewID(), CinemaID: cinemaID, Name: n.Name, Count: n.Count}, make([]string, n.Count)
	for i := range codes {
		codes[i] = booking.NewTicketCode()[:len("XXXX-XXXX-XXXX")]
	}
	err := p.edit(ctx, by, "cinema", cinemaID, func(e *edit) error {
		if err := cmp.Or(cleanName("name", &b.Name), b.apply(n.PromoTerms, invalidPromoCode, e.cinema.zone)); err != nil {
			return err
		}
		_, err := e.Exec(ctx, `
			WITH batch AS (
				INSERT INTO code_batches (id, cinema_id, name, percent_off, amount_off, valid_from, valid_until) VALUES ($1, $2, $3, $4, $5, $6, $7))
			INSERT INTO promo_codes (id, batch_id, cinema_id, code, percent_off, amount_off, valid_from, valid_until, max_uses)
			SELECT $1 || n, $1, $2, code, $4, $5, $6, $7, 1 FROM unnest($8::text[]) WITH ORDINALITY AS made (code, n)`,
			b.ID, cinemaID, b.Name, b.PercentOff, b.AmountOff, b.ValidFrom, b.ValidUntil, codes)
		return err
	})
	return b, err
}

// RetireCodeBatch ends every code of a batch, for good.
func (p Programme) RetireCodeBatch(ctx context.Context, by auth.Caller, id string) (b CodeBatch, err error) {
	err = p.edit(ctx, by, "code_batch", id, func(e *edit) error {
		_, err := e.Exec(ctx, `
			WITH batch AS (UPDATE code_batches SET retired_at = now() WHERE id = $1 AND retired_at IS NULL)
			UPDATE promo_codes SET retired_at = now() WHERE batch_id = $1 AND retired_at IS NULL`, id)
		if err != nil {
			return err
		}
		b, err = db.One[CodeBatch](ctx, e, "code_batch", selectCodeBatches+`WHERE id = $1`, id)
		b.inZone(e.cinema.zone)
		return err
	})
	return b, err
}
