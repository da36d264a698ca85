package notify

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/usher/usher/internal/base/page"
	"github.com/usher/usher/internal/payment"
	"github.com/usher/usher/internal/test/cinematest"
)

func TestAPurchaseThatCameToNothingIsWordedWithoutAShow(t *testing.T) {
	t.Parallel()
	o := openOffice(t, Config{})
	c := cinematest.New(t, o.pool)
	b := c.Place(c.OrderCard(5000))
	c.Lapse(b)
	c.AnswerRefunds(c.Record(b, cinematest.Receipt(b, time.Now())), payment.RefundSucceeded)
	o.exec(`INSERT INTO messages (kind, booking_id) VALUES ('tickets_resent', $1)`, b.ID)

	for language, word := range map[string]string{"en": "gift card", "zh": "礼品卡"} {
		messages := o.inbox(b.CustomerID, language, false, page.Request{Limit: 10}).Items
		require.Len(t, messages, 3)
		for _, m := range messages {
			assert.Contains(t, m.Title, word)
			assert.Contains(t, m.Text, "50.00")
			assert.NotContains(t, m.Text, "<no value>")
		}
	}
}

func TestAPurchasesRefundSaysWhatWentBackToTheCardThatPaid(t *testing.T) {
	t.Parallel()
	o := openOffice(t, Config{})
	c := cinematest.New(t, o.pool)
	order := c.OrderCard(3000)
	order.Accounts = map[string]int64{c.BuyCard(5000).GiftCard.ID: 0}
	b := c.Refund(c.Place(order))
	o.exec(`UPDATE installation SET mode = 'play'`)
	latest := func(language string) string {
		return o.inbox(b.CustomerID, language, false, page.Request{Limit: 1}).Items[0].Text
	}

	assert.Regexp(t, `^Play money: .* the gift card is not real.*30.00 is back on the gift card that you paid with.$`, latest("en"))
	assert.Regexp(t, `礼品卡仅供演练.*已退回您付款所用的礼品卡。$`, latest("zh"))
}
