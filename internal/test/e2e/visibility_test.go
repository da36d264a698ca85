package e2e

import (
	"fmt"
	"testing"

	"github.com/jackc/pgx/v5"
	"github.com/stretchr/testify/require"

	"github.com/usher/usher/internal/test/stack"
)

func TestTemporalsIndexesLeaveOutNullsAndStillFindBookings(t *testing.T) {
	t.Parallel()
	c := startOwnCinema(t, stack.Options{})
	connect := func() *pgx.Conn {
		url, err := c.DatabaseURL(t.Context())
		require.NoError(t, err)
		conn, err := pgx.Connect(t.Context(), url)
		require.NoError(t, err)
		return conn
	}
	indexes := func() (definitions map[string]string) {
		conn := connect()
		defer conn.Close(t.Context())
		require.NoError(t, conn.QueryRow(t.Context(), `
			SELECT jsonb_object_agg(indexname, indexdef) FROM pg_indexes WHERE tablename = 'executions_visibility'`).Scan(&definitions))
		return definitions
	}
	fresh := indexes()
	for name, column := range map[string]string{"by_keyword_01": "keyword01", "by_bool_01": "bool01", "by_text_01": "text01"} {
		require.Contains(t, fresh[name], "WHERE ("+column+" IS NOT NULL)")
	}
	for _, name := range []string{"default_idx", "by_workflow_id", "by_status", "executions_visibility_pkey"} {
		require.Contains(t, fresh, name)
		require.NotContains(t, fresh[name], "WHERE")
	}

	// An earlier version's data folder has the index as Temporal makes it.
	before := c.book("A1")
	conn := connect()
	_, err := conn.Exec(t.Context(), `DROP INDEX temporal_visibility.by_keyword_01;
		CREATE INDEX by_keyword_01 ON temporal_visibility.executions_visibility
			(namespace_id, keyword01, (COALESCE(close_time, '9999-12-31 23:59:59')) DESC, start_time DESC, run_id)`)
	require.NoError(t, err)
	require.NoError(t, conn.Close(t.Context()))
	require.NoError(t, c.Ushers[0].Restart(t.Context()))
	require.Equal(t, fresh, indexes())

	after, support := c.book("A2"), c.desk()
	for _, o := range []order{before, after} {
		support.waitForList(fmt.Sprintf("Reference = '%s'", o.Reference), workflowOf(o))
		support.waitForList(fmt.Sprintf("CustomerId = '%s'", o.CustomerID), workflowOf(o))
	}
	for _, query := range []string{
		"BookingStatus = 'held'", "ShowId = '" + c.show.ID + "'", "CinemaId = '" + c.show.CinemaID + "'",
		"WorkflowType = 'Booking' AND AttentionCause IS NULL",
	} {
		support.waitForList(query, workflowOf(before), workflowOf(after))
	}
}
