package booking_test

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/usher/usher/internal/base/problem"
	"github.com/usher/usher/internal/rules/booking"
)

func TestPayByIsATimeOrAWholeLocalDayAndNotPastTheShow(t *testing.T) {
	t.Parallel()
	berlin, err := time.LoadLocation("Europe/Berlin")
	require.NoError(t, err)
	now, show := time.Date(2027, 3, 20, 12, 0, 0, 0, berlin), time.Date(2027, 3, 30, 19, 0, 0, 0, berlin)
	for typed, want := range map[string]string{
		"2027-03-20":           "2027-03-21T00:00:00+01:00",
		"2027/3/28":            "2027-03-29T00:00:00+02:00",
		"2027-03-30":           "2027-03-30T19:00:00+02:00",
		"2027-03-25 17:00":     "2027-03-25T17:00:00+01:00",
		"2027-03-25T17:00:00Z": "2027-03-25T18:00:00+01:00",
		"2027-03-19":           "invalid_pay_by",
		"2027-03-31":           "invalid_pay_by",
		"2027-03-30 19:01":     "invalid_pay_by",
		"soon":                 "invalid_time",
	} {
		deadline, err := booking.ParsePayBy(typed, now, show)
		if err != nil {
			assert.Equal(t, want, problem.Code(err), typed)
		} else {
			assert.Equal(t, want, deadline.Format(time.RFC3339), typed)
		}
	}
}
