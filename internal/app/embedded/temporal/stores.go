package temporal

import (
	"context"
	"fmt"

	"github.com/iancoleman/strcase"
	"github.com/jackc/pgx/v5/stdlib"
	"github.com/jmoiron/sqlx"
	"go.temporal.io/server/common/config"
	"go.temporal.io/server/common/persistence/sql/sqlplugin/postgresql"
	"go.temporal.io/server/tools/common/schema"
	sqltool "go.temporal.io/server/tools/sql"

	"github.com/usher/usher/internal/base/db"
)

// stores is Temporal's part of the database. Keeping it beside usher's own
// tables lets one dump hold bookings and their running workflows.
type stores struct {
	main, visibility *config.SQL
	address          string
	owner            *lock
}

func openStores(ctx context.Context, c Config, log *logger) (*stores, error) {
	owner, err := takeLock(ctx, c.DatabaseURL)
	if err != nil {
		return nil, err
	}
	s := &stores{address: c.DatabaseURL, owner: owner}
	if err := s.prepare(ctx, log); err != nil {
		_ = owner.Close(ctx)
		return nil, err
	}
	owner.keep(c.Failed)
	return s, nil
}

func (s *stores) close() { s.owner.release() }

func (s *stores) prepare(ctx context.Context, log *logger) (err error) {
	if s.main, err = s.migrate(ctx, "temporal", "postgresql/v12/temporal", mainConns, log); err != nil {
		return fmt.Errorf("migrate Temporal's main store: %w", err)
	}
	if s.visibility, err = s.migrate(ctx, "temporal_visibility", "postgresql/v12/visibility", visibilityConns, log); err != nil {
		return fmt.Errorf("migrate Temporal's visibility store: %w", err)
	}
	if _, err := s.owner.Exec(ctx, leaveOutNulls); err != nil {
		return fmt.Errorf("shrink the indexes of Temporal's visibility store: %w", err)
	}
	return nil
}

// leaveOutNulls enters a workflow only in the indexes of attributes that it has, which
// are few of the visibility table's. The indexes keep their names and columns:
// Temporal's migrations know them by name alone, and may add more at any upgrade.
//
// Each is rebuilt by reading the whole table, while nothing sells. So a large
// table gets ten seconds at each start, until none is left.
const leaveOutNulls = `DO $$
	DECLARE
		visibility regclass := 'temporal_visibility.executions_visibility';
		i record;
	BEGIN
		FOR i IN SELECT indexrelid::regclass::text AS name, pg_get_indexdef(indexrelid) AS definition, attname
			FROM pg_index JOIN pg_attribute ON attrelid = indrelid AND attnum = indkey[1] -- the column after namespace_id
			WHERE indrelid = visibility AND NOT attnotnull AND NOT indisunique AND indpred IS NULL
		LOOP
			EXECUTE format('DROP INDEX %s; %s WHERE %I IS NOT NULL', i.name, i.definition, i.attname);
			EXIT WHEN pg_relation_size(visibility) > 1e7 AND clock_timestamp() > now() + interval '10 seconds';
		END LOOP;
	END $$`

// migrate brings one schema up to date, and returns the way to connect to it.
func (s *stores) migrate(ctx context.Context, name, source string, conns int, log *logger) (*config.SQL, error) {
	store, err := s.connection(ctx, name, conns)
	if err != nil {
		return nil, err
	}
	fresh, err := s.makeSchema(ctx, name)
	if err != nil {
		return nil, err
	}
	conn, err := sqltool.NewConnection(store, log)
	if err != nil {
		return nil, err
	}
	defer conn.Close()
	if fresh {
		err = schema.NewSetupSchemaTask(conn, &schema.SetupConfig{InitialVersion: "0.0"}, log).Run()
	} else {
		// Temporal files its version under the database's name, which a restore may change.
		_, err = s.owner.Exec(ctx, `UPDATE `+name+`.schema_version SET db_name = current_database()`)
	}
	if err != nil {
		return nil, err
	}
	if err := schema.NewUpdateSchemaTask(conn, &schema.UpdateConfig{SchemaName: source}, log).Run(); err != nil {
		return nil, err
	}
	if fresh {
		_, err = s.owner.Exec(ctx, `COMMENT ON SCHEMA `+name+` IS NULL`)
	}
	return store, err
}

// makeSchema makes the schema, marked as unfinished, unless a finished one is
// there. Temporal migrates outside transactions, so what a killed first start
// left is begun again. No server has ever used it.
func (s *stores) makeSchema(ctx context.Context, name string) (fresh bool, err error) {
	err = s.owner.QueryRow(ctx, `SELECT NOT EXISTS (SELECT FROM pg_namespace
		WHERE nspname = $1 AND obj_description(oid, 'pg_namespace') IS DISTINCT FROM 'unfinished')`, name).Scan(&fresh)
	if err != nil || !fresh {
		return false, err
	}
	_, err = s.owner.Exec(ctx, fmt.Sprintf(
		`DROP SCHEMA IF EXISTS %s CASCADE; CREATE SCHEMA %[1]s; COMMENT ON SCHEMA %[1]s IS 'unfinished'`, name))
	return true, err
}

// connection replaces Temporal's own way to connect, which garbles some
// passwords and sends its schema as a start-up parameter that poolers refuse.
func (s *stores) connection(ctx context.Context, schemaName string, conns int) (*config.SQL, error) {
	// public is for the extension btree_gin, should it be installed there already.
	// Visibility's commits wait for the disk too: Temporal would not repeat one that PostgreSQL lost, and list the run as open for ever.
	given, err := db.ParseAddress(s.address, "usher-temporal", map[string]string{"search_path": schemaName + ",public"})
	if err != nil {
		return nil, err
	}
	store := &config.SQL{PluginName: postgresql.PluginNamePGX, ConnectProtocol: "tcp", ConnectAddr: "localhost"}
	store.Connect = func(*config.SQL) (*sqlx.DB, error) {
		pool := sqlx.NewDb(stdlib.OpenDB(*given.ConnConfig), "pgx")
		pool.SetMaxOpenConns(conns)
		pool.SetMaxIdleConns(conns)
		pool.MapperFunc(strcase.ToSnake) // Temporal's rows have no tags.
		if err := pool.Ping(); err != nil {
			_ = pool.Close()
			return nil, err
		}
		return pool, nil
	}
	return store, s.owner.QueryRow(ctx, `SELECT current_database()`).Scan(&store.DatabaseName)
}
