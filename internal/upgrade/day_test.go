//go:build full

package upgrade

import (
	"bytes"
	"image"
	"image/png"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/usher/usher/internal/base/db"
	"github.com/usher/usher/internal/rules/booking"
	"github.com/usher/usher/internal/test/cinematest"
	"github.com/usher/usher/internal/test/stack"
)

// day is a cinema's day on the real usher, in which it uses everything that stores a row.
type day struct {
	*cinematest.Cinema
	t *testing.T
	// Kim is a member.
	admin, kim stack.Client
	kimID      string
	// cinema is its path, and show one that stays on sale.
	cinema, show string
	// readings are to be answered once the day is over.
	readings []reading
}

func openForTheDay(t *testing.T, admin stack.Client, c *cinematest.Cinema) *day {
	c.Exec(`UPDATE shows SET starts_at = starts_at + $1, ends_at = ends_at + $1, busy_until = busy_until + $1`, 2*ages)
	d := &day{Cinema: c, t: t, admin: admin, cinema: "/v1/cinemas/" + c.ID, show: c.AddShow(farOff(10))}
	d.kim = stack.Client{URL: admin.URL}
	d.kim.Token = d.post(d.kim, "/v1/accounts", account)["token"].(string)
	d.kimID = d.do(d.kim, "GET", "/v1/me", nil)["id"].(string)
	return d
}

func farOff(days int) time.Time {
	return time.Now().Add(2*ages).AddDate(0, 0, days).Truncate(time.Minute)
}

func (d *day) useEverything() {
	d.setUp()
	d.playTonight()
	d.spendBalances()
	d.changeBookings()
	d.sellThroughKeys()
	d.workTheCounter()
	d.brand()
	d.waitFor(`SELECT EXISTS (SELECT FROM deliveries WHERE status = 'sent') AND NOT EXISTS (
		SELECT FROM sandbox_webhooks UNION ALL SELECT FROM notices WHERE handled_at IS NULL UNION ALL SELECT FROM refunds WHERE status <> 'succeeded')`)

	d.read(d.kim.Token, "/v1/me", "/v1/me/points", "/v1/messages?limit=5", "/v1/bookings?limit=2", d.cinema, "/v1/screens/"+d.ScreenID,
		"/v1/movies/"+d.MovieID, "/v1/shows/"+d.show, "/v1/shows/"+d.show+"/seats", "/v1/shows/"+d.ShowID+"/seats")
	d.read(adminToken, "/v1/staff", "/v1/receipts?limit=100&cinema_id="+d.ID, "/v1/reports/sales?group_by=method", "/v1/reports/takings",
		"/v1/reports/returns", "/v1/reports/campaigns", "/v1/reports/gift-cards", "/v1/reports/points")
}

func (d *day) setUp() {
	d.do(d.admin, "PATCH", d.cinema, object{
		"taxes":       []object{{"name": "VAT", "percent": "6", "applies_to": []string{"ticket", "fee"}}},
		"levies":      []object{{"name": "Film fund", "percent": "5", "base": "gross"}},
		"booking_fee": 205, "smallest_coin": 10, "spend_per_point": 100, "point_value": 10, "gift_card_amounts": []int{5000},
		"seller_name": "Lantern Cinemas", "seller_address": "1 Canal St", "tax_id": "12-3456789", "payment_account": "lantern",
	})
	d.post(d.admin, d.cinema+"/promo-codes", object{"code": "TEN", "percent_off": 10})
	d.post(d.admin, d.cinema+"/campaigns", object{"name": "Second ticket for less", "percent_off": 25, "every": 2})
	d.post(d.admin, "/v1/staff", object{"email": "door@example.com", "grants": []object{{"role": "door", "cinema_id": d.ID}}})
	d.post(d.admin, "/v1/staff", object{"email": "till@example.com", "password": account["password"], "grants": []object{{"role": "cashier", "cinema_id": d.ID}}})
	d.read(adminToken, d.cinema+"/promo-codes", d.cinema+"/campaigns")

	premiere := "/v1/shows/" + d.AddShow(farOff(11))
	d.post(d.admin, premiere+"/block-seats", object{"seats": []string{"A1"}})
	d.do(d.admin, "PUT", premiere+"/waiting-room", object{"admit_per_minute": 1, "max_active": 1})
	d.post(d.kim, premiere+"/queue", nil)
}

// playTonight admits people in every way, and then ends the show, which earns Kim points.
func (d *day) playTonight() {
	tonight := d.AddShow(time.Now().Add(45 * time.Minute))
	code := d.buy(object{"show_id": tonight, "seats": seats("A1 A2")}).Tickets[0].Code
	d.post(d.admin, "/v1/check-ins", object{"code": code, "scan_id": "east-1"})
	d.post(d.admin, d.cinema+"/offline-scans", object{"scans": []object{{"code": code, "scan_id": "west-1", "scanned_at": time.Now(), "admitted": true}}})
	group := d.post(d.admin, "/v1/bookings", object{"show_id": tonight, "seats": seats("B1 B2 B3 B4 B5 B6 B7 B8 B9 B10 B11"), "payment": atCounter("card")})
	d.post(d.admin, "/v1/group-check-ins", object{"code": group["group_code"], "count": 2, "scan_id": "east-2"})

	d.Exec(`UPDATE shows SET starts_at = starts_at - $2::interval, ends_at = ends_at - $2::interval, busy_until = busy_until - $2::interval WHERE id = $1`,
		tonight, 30*24*time.Hour)
	require.NoError(d.t, d.Store.SettlePoints(d.t.Context(), 100))
}

func (d *day) spendBalances() {
	purchase := d.pay(d.order(d.kim, d.cinema+"/gift-card-purchases", object{"amount": 5000, "greeting": "Enjoy the show"}))
	bought := d.post(d.kim, "/v1/bookings/"+purchase.ID+"/gift-card-codes", nil)["code"]
	inParts := d.buy(object{"show_id": d.show, "seats": seats("A1 A2 A3"), "gift_cards": []any{bought}, "points": 20})
	d.post(d.kim, "/v1/bookings/"+inParts.ID+"/refunds", object{"seats": seats("A3")})

	issued := d.post(d.admin, d.cinema+"/gift-cards", object{"amount": 2000, "reason": "Raffle"})
	d.hold(d.kim, object{"show_id": d.show, "seats": seats("A4"), "gift_cards": []any{issued["code"]}, "points": 10})
	d.order(d.kim, d.cinema+"/gift-card-purchases", object{"amount": 5000})
	d.post(d.kim, "/v1/me/pay-code", nil)

	codes := "/v1/code-batches/" + d.post(d.admin, d.cinema+"/code-batches", object{"name": "Radio", "count": 2, "amount_off": 500})["id"].(string) + "/codes"
	d.buy(object{
		"show_id": d.show, "seats": seats("A5"), "promo_code": d.do(d.admin, "GET", codes, nil)["items"].([]any)[0].(object)["code"],
		"company": object{"name": "Acme Ltd", "tax_id": "GB123456789"}, "metadata": object{"order": "1042"},
	})
	d.read(adminToken, codes, "/v1/gift-cards", "/v1/gift-cards/"+issued["id"].(string)+"/entries")
	d.readings = append(d.readings, reading{Path: "/v1/gift-cards/balance", Body: object{"code": bought}})
}

func (d *day) changeBookings() {
	instead := func(old booking.Booking, list string) object {
		return object{"show_id": d.show, "seats": seats(list), "replaces": object{"booking_id": old.ID}}
	}
	exchanged := d.buy(instead(d.buy(object{"show_id": d.show, "seats": seats("B1")}), "B2 B3"))
	d.hold(d.kim, instead(exchanged, "B3 B4 B5"))

	moved := "/v1/bookings/" + d.buy(object{"show_id": d.show, "seats": seats("C1")}).ID
	d.post(d.admin, moved+"/reseat", object{"moves": object{"C1": "C2"}})
	d.post(d.admin, moved+"/goodwill", object{"amount": 500, "reason": "The sound failed"})
	d.post(d.admin, moved+"/goodwill", object{"amount": 700, "reason": "A long queue", "as": "gift_card"})

	disputed := d.buy(object{"show_id": d.show, "seats": seats("C3")})
	require.NoError(d.t, d.admin.Reverse(d.t.Context(), disputed.Payment.ID, stack.Reversing{Kind: "dispute"}))
	d.waitFor(`SELECT EXISTS (SELECT FROM reversals)`)
	d.post(d.admin, "/v1/bookings/"+disputed.ID+"/reversals/"+column(d.t, d.Pool, `SELECT id FROM reversals`)[0]+"/resolve", object{"note": "Accepted"})
}

// sellThroughKeys has a kiosk's sale, and a chain's own customer at an unreserved show.
func (d *day) sellThroughKeys() {
	with := func(token any) stack.Client { return stack.Client{URL: d.admin.URL, Token: token.(string)} }
	key := with(d.post(d.admin, "/v1/api-keys", object{"name": "Kiosk", "scopes": []string{"sell", "customers"}})["key"])
	d.post(key, "/v1/bookings", object{"show_id": d.show, "seats": seats("D1"), "payment": atCounter("card")})

	ada := with(d.post(key, "/v1/customer-sessions", object{"external_id": "crm-1042", "email": "ada@example.com", "name": "Ada"})["token"])
	matinee := d.post(d.admin, "/v1/shows", object{
		"movie_id": d.MovieID, "screen_id": d.ScreenID, "starts_at": farOff(12), "base_price": 3000, "capacity": 6, "trailer_minutes": 15,
	})["id"].(string)
	d.pay(d.hold(ada, object{"show_id": matinee, "quantities": object{"adult": 1, "child": 1}}))
	d.read(key.Token, "/v1/bookings")
	d.read(ada.Token, "/v1/me", "/v1/shows/"+matinee, "/v1/shows/"+matinee+"/seats")
	d.read(adminToken, "/v1/api-keys")
}

func (d *day) workTheCounter() {
	shift := "/v1/shifts/" + d.post(d.admin, d.cinema+"/shifts", object{"float": 5000})["id"].(string)
	sale := d.post(d.admin, "/v1/bookings", object{
		"show_id": d.show, "seats": seats("E1 E2"), "member": account["email"], "payment": atCounter("cash"),
	})
	d.post(d.admin, "/v1/bookings/"+sale["id"].(string)+"/refunds", object{"seats": seats("E2"), "handed_over": true})
	d.post(d.admin, shift+"/movements", object{"amount": -2000, "reason": "To the safe"})
	d.post(d.admin, shift+"/close", object{"counted": 7400})
	d.post(d.admin, d.cinema+"/shifts", object{"float": 3000})

	d.post(d.admin, "/v1/bookings", object{
		"show_id": d.show, "seats": seats("F1 F2"), "pay_by": time.Now().Add(ages).Format(time.DateOnly),
		"organiser": "Riverside School", "contact": object{"email": "trips@example.com"},
	})
	d.read(adminToken, shift, shift+"/entries", d.cinema+"/reservations")
}

// brand comes last, since buyers must accept its terms from then on.
func (d *day) brand() {
	var logo bytes.Buffer
	require.NoError(d.t, png.Encode(&logo, image.NewGray(image.Rect(0, 0, 1, 1))))
	require.NoError(d.t, d.admin.Do(d.t.Context(), "PUT", "/v1/brand/logo", logo.Bytes(), nil, "Content-Type", "image/png"))
	brand := d.do(d.admin, "PATCH", "/v1/brand", object{"name": "Lantern", "color": "#8c1d40", "terms_url": "https://lantern.example/terms"})
	d.buy(object{"show_id": d.show, "seats": seats("F3"), "accept_terms": brand["terms_id"]})
	d.read("", "/v1/brand")
}

func seats(list string) []string { return strings.Fields(list) }

func atCounter(tender string) object { return object{"provider": "counter", "method": tender} }

func (d *day) read(token string, paths ...string) {
	for _, path := range paths {
		d.readings = append(d.readings, reading{Token: token, Path: path})
	}
}

func (d *day) do(by stack.Client, method, path string, body any, headers ...string) (reply object) {
	d.t.Helper()
	require.NoError(d.t, by.Do(d.t.Context(), method, path, body, &reply, headers...))
	return reply
}

func (d *day) post(by stack.Client, path string, body any) object {
	d.t.Helper()
	return d.do(by, "POST", path, body, "Idempotency-Key", db.NewID())
}

// order returns once the booking can be paid for.
func (d *day) order(by stack.Client, path string, request object) booking.Booking {
	d.t.Helper()
	id := d.post(by, path, request)["id"].(string)
	d.waitFor(`SELECT EXISTS (SELECT FROM payments WHERE booking_id = $1 AND status = 'open')`, id)
	return d.Read(id)
}

func (d *day) hold(by stack.Client, request object) booking.Booking {
	d.t.Helper()
	return d.order(by, "/v1/bookings", request)
}

func (d *day) pay(b booking.Booking) booking.Booking {
	d.t.Helper()
	require.NoError(d.t, d.admin.Pay(d.t.Context(), b.Payment.ID, stack.Paying{}))
	d.waitFor(`SELECT status = 'confirmed' FROM bookings WHERE id = $1`, b.ID)
	return d.Read(b.ID)
}

func (d *day) buy(request object) booking.Booking {
	d.t.Helper()
	return d.pay(d.hold(d.kim, request))
}

func (d *day) waitFor(condition string, args ...any) {
	d.t.Helper()
	require.EventuallyWithT(d.t, func(t *assert.CollectT) {
		var met bool
		require.NoError(t, d.Pool.QueryRow(d.t.Context(), condition, args...).Scan(&met))
		require.True(t, met, condition)
	}, 90*time.Second, 20*time.Millisecond)
}
