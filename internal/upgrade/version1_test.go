package upgrade

import (
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/usher/usher/migrations"
)

// Version 1 sold two seats for 81.00, two for 90.00 and one for 45.00, refunded two, and took 45.00 too late.
func TestVersion1sSalesAreReportedToTheCent(t *testing.T) {
	pool := restore(t, "testdata/v1/database.sql")
	require.NoError(t, migrations.Apply(t.Context(), pool))
	s := newSite(t, pool)
	only := func(path string) any {
		items := s.call(adminToken, "GET", "/v1/reports/"+path, nil)["items"].([]any)
		require.Len(t, items, 1, path)
		return items[0]
	}

	for _, group := range []string{"show", "movie", "cinema", "provider", "method", "cashier", "day"} {
		for _, basis := range []string{"sale", "show"} {
			require.Subset(t, only("sales?group_by="+group+"&basis="+basis), object{
				"tickets": 3.0, "tickets_sold": 5.0, "tickets_refunded": 2.0, "gross": 26100.0, "refunded": 13500.0, "fees": 0.0, "reversed": 0.0,
				"net": 12600.0, "returned": 4500.0, "owed": 9000.0, "by_hand": 0.0, "tax": 0.0, "booking_fees": 0.0, "gift_cards": 0.0, "exchanged": 0.0,
			}, "by %s, basis %s", group, basis)
		}
	}
	require.Subset(t, only("sales?group_by=method"), object{"key": "sandbox/card"})
	require.Subset(t, only("takings"), object{"tenders_total": 12600.0, "lines_total": 12600.0})
	require.Subset(t, only("returns"), object{"admissions": 3.0, "complimentary": 0.0, "gross": 12600.0, "net": 12600.0})
}

func TestTheUpgradeErasesNoContactOfVersion1(t *testing.T) {
	pool := restore(t, "testdata/v1/database.sql")
	require.NoError(t, migrations.Apply(t.Context(), pool))

	var kept bool
	require.NoError(t, pool.QueryRow(t.Context(), `
		SELECT bool_and(contact_since >= (SELECT tstamp FROM goose_db_version WHERE version_id = 29) AND contact_since IS NOT NULL) FROM bookings`).Scan(&kept))
	require.True(t, kept, "their time must count from the upgrade")
}
