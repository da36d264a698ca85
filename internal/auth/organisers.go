package auth

import (
	"context"

	"github.com/jackc/pgx/v5/pgxpool"
)

// AddOrganiser makes the guest who owns a reservation. They have no token but the links to it.
func AddOrganiser(ctx context.Context, pool *pgxpool.Pool, id string) error {
	_, err := pool.Exec(ctx, `INSERT INTO users (id) VALUES ($1) ON CONFLICT DO NOTHING`, id)
	return err
}
