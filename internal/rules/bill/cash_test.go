package bill_test

import (
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/usher/usher/internal/rules/bill"
)

func TestCashRoundsToTheNearestCoinAndAHalfGoesUp(t *testing.T) {
	for _, c := range [][3]int64{{5, 1492, 1490}, {5, 1493, 1495}, {5, 2, 0}, {10, 1495, 1500}, {10, 1494, 1490}, {0, 1492, 1492}, {1, 1492, 1492}} {
		require.Equal(t, c[2], bill.Coin(c[0]).Round(c[1]), c)
	}
}

func TestCashRefundsAreWholeCoinsThatEndAtWhatWasPaid(t *testing.T) {
	random := rand.New(rand.NewPCG(17, 5))
	for range 5000 {
		coin := []int64{5, 10, 50, 100}[random.IntN(4)]
		worths := make([]int64, 1+random.IntN(10))
		var total int64
		for i := range worths {
			worths[i] = 1 + random.Int64N([]int64{4, 2000}[random.IntN(2)])
			total += worths[i]
		}
		card := random.Int64N(2) * random.Int64N(total)
		paid := bill.Coin(coin).Round(total - card)
		cash := bill.Cash{Coin: bill.Coin(coin), PaymentIDs: []string{"cash"}, Rounding: paid + card - total}
		left := bill.Tenders{{ID: "0", Source: bill.FromGiftCard, Amount: card}, {ID: "1", Source: bill.FromPayment, PaymentID: "cash", Amount: paid}}

		for _, worth := range worths {
			parts, enough := cash.Refund(left, worth)
			require.True(t, enough)
			for _, part := range parts {
				left[part.ID[0]-'0'].Amount -= part.Amount
			}
			cash.Returned += parts.Amount() - worth
			require.GreaterOrEqual(t, min(left[0].Amount, left[1].Amount), int64(0))
			require.Zero(t, left[1].Amount%coin)
			require.LessOrEqual(t, max(cash.Returned, -cash.Returned), coin/2)
		}

		require.Zero(t, left.Amount())
		require.Equal(t, cash.Rounding, cash.Returned)
		_, enough := cash.Refund(left, 1)
		require.False(t, enough)
	}
}
