package api_test

import (
	"net/http"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/usher/usher/activities"
	"github.com/usher/usher/internal/auth"
	"github.com/usher/usher/internal/books/audit"
	"github.com/usher/usher/internal/notify"
	"github.com/usher/usher/internal/payment"
	"github.com/usher/usher/internal/rules/booking"
	"github.com/usher/usher/internal/store"
)

// club is a foyer where a ticket of 4500 earns 45 points, and a point pays for 10.
type club struct {
	foyer
	mei, cashier client
}

func openClub(t *testing.T) club {
	f := openCardFoyer(t)
	f.Set(`{"spend_per_point": 100, "point_value": 10}`)
	return club{f, f.user("mei", new("mei@example.com"), nil), f.staff(grant(auth.Cashier, f.ID))}
}

func (c club) order(seats string, more obj) obj {
	more["show_id"], more["seats"] = c.ShowID, strings.Fields(seats)
	return more
}

func (c club) book(buyer client, seats string, more obj) booking.Booking {
	return decode[booking.Booking](buyer.post("/v1/bookings", c.order(seats, more)).want(201))
}

func (c club) sellTo(member, seats string, points int) answer {
	return c.cashier.post("/v1/bookings", c.order(seats, obj{"member": member, "points": points, "payment": obj{"provider": "counter", "method": "card"}}))
}

func (c club) settle() {
	_, err := activities.New(c.site.Store, nil, new(notify.Courier)).Sweep.FindOverdue(c.t.Context(), time.Minute)
	require.NoError(c.t, err)
}

// endShow moves the show to before every other, and puts the next on sale.
func (c club) endShow() {
	c.exec(`UPDATE shows s SET starts_at = starts_at - back, ends_at = ends_at - back, busy_until = busy_until - back
		FROM (SELECT max(ends_at) - least(min(starts_at), now()) + interval '1 day' AS back FROM shows) shift WHERE s.id = $1`, c.ShowID)
	c.ShowID = c.AddShow(time.Now().Add(100 * time.Hour))
}

func (c club) play() {
	c.endShow()
	c.settle()
}

func (c club) refundAsSupport(b booking.Booking, seats ...string) {
	c.admin().post("/v1/bookings/"+b.ID+"/refunds", obj{"seats": seats}).want(202)
}

// points are those to spend, those reserved and those pending.
func (c client) points() []int64 {
	for _, b := range decode[store.Membership](c.get("/v1/me/points").want(200)).Balances {
		return []int64{b.Points, b.Reserved, b.Pending}
	}
	return nil
}

func (c client) payCode() string {
	return c.post("/v1/me/pay-code", nil).want(201).json()["code"].(string)
}

func TestTicketsEarnOnceAfterTheShowAtTheRateOfTheirSale(t *testing.T) {
	c := openClub(t)
	c.Set(`{"spend_per_point": 0, "point_value": 0, "booking_fee": 300}`)
	require.NotContains(t, c.mei.get("/v1/me/points").want(200).json(), "member_number")
	c.Pay(c.book(c.mei, "B1", obj{}))
	c.Set(`{"spend_per_point": 100}`)
	c.Refund(c.Pay(c.book(c.mei, "A1 A2", obj{})), "A2")
	c.Pay(c.book(c.guest(), "A3", obj{}))
	c.Lapse(c.book(c.mei, "A4", obj{}))
	c.Set(`{"spend_per_point": 1}`)
	c.settle()
	require.Equal(t, []int64{0, 0, 45}, c.mei.points())

	c.endShow()
	var reconcilers sync.WaitGroup
	for range 4 {
		reconcilers.Go(func() { assert.NoError(t, c.site.Store.SettlePoints(t.Context(), 100)) })
	}
	reconcilers.Wait()

	require.Equal(t, []int64{45, 0, 0}, c.mei.points())
	require.Equal(t, []string{"points.earned 45"}, c.column(`SELECT type || ' ' || (data->>'points') FROM events WHERE type LIKE 'points.%'`))
	require.Empty(t, c.column(`SELECT id FROM bookings WHERE points_due AND status <> 'held'`))
	c.guest().get("/v1/me/points").refused(403, "account_required")
	c.admin().do("PATCH", "/v1/cinemas/"+c.ID, obj{"point_value": 2}).refused(422, "invalid_setting")
}

func TestSpentPointsComeBackWholeAndEarnNothing(t *testing.T) {
	c := openClub(t)
	c.Pay(c.book(c.mei, "A1", obj{}))
	c.play()

	c.mei.post("/v1/quotes", c.order("A1", obj{"points": 46})).refused(409, "insufficient_balance")
	c.guest().post("/v1/quotes", c.order("A1", obj{"points": 1})).refused(409, "insufficient_balance")
	held := c.book(c.mei, "A1", obj{"points": 45})
	require.EqualValues(t, 4500-450, held.AmountDue)
	require.Equal(t, []int64{0, 45, 0}, c.mei.points())
	paid := c.Pay(held)
	require.Equal(t, []int64{0, 0, 40}, c.mei.points())
	c.AnswerRefunds(c.Refund(paid), payment.RefundSucceeded)
	require.Contains(t, c.lastMessage(c.mei, "en"), "45 points are back in your account. The rest may take")
	require.Contains(t, c.lastMessage(c.mei, "zh"), "45 积分已退回您的账户。其余")
	c.play()
	require.Equal(t, []int64{45, 0, 0}, c.mei.points())

	c.Pay(c.book(c.mei, "A1", obj{"points": 20}))
	c.play()
	require.Equal(t, []int64{25 + 43, 0, 0}, c.mei.points())
	require.Subset(t, c.admin().get("/v1/reports/points").want(200).items()[0],
		obj{"members": 1.0, "earned": 88.0, "spent": 65.0, "refunded": 45.0, "outstanding": 68.0, "worth": 680.0})
	require.Contains(t, c.admin().get("/v1/reports/points?format=csv").want(200).Body.String(), ",1,88,65,45,0,0,68,CNY,6.80")
	require.Empty(t, c.admin().get("/v1/reports/points?date=2001-01-01").want(200).items())
}

func TestALaterRefundOrLostDisputeTakesBackWhatIsThere(t *testing.T) {
	c := openClub(t)
	refunded, disputed, contested := c.Pay(c.book(c.mei, "A1 A2", obj{})), c.Pay(c.book(c.mei, "A3", obj{})), c.Pay(c.book(c.mei, "A4", obj{}))
	dispute := payment.Reversal{Ref: "d", Kind: "dispute", Amount: 4500, Outcome: payment.Contested}
	c.Reverse(contested, dispute)
	c.play()
	require.Equal(t, []int64{135, 0, 45}, c.mei.points())
	dispute.Outcome = payment.Won
	c.Reverse(contested, dispute)
	c.refundAsSupport(refunded, "A2")
	c.settle()
	require.Equal(t, []int64{135, 0, 0}, c.mei.points())

	held := c.book(c.mei, "A1", obj{"points": 125})
	dispute.Outcome = payment.Lost
	c.Reverse(disputed, dispute)
	c.settle()
	require.Equal(t, []int64{0, 125, 0}, c.mei.points())
	require.Equal(t, booking.Confirmed, c.Pay(held).Status)
	require.Equal(t, []string{"-45", "-10"}, c.column(`SELECT units::text FROM entries WHERE kind = 'taken_back' ORDER BY id`))
}

func TestExchangesMovedBookingsAndNamedCustomersEarnAndGiftCardsDoNot(t *testing.T) {
	c := openClub(t)
	old := c.Pay(c.book(c.mei, "A1", obj{}))
	c.book(c.mei, "A2", obj{"replaces": obj{"booking_id": old.ID}})
	sold := decode[booking.Booking](c.sellTo("mei@example.com", "A3", 0).want(201))
	c.book(c.cashier, "A4", obj{"replaces": obj{"booking_id": sold.ID}, "payment": obj{"provider": "counter", "method": "card"}})
	c.Set(`{"gift_card_amounts": [5000]}`)
	c.Pay(decode[booking.Booking](c.mei.post("/v1/cinemas/"+c.ID+"/gift-card-purchases", obj{"amount": 5000, "contact": obj{"email": "mei@example.com"}}).want(201)))
	early, late, account := c.guest(), c.guest(), c.guest().register("early@example.com")
	named := c.key("customers").customer(obj{"external_id": "7"})
	c.Pay(c.book(early, "B1", obj{}))
	c.Pay(c.book(late, "B2", obj{}))
	c.Pay(c.book(named, "B3", obj{}))

	early.signIn("early@example.com", passphrase).want(201)
	c.play()
	late = late.register("late@example.com")
	c.settle()

	assert.Equal(t, []int64{90, 0, 0}, c.mei.points())
	assert.Equal(t, []int64{45, 0, 0}, account.points())
	assert.Equal(t, []int64{45, 0, 0}, named.points())
	assert.Empty(t, late.points())
}

func TestMembersPricesNeedTheMemberAndNeverTheCashiersOwnAccount(t *testing.T) {
	c := openClub(t)
	c.Set(`{"price_rules": [{"add": -500, "members_only": true}]}`)
	c.admin().post("/v1/cinemas/"+c.ID+"/campaigns", obj{"name": "Club", "amount_off": 100, "members_only": true}).want(201)
	quote := func(by client, more obj) answer { return by.post("/v1/quotes", c.order("A1", more)) }
	number := func(of client) string { return of.get("/v1/me/points").want(200).json()["member_number"].(string) }

	require.Subset(t, c.guest().get("/v1/shows/" + c.ShowID).want(200).json()["prices"].([]any)[0], obj{"price": 4500.0, "member_price": 4000.0})
	for _, full := range []answer{quote(c.guest(), obj{}), quote(c.cashier, obj{"channel": "counter"}), quote(c.mei, obj{"channel": "counter"})} {
		assert.Subset(t, full.want(200).json(), obj{"total": 4500.0})
	}
	assert.Subset(t, quote(c.mei, obj{}).want(200).json(), obj{"total": 3900.0})
	for _, typed := range []string{" Mei@Example.com ", number(c.mei), strings.ToLower(strings.ReplaceAll(number(c.mei), "-", " ")), c.mei.payCode()} {
		assert.Subset(t, quote(c.cashier, obj{"channel": "counter", "member": typed}).want(200).json(), obj{"total": 3900.0}, typed)
	}
	assert.Subset(t, quote(c.kiosk, obj{"member": number(c.mei)}).want(200).json(), obj{"total": 3900.0})
	c.sellTo(number(c.cashier), "A1", 0).refused(422, "own_membership")
	quote(c.guest(), obj{"channel": "counter", "member": "mei@example.com"}).refused(403, "forbidden")
	quote(c.cashier, obj{"member": "mei@example.com"}).refused(422, "invalid_request")

	find := func(typed string) answer {
		return c.cashier.post("/v1/members/find", obj{"cinema_id": c.ID, "member": typed})
	}
	assert.Subset(t, find("mei@example.com").want(200).json(), obj{"member_number": number(c.mei), "may_spend": false})
	assert.Equal(t, []string{c.cashier.id}, c.column(`SELECT actor_id FROM events WHERE type = 'member.found'`))
	for _, part := range []string{"", "mei", "mei@", "%@example.com", number(c.mei)[:9]} {
		find(part).refused(422, "unknown_member")
	}
	for tries := 0; find("nobody@example.com").Code != http.StatusTooManyRequests; tries++ {
		require.Less(t, tries, 30)
	}
}

func TestStaffSpendPointsOnlyWithAPayCodeAndOnce(t *testing.T) {
	c := openClub(t)
	c.sellTo("mei@example.com", "A1 A2", 0).want(201)
	c.play()

	c.sellTo("mei@example.com", "A1", 10).refused(422, "pay_code_required")
	online := c.Pay(c.book(c.mei, "B1", obj{}))
	c.admin().post("/v1/bookings", c.order("B2 B3", obj{"replaces": obj{"booking_id": online.ID}, "points": 10})).refused(422, "pay_code_required")
	replaced, lapsed := c.mei.payCode(), c.mei.payCode()
	c.sellTo(replaced, "A1", 10).refused(422, "unknown_member")
	c.exec(`UPDATE pay_codes SET expires_at = now()`)
	c.sellTo(lapsed, "A1", 10).refused(422, "unknown_member")

	code := c.mei.payCode()
	var sales sync.WaitGroup
	for _, seat := range []string{"A1", "A2", "A3", "A4"} {
		sales.Go(func() { c.sellTo(code, seat, 10) })
	}
	sales.Wait()

	require.Equal(t, []int64{80, 0, 45 + 44}, c.mei.points())
	require.Equal(t, []string{c.cashier.id + " 0", c.cashier.id + " 10"},
		c.column(`SELECT actor_id || ' ' || (data->>'points') FROM events WHERE type = 'member.named' ORDER BY id`))
	last := decode[store.Membership](c.mei.get("/v1/me/points?limit=1").want(200))
	require.Equal(t, c.cashier.me().Name, last.Statement[0].Seller)
	require.Equal(t, "earned", decode[store.Membership](c.mei.get("/v1/me/points?cursor=" + *last.NextCursor).want(200)).Statement[0].Kind)
}

func TestErasureForfeitsThePointsThatTheExportLists(t *testing.T) {
	c := openClub(t)
	c.sellTo("mei@example.com", "A1", 0).want(201)
	c.play()
	c.sellTo("mei@example.com", "A1", 0).want(201)
	code := c.mei.payCode()
	require.EqualValues(t, 45, c.mei.export().Membership.Statement[0].Points)

	c.mei.erase().want(204)
	c.sellTo(code, "A2", 10).refused(422, "unknown_member")
	c.play()

	require.Empty(t, c.column(`SELECT id FROM accounts WHERE member_id IS NOT NULL UNION SELECT id FROM bookings WHERE member_id IS NOT NULL`))
	require.Subset(t, c.admin().get("/v1/reports/points").want(200).items()[0], obj{"earned": 45.0, "forfeited": 45.0, "outstanding": 0.0})
}

func TestTheAuditFindsPointsThatWereEarnedWrongly(t *testing.T) {
	c := openClub(t)
	c.Refund(c.Pay(c.book(c.mei, "A1 A2", obj{})), "A2")
	c.play()
	c.exec(`ALTER TABLE entries DISABLE TRIGGER frozen; DROP INDEX a_booking_earns_once`)

	for _, breach := range []struct{ check, plant, mend string }{
		{"points_earned_twice", `INSERT INTO entries (account_id, kind, units, balance, booking_id) SELECT account_id, kind, 0, balance, booking_id FROM entries`,
			`DELETE FROM entries WHERE units = 0`},
		{"points_earned_early", `UPDATE entries SET at = at - interval '1 year'`, `UPDATE entries SET at = now()`},
		{"points_beyond_lines", `UPDATE bookings SET spend_per_point = 101`, `UPDATE bookings SET spend_per_point = 100`},
		{"points_beyond_lines", `UPDATE bookings SET spend_per_point = 0`, `UPDATE bookings SET spend_per_point = 100`},
	} {
		c.exec(breach.plant)
		found, err := audit.Run(t.Context(), c.site.Pool, nil)
		require.NoError(t, err)
		require.Len(t, found.Breaches, 1, breach.check)
		assert.Equal(t, breach.check, found.Breaches[0].Check)
		c.exec(breach.mend)
	}
}
