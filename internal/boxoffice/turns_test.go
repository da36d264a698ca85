package boxoffice

import (
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/require"
)

func TestTurnsGrowWhileHoldsAreQuickAndShrinkWhenTheyAreSlow(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		line := newTurns(8)
		// wave takes every free turn for that long, and counts them.
		wave := func(length time.Duration) int {
			var taken []func()
			for {
				done, err := line.take(t.Context(), time.Now().Add(time.Millisecond))
				if err != nil {
					require.Equal(t, errOverloaded, err)
					break
				}
				taken = append(taken, done)
			}
			time.Sleep(length)
			for _, done := range taken {
				done()
			}
			return len(taken)
		}
		const quick, slow = 0, 2 * slowTurn
		require.Equal(t, []int{2, 4, 8, 8, 2, 2, 4},
			[]int{wave(quick), wave(quick), wave(quick), wave(slow), wave(slow), wave(quick), wave(quick)})
	})
}
