// Package migrations holds usher's schema as numbered SQL files.
package migrations

import (
	"context"
	"embed"
	"errors"
	"fmt"

	"github.com/jackc/pgx/v5/pgxpool"
	"github.com/jackc/pgx/v5/stdlib"
	"github.com/pressly/goose/v3"
	"github.com/pressly/goose/v3/lock"
)

//go:embed *.sql
var files embed.FS

// Apply brings the database up to this build's schema. Any number of processes
// may call it at once. It refuses a schema from a later build.
func Apply(ctx context.Context, pool *pgxpool.Pool) error {
	conn := stdlib.OpenDBFromPool(pool)
	defer conn.Close()
	locker, err := lock.NewPostgresSessionLocker(lock.WithLockTimeout(1, 600))
	if err != nil {
		return err
	}
	provider, err := goose.NewProvider(goose.DialectPostgres, conn, files, goose.WithSessionLocker(locker))
	if err != nil {
		return err
	}
	// Up looks at the version table before it takes the lock, and two processes
	// would race to create it. Status takes the lock first.
	if _, err := provider.Status(ctx); err != nil {
		return fmt.Errorf("read the schema version: %w", err)
	}
	if err := Check(ctx, pool); !errors.Is(err, errBehind) {
		return err
	}
	if _, err := provider.Up(ctx); err != nil {
		return fmt.Errorf("migrate the database: %w", err)
	}
	return nil
}

var errBehind = errors.New("start usher serve once, to migrate it")

// Check refuses a database whose schema is not this build's. It only reads.
func Check(ctx context.Context, pool *pgxpool.Pool) error {
	var stored int
	if err := pool.QueryRow(ctx, `SELECT max(version_id) FROM goose_db_version`).Scan(&stored); err != nil {
		return fmt.Errorf("is this usher's database? Its schema version can't be read: %w", err)
	}
	// The files are numbered from 1, with no gap.
	all, err := files.ReadDir(".")
	if known := len(all); stored > known {
		return fmt.Errorf("the database has schema version %d, and this usher knows only %d: run a newer usher", stored, known)
	} else if stored < known {
		return fmt.Errorf("the database has schema version %d, and this usher needs %d: %w", stored, known, errBehind)
	}
	return err
}
