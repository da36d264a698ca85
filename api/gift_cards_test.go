package api_test

import (
	"context"
	"fmt"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"go.temporal.io/api/serviceerror"
	temporal "go.temporal.io/sdk/client"

	"github.com/usher/usher/internal/auth"
	"github.com/usher/usher/internal/books/audit"
	"github.com/usher/usher/internal/books/report"
	"github.com/usher/usher/internal/rules/booking"
	"github.com/usher/usher/internal/store"
	"github.com/usher/usher/workflows"
)

// openCardFoyer is a foyer whose promises are audited at the test's end.
func openCardFoyer(t *testing.T) foyer {
	f := openFoyer(t)
	t.Cleanup(func() {
		found, err := audit.Run(context.WithoutCancel(t.Context()), f.site.Pool, nil)
		require.NoError(t, err)
		assert.Empty(t, found.Breaches)
	})
	return f
}

func (f foyer) issueAt(cinemaID string, amount int64) store.GiftCard {
	return decode[store.GiftCard](f.admin().post("/v1/cinemas/"+cinemaID+"/gift-cards", obj{"amount": amount, "reason": "Raffle"}).want(201))
}

func (f foyer) issue(amount int64) store.GiftCard { return f.issueAt(f.ID, amount) }

func (f foyer) askBalance(code string) answer {
	return f.anyone().post("/v1/gift-cards/balance", obj{"code": code})
}

func (f foyer) balanceOf(card store.GiftCard) int64 {
	return decode[store.CardBalance](f.askBalance(card.Code).want(200)).Balance
}

func (f foyer) changeCard(card store.GiftCard, verb string) store.GiftCard {
	return decode[store.GiftCard](f.admin().post("/v1/gift-cards/"+card.ID+"/"+verb, obj{"reason": "Lost"}).want(200))
}

func (f foyer) orderWithCards(seat string, codes ...string) obj {
	return obj{"show_id": f.ShowID, "seats": strings.Fields(seat), "gift_cards": codes}
}

func TestACardsCodeIsForgivingAndIsStoredNowhere(t *testing.T) {
	f := openCardFoyer(t)
	issue := func() answer {
		return f.admin().post("/v1/cinemas/"+f.ID+"/gift-cards", obj{"amount": 2000, "reason": "Raffle"}, "Idempotency-Key", "once").want(201)
	}
	card := decode[store.GiftCard](issue())
	require.Regexp(t, `^[0-9A-Z]{4}(-[0-9A-Z]{4}){4}$`, card.Code)
	require.Equal(t, card, decode[store.GiftCard](issue()), "a lost reply is asked for again")

	for _, typed := range []string{
		" " + strings.ToLower(card.Code) + "\n", strings.ReplaceAll(card.Code, "-", ""),
		strings.NewReplacer("-", " ", "0", "O", "1", "l").Replace(card.Code),
		strings.NewReplacer("-", "ß", "Y", "Z", "Z", "Y").Replace(card.Code), // A scanner on a German keyboard.
	} {
		assert.EqualValues(t, 2000, f.askBalance(typed).want(200).json()["balance"], typed)
	}

	// Such an order stays in booking_requests, as its hold never runs.
	holding := f.Office.Workflows
	f.Office.Workflows = workflows.NewClient(refusingTemporal{}, time.Minute, "")
	f.guest().post("/v1/bookings", f.orderWithCards("A2", card.Code)).want(503)
	require.Len(t, f.column(`SELECT id FROM booking_requests WHERE request ? 'accounts'`), 1)
	f.Office.Workflows = holding
	f.guest().post("/v1/bookings", f.orderWithCards("A1", card.Code), "Idempotency-Key", "book").want(201)

	secret := card.Code[:9]
	for _, table := range f.column(`SELECT tablename::text FROM pg_tables WHERE schemaname = current_schema()`) {
		assert.Empty(t, f.column(`SELECT t::text FROM `+table+` t WHERE t::text ~ $1`,
			fmt.Sprintf("%s|%s|%x", secret, strings.ReplaceAll(secret, "-", ""), secret)), table)
	}
}

type refusingTemporal struct{ deafTemporal }

func (refusingTemporal) ExecuteWorkflow(context.Context, temporal.StartWorkflowOptions, any, ...any) (temporal.WorkflowRun, error) {
	return nil, serviceerror.NewUnavailable("down")
}

func TestStaffFindFreezeReplaceAndCorrectACard(t *testing.T) {
	f := openCardFoyer(t)
	support := f.staff(grant(auth.Support, f.ID))
	f.exec(`UPDATE users SET name = 'Support desk' WHERE id = $1`, support.id)
	support.post("/v1/cinemas/"+f.ID+"/gift-cards", obj{"amount": 1, "reason": " "}).refused(422, "reason_required")
	card, other := f.issue(9000), f.issue(100)
	path := "/v1/gift-cards/" + card.ID
	reference := f.guest().post("/v1/bookings", f.orderWithCards("A1", card.Code)).want(201).json()["reference"].(string)

	assert.Equal(t, []any{other.ID, card.ID}, support.everyPage("/v1/gift-cards?", "id"))
	assert.Contains(t, support.everyPage("/v1/gift-cards?q="+strings.ToLower(card.Code[20:]), "id"), card.ID)
	assert.Equal(t, []any{card.ID}, support.everyPage("/v1/gift-cards?q="+reference, "id"))

	support.post(path+"/freeze", obj{"reason": "Stolen"}).want(200)
	support.post(path+"/freeze", obj{"reason": "Again"}).want(200)
	assert.Zero(t, f.balanceOf(card))
	assert.Equal(t, "frozen", f.anyone().post("/v1/quotes", f.orderWithCards("A2", card.Code)).refused(409, "insufficient_balance")["cause"])
	renewed := f.changeCard(card, "replace")
	f.changeCard(card, "unfreeze")
	f.askBalance(card.Code).refused(422, "unknown_gift_card")
	assert.EqualValues(t, 4500, f.balanceOf(renewed))
	assert.Equal(t, card.ID, support.post("/v1/gift-cards/find", obj{"code": card.Code}).want(200).json()["id"])
	elsewhere := f.admin().post("/v1/cinemas", obj{"name": "Rex", "city": "Xi'an", "time_zone": "UTC", "currency": "CNY"}).id()
	f.staff(grant(auth.Support, elsewhere)).post("/v1/gift-cards/find", obj{"code": renewed.Code}).refused(422, "unknown_gift_card")

	support.post(path+"/withdraw", obj{"amount": 4000, "reason": "A slip"}).want(201)
	f.guest().post("/v1/bookings", f.orderWithCards("A2", renewed.Code)).want(201)
	support.post(path+"/withdraw", obj{"amount": 1, "reason": "It is reserved"}).refused(409, "insufficient_balance")

	history := decode[struct{ Items []store.CardEntry }](support.get(path + "/entries").want(200)).Items
	assert.Equal(t, []any{"withdrawn", "unfrozen", "replaced", "frozen", "spent", "issued"}, support.everyPage(path+"/entries?", "kind"))
	assert.Equal(t, store.CardEntry{At: history[0].At, Kind: "withdrawn", Amount: -4000, Balance: 500, Reason: "A slip", ActorName: "Support desk"}, history[0])
	assert.Equal(t, []string{support.id}, f.column(`SELECT actor_id FROM events WHERE type = 'gift_card.frozen'`))
}

func TestWrongCodesAreThrottledOnEveryRouteForTheirSenderAlone(t *testing.T) {
	f := openCardFoyer(t)
	card, guest, support := f.issue(100), f.guest(), f.staff(grant(auth.Support, f.ID))
	// The allowance refills by the clock, so a slow machine takes more tries.
	throttles := func(try func() answer) {
		t.Helper()
		for range 100 {
			if reply := try(); reply.Code != 422 {
				reply.refused(429, "too_many_wrong_codes")
				return
			}
		}
		t.Fatal("100 wrong codes were answered")
	}

	throttles(func() answer { return f.askBalance("WRONG") })
	throttles(func() answer { return f.anyone().post("/v1/quotes", f.orderWithCards("A1", "WRONG")) })
	throttles(func() answer { return guest.post("/v1/bookings", f.orderWithCards("A1", "WRONG")) })

	guest.post("/v1/bookings", f.order("A1")).want(201)
	f.kiosk.post("/v1/quotes", f.orderWithCards("A2", card.Code)).want(200)
	support.post("/v1/gift-cards/find", obj{"code": card.Code}).want(200)
	fromAfar := httptest.NewRequestWithContext(t.Context(), http.MethodPost, "/v1/gift-cards/balance", strings.NewReader(`{"code": "`+card.Code+`"}`))
	fromAfar.Header.Set("Content-Type", "application/json")
	fromAfar.RemoteAddr = "203.0.113.7:1234"
	reply := httptest.NewRecorder()
	f.handler.ServeHTTP(reply, fromAfar)
	assert.Equal(t, http.StatusOK, reply.Code)

	throttles(func() answer { return support.post("/v1/gift-cards/find", obj{"code": "WRONG"}) })
}

func TestACardLastsToTheEndOfALocalDayAndPinsTheCurrency(t *testing.T) {
	f := openCardFoyer(t)
	cinema := f.admin().post("/v1/cinemas", obj{"name": "Rex", "city": "Xi'an", "time_zone": "Asia/Shanghai", "currency": "CNY", "gift_card_months": 36}).id()
	path := "/v1/cinemas/" + cinema
	before := f.admin().get(path).want(200)
	require.Equal(t, false, before.json()["takes_gift_cards"])
	require.Nil(t, f.issue(1).ExpiresAt)

	card := f.issueAt(cinema, 100)
	assert.Equal(t, "16:00:00", card.ExpiresAt.UTC().Format(time.TimeOnly))
	assert.WithinDuration(t, time.Now().AddDate(3, 0, 0), *card.ExpiresAt, 49*time.Hour)
	dated := decode[store.GiftCard](f.admin().post(path+"/gift-cards", obj{"amount": 1, "reason": "Prize", "last_day": "2199-05-01"}).want(201))
	assert.Equal(t, "2199-05-01T16:00:00Z", dated.ExpiresAt.UTC().Format(time.RFC3339))
	f.admin().post(path+"/gift-cards", obj{"amount": 1, "reason": "Prize", "last_day": "2020-05-01"}).refused(422, "invalid_date")

	after := f.admin().do("PATCH", path, obj{"name": "Roxy"}, "If-Match", before.Header().Get("ETag")).want(200)
	assert.Equal(t, true, after.json()["takes_gift_cards"])
	f.admin().do("PATCH", path, obj{"currency": "EUR"}).refused(409, "currency_in_use")

	f.exec(`UPDATE installation SET restored_at = now(), resumed_at = NULL`)
	f.admin().post(path+"/gift-cards", obj{"amount": 1, "reason": "Prize"}).refused(409, "database_restored")
	f.admin().post("/v1/gift-cards/"+card.ID+"/withdraw", obj{"amount": 100, "reason": "Spent since the backup"}).want(201)
	f.exec(`UPDATE installation SET resumed_at = now()`)
}

func TestTheReportSaysWhatIsOutstandingAsOfADay(t *testing.T) {
	f := openCardFoyer(t)
	card := f.issue(10000)
	f.issue(700)
	b := decode[booking.Booking](f.guest().post("/v1/bookings", f.orderWithCards("A1 A2", card.Code)).want(201))
	// All that was a month ago, and the card ran out ten days later.
	f.exec(`ALTER TABLE entries DISABLE TRIGGER frozen`)
	f.exec(`UPDATE accounts SET expires_at = now() - interval '20 days' WHERE id = $1`, card.ID)
	f.exec(`UPDATE entries SET at = at - interval '30 days', expires_at = (SELECT expires_at FROM accounts WHERE id = account_id)`)
	f.Refund(b, "A1")
	f.admin().post("/v1/gift-cards/"+card.ID+"/withdraw", obj{"amount": 50, "reason": "A slip"}).want(201)
	csv := func(daysAgo int) []string {
		file := f.admin().get("/v1/reports/gift-cards?format=csv&date=" + time.Now().AddDate(0, 0, -daysAgo).Format(time.DateOnly)).want(200)
		return strings.Fields(file.Body.String())[1:]
	}

	assert.Empty(t, csv(35))
	assert.Equal(t, []string{"Lantern,CNY,2,107.00,0.00,90.00,0.00,0.00,0.00,17.00,0.00"}, csv(25))
	assert.Equal(t, []string{"Lantern,CNY,1,107.00,0.00,90.00,0.00,0.00,10.00,7.00,0.00"}, csv(10))
	assert.Equal(t, []report.CardLiability{{
		CinemaID: f.ID, Cinema: "Lantern", Currency: "CNY", Cards: 2, Issued: 10700, Spent: 9000, Refunded: 4500, Withdrawn: 50, Outstanding: 6150,
	}}, f.cardReport(f.ID))
}

func (f foyer) cardReport(cinemaID string) []report.CardLiability {
	return decode[struct{ Items []report.CardLiability }](f.admin().get("/v1/reports/gift-cards?cinema_id=" + cinemaID).want(200)).Items
}
