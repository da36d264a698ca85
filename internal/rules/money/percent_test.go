package money_test

import (
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/usher/usher/internal/base/problem"
	"github.com/usher/usher/internal/rules/money"
)

func TestRateIsReadAsPeopleTypeIt(t *testing.T) {
	for typed, want := range map[money.Percent]money.Percent{
		"8.875": "8.875", "\t8,8750 %": "8.875", "８．８７５％": "8.875", "19.0": "19", "020": "20", ".5": "0.5", "0": "0", "100.000": "100", "0.000001": "0.000001",
	} {
		clean, err := typed.Clean("percent")
		require.NoError(t, err, typed)
		require.Equal(t, want, clean)
	}
	for _, typed := range []money.Percent{"", "%", ".", "-1", "100.1", "1000", "1e1", "8.8750001", "1,000.5", "ten"} {
		_, err := typed.Clean("percent")
		require.Equal(t, "invalid_setting", problem.Code(err), typed)
	}
	require.Equal(t, int64(8_875_000), money.Percent("8.875").Parts())
}
