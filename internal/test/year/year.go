// Package year makes a year of a small chain's sales, for benchmarks. The rows are those
// of version 1, so the migrations bring them up to date, and no change of the schema touches them.
package year

import (
	"context"
	_ "embed"
	"strconv"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgxpool"
)

const (
	// Shows is how many a whole year has.
	Shows = 10_000
	// BookingsAShow counts those that expired too.
	BookingsAShow = 50
	// Schema is the last migration of version 1.
	Schema = 9
)

//go:embed year.sql
var rows string

// Fill adds so many shows, with their sales, to a database of version 1 that no usher is serving.
func Fill(ctx context.Context, pool *pgxpool.Pool, shows int) error {
	err := pgx.BeginFunc(ctx, pool, func(tx pgx.Tx) error {
		if _, err := tx.Exec(ctx, `SELECT set_config('year.shows', $1, true)`, strconv.Itoa(shows)); err != nil {
			return err
		}
		_, err := tx.Exec(ctx, rows)
		return err
	})
	if err == nil {
		_, err = pool.Exec(ctx, `VACUUM ANALYZE`)
	}
	return err
}
