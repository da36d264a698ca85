package bill

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/require"
)

func TestSumsLeadFromThePricesToWhatIsDue(t *testing.T) {
	t.Parallel()
	rates := []TaxRate{{"State", "10", taxable}, {"City", "5", []Kind{Ticket}}}
	for added, want := range map[bool]string{
		true:  "gift_card 500, discount -200, fee 100, added_tax State 190, added_tax City 90, rounding -2, total 2678, by_points -70, by_gift_card -1000, due 1608, ",
		false: "gift_card 500, discount -200, fee 100, rounding -2, total 2398, included_tax State 166, included_tax City 78, by_points -70, by_gift_card -1000, due 1328, ",
	} {
		lines := Charges{Taxes: rates, TaxAdded: added, BookingFee: 50}.Bill([]Line{{Price: 1000}, {Price: 1000, Discount: 200}}).
			With(Line{Kind: GiftCard, Price: 500, Amount: 500}).With(Line{Kind: Rounding, Price: -2, Amount: -2})
		var got string
		for _, sum := range lines.Sums(Tenders{{Source: FromPoints, Amount: 70, Points: 7}, {Source: FromGiftCard, Amount: 1000}}) {
			if got += sum.Of + " "; sum.Name != "" {
				got += sum.Name + " "
			}
			got += fmt.Sprint(sum.Amount, ", ")
		}
		require.Equal(t, want, got)
	}
}
