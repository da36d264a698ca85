package store

import (
	"context"
	"slices"

	"github.com/jackc/pgx/v5"

	"github.com/usher/usher/internal/base/db"
	"github.com/usher/usher/internal/base/problem"
	"github.com/usher/usher/internal/payment"
)

// recordReversals stores what has gone back at the provider, and follows each dispute to its end.
// A refund under an id of usher's that the database lacks, as after a restore, counts as one.
func (b *locked) recordReversals(ctx context.Context, paymentID string, state payment.State) error {
	reversals := slices.Clone(state.Reversals)
	for _, refund := range state.Refunds {
		var known bool
		if err := b.tx.QueryRow(ctx, `SELECT EXISTS (SELECT FROM refunds WHERE provider_key = $1)`, refund.ID).Scan(&known); err != nil {
			return err
		}
		if !known {
			reversals = append(reversals, payment.Reversal{Ref: refund.ID, Kind: "refund", Amount: refund.Amount, Outcome: payment.Lost})
		}
	}
	for _, reversal := range reversals {
		if err := b.recordReversal(ctx, paymentID, reversal); err != nil {
			return err
		}
	}
	return nil
}

// recordReversal asks for a person again when an inquiry has become a dispute, or when a
// dispute is won whose money had been counted as a refund. Any other good end needs nobody.
func (b *locked) recordReversal(ctx context.Context, paymentID string, reversal payment.Reversal) error {
	news, err := b.tx.Exec(ctx, `
		INSERT INTO reversals AS v (id, booking_id, payment_id, ref, kind, amount, outcome, taken_at, status)
		VALUES (@id, @booking, @payment, @ref, @kind, @amount, @outcome, CASE WHEN @taken THEN now() END,
		        CASE WHEN @outcome IN ('won', 'dismissed') THEN 'resolved' ELSE 'open' END)
		ON CONFLICT (payment_id, ref) DO UPDATE SET outcome = @outcome, amount = @amount,
			taken_at = CASE WHEN @outcome = 'won' OR @taken AND v.outcome IN ('contested', 'lost') THEN v.taken_at ELSE excluded.taken_at END,
			returned_at = CASE WHEN @outcome = 'won' AND v.taken_at IS NOT NULL THEN now() END,
			status = CASE WHEN @outcome = 'won' AND EXISTS (SELECT FROM refunds WHERE payment_id = @payment AND booking_id = @booking AND by_hand) THEN 'open'
			              WHEN @outcome = 'lost' AND v.outcome = 'contested' THEN v.status ELSE excluded.status END
		WHERE v.outcome <> @outcome`, pgx.StrictNamedArgs{
		"id": db.NewID(), "booking": b.ID, "payment": paymentID, "ref": reversal.Ref, "kind": reversal.Kind,
		"amount": reversal.Amount, "outcome": reversal.Outcome, "taken": reversal.Outcome.Taken(),
	})
	if err != nil || news.RowsAffected() == 0 {
		return err
	}
	return b.followReversal(ctx, paymentID, reversal.Outcome)
}

// followDisputes keeps a paid payment under recheck while a dispute of it is open, since the
// webhook of its end may get lost, and sends the refunds that waited for one that has ended well.
func (b *locked) followDisputes(ctx context.Context, paymentID string) error {
	_, err := b.tx.Exec(ctx, `
		WITH resumed AS (
			UPDATE refunds SET status = 'pending', `+noTrouble+`
			WHERE booking_id = $1 AND payment_id = $2 AND status = 'failed' AND trouble_code = $3 AND NOT payment_is_reversed($2, approved_at)
		)
		UPDATE payments SET recheck_at = (
			SELECT now() + `+disputeRecheckGap+` FROM reversals WHERE payment_id = $2 AND outcome IN ('inquiry', 'contested') LIMIT 1)
		WHERE id = $2 AND status = 'paid'`, b.ID, paymentID, codeReversed)
	return err
}

const disputeRecheckGap = `interval '6 hours'`

// ResolveReversal records that a person has dealt with a refund or dispute made at the provider.
// A second note is refused, since it would not be kept.
func (s *Store) ResolveReversal(ctx context.Context, bookingID, id, note string) error {
	return s.change(ctx, bookingID, func(b *locked) error {
		was, err := db.One[struct{ Status, Note string }](ctx, b.tx, "reversal", `
			WITH resolved AS (UPDATE reversals SET status = 'resolved', note = $3 WHERE id = $1 AND booking_id = $2 AND status = 'open')
			SELECT status, note FROM reversals WHERE id = $1 AND booking_id = $2`, id, b.ID, note)
		if err == nil && was.Status == "resolved" && note != "" && note != was.Note {
			return problem.Conflict("already_resolved", "This has been resolved already, so the note was not kept.")
		}
		return err
	})
}
