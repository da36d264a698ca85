package programme

import (
	"context"

	"github.com/jackc/pgx/v5"
)

// WithdrawDemo pauses the coming shows of some movies, and retires one promo code of a cinema.
func WithdrawDemo(ctx context.Context, tx pgx.Tx, movieIDs []string, cinemaID, promoCode string) error {
	_, err := tx.Exec(ctx, `
		WITH paused AS (UPDATE shows SET status = 'paused' WHERE movie_id = ANY ($1) AND `+coming+`)
		UPDATE promo_codes SET retired_at = now() WHERE cinema_id = $2 AND code = $3 AND retired_at IS NULL`, movieIDs, cinemaID, promoCode)
	return err
}

// DeleteDemo removes some movies and a cinema, with all their shows. These must have no bookings.
func DeleteDemo(ctx context.Context, tx pgx.Tx, movieIDs []string, cinemaID string) error {
	var batch pgx.Batch
	batch.Queue(`DELETE FROM shows WHERE movie_id = ANY ($1) OR cinema_id = $2`, movieIDs, cinemaID)
	batch.Queue(`DELETE FROM movies WHERE id = ANY ($1)`, movieIDs)
	batch.Queue(`DELETE FROM seats WHERE screen_id IN (SELECT id FROM screens WHERE cinema_id = $1)`, cinemaID)
	batch.Queue(`DELETE FROM screens WHERE cinema_id = $1`, cinemaID)
	batch.Queue(`DELETE FROM promo_codes WHERE cinema_id = $1`, cinemaID)
	batch.Queue(`DELETE FROM code_batches WHERE cinema_id = $1`, cinemaID)
	batch.Queue(`DELETE FROM campaigns WHERE cinema_id = $1`, cinemaID)
	batch.Queue(`DELETE FROM cinemas WHERE id = $1`, cinemaID)
	return tx.SendBatch(ctx, &batch).Close()
}
