package api_test

import (
	"fmt"
	"net/url"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/usher/usher/internal/auth"
	"github.com/usher/usher/internal/door"
	"github.com/usher/usher/internal/rules/booking"
	"github.com/usher/usher/internal/test/cinematest"
)

// class is so many seats from the front, in rows of twelve.
func class(size int) (seats []string) {
	for i := range size {
		seats = append(seats, fmt.Sprintf("%c%d", 'A'+i/12, i%12+1))
	}
	return seats
}

func (f foyer) reservation(seats ...string) obj {
	return obj{"show_id": f.ShowID, "seats": seats, "pay_by": time.Now().Add(24 * time.Hour).Format(time.RFC3339),
		"organiser": " Riverside  School", "contact": obj{"email": "trips@school.test"}}
}

func TestOnlyStaffBookPastTheCinemasLimit(t *testing.T) {
	f := openFoyer(t)
	guest := f.guest()
	f.Buy("A1")
	for _, path := range []string{"/v1/quotes", "/v1/bookings"} {
		assert.Equal(t, "seats", guest.post(path, f.order(class(11)...)).refused(422, "invalid_request")["field"], "even with a seat taken")
		f.kiosk.post(path, f.order(class(11)...)).refused(422, "invalid_request")
	}
	guest.get("/v1/shows/"+f.ShowID+"/best-seats?count=11").refused(422, "invalid_request")
	guest.post("/v1/bookings", f.reservation("F1")).refused(403, "forbidden")
	f.kiosk.post("/v1/bookings", f.reservation("F1")).refused(403, "forbidden")

	f.Set(`{"max_online_seats": 30}`)
	guest.get("/v1/shows/" + f.ShowID + "/best-seats?count=30").want(200)
	guest.post("/v1/bookings", f.order(class(32)[1:]...)).refused(422, "invalid_request")
	guest.post("/v1/bookings", f.order(class(31)[1:]...)).want(201)
	guest.post("/v1/bookings", f.order("F1")).refused(409, "hold_limit")

	f.Set(`{"max_online_seats": 2}`)
	f.guest().post("/v1/bookings", f.order("F1", "F2", "F3")).refused(422, "invalid_request")
}

func TestStaffSellAndRefundAWholeHall(t *testing.T) {
	f := openFoyer(t)
	var rows []obj
	var seats []string
	types := obj{}
	for row := range 12 {
		rows = append(rows, obj{"label": string(rune('A' + row)), "seats": strings.Repeat("S", 50)})
		for n := range 50 {
			seats = append(seats, fmt.Sprintf("%c%d", 'A'+row, n+1))
			types[seats[len(seats)-1]] = "child"
		}
	}
	cashier := f.staff(grant(auth.Cashier, f.ID))
	sell := func(hall, order obj) booking.Booking {
		f.ScreenID = f.admin().post("/v1/cinemas/"+f.ID+"/screens", hall).id()
		order["show_id"], order["payment"] = f.AddShow(time.Now().Add(time.Hour)), byCard
		return decode[booking.Booking](cashier.post("/v1/bookings", order).want(201))
	}

	b := sell(obj{"name": "Large", "rows": rows}, obj{"seats": seats, "ticket_types": types})
	require.Len(t, b.Tickets, 600)
	path := "/v1/bookings/" + b.ID
	assert.InDelta(t, 500*cinematest.Price, cashier.get(path + "/refund-quote?seats=" + strings.Join(seats[:500], ",")).want(200).json()["amount"], 0)
	assert.Len(t, cashier.post(path+"/refunds", obj{"seats": seats[:500]}).want(202).json()["seats"], 500)

	assert.Len(t, sell(obj{"name": "Open", "capacity": 40}, obj{"quantities": obj{"child": 37, "adult": 3}}).Tickets, 40)
}

func TestAReservationIsPaidByTransferAndItsOrganiserIsNoStaff(t *testing.T) {
	f := openFoyer(t)
	cashier, other := f.staff(grant(auth.Cashier, f.ID)), f.staff(grant(auth.Cashier, f.ID))
	undated := f.reservation("A1")
	delete(undated, "pay_by")
	cashier.post("/v1/bookings", undated).refused(422, "invalid_request")
	b := decode[booking.Booking](cashier.post("/v1/bookings", f.reservation(class(24)...)).want(201))
	path, list := "/v1/bookings/"+b.ID, "/v1/cinemas/"+f.ID+"/reservations"
	require.Subset(t, other.get(list).items()[0], obj{"booking_id": b.ID, "organiser": "Riverside School", "tickets": 24.0})
	require.Empty(t, b.GroupCode)

	_, token, _ := strings.Cut(other.post(path+"/link", nil).want(200).json()["url"].(string), "#token=")
	organiser := client{site: f.site, token: token}
	organiser.get(path).want(200)
	f.guest().get(path).want(404)
	organiser.get(path + "/details").want(403)
	organiser.do("PUT", path+"/pay-by", obj{"pay_by": "2100-01-01"}).want(403)
	organiser.post(path+"/payments", byCard).refused(403, "forbidden")
	other.do("PUT", path+"/pay-by", obj{"pay_by": "2100-01-01"}).refused(422, "invalid_pay_by")
	other.post(path+"/payments", obj{"provider": "counter", "method": "complimentary"}).refused(422, "unknown_payment_method")
	other.post(path+"/payments", obj{"provider": "counter", "method": "transfer"}).refused(422, "reference_required")

	other.post(path+"/payments", obj{"provider": "counter", "method": "transfer", "reference": "TX 4711"}).want(201)
	b = decode[booking.Booking](cashier.post(path+"/payments", obj{"provider": "counter", "method": "transfer", "reference": "tx4711 "}).want(201))

	require.Equal(t, b.Total, b.AmountPaid, "two people have recorded one transfer")
	require.NotEmpty(t, b.GroupCode)
	assert.Equal(t, []string{"TX 4711"}, f.column(`SELECT transaction_ref FROM payments`))
	assert.Empty(t, other.get(list).items())
	for _, typed := range []string{"riverside  SCHOOL", "side", strings.ToLower(b.GroupCode)} {
		assert.Len(t, f.admin().get("/v1/support/bookings?q="+url.QueryEscape(typed)).items(), 1, typed)
	}
	cashier.post(path+"/payments", byCard).refused(409, "already_paid")
	organiser.post(path+"/refunds", obj{"seats": []string{"A1"}, "handed_over": true}).refused(403, "forbidden")
	organiser.post(path+"/refunds", obj{"seats": []string{"A1"}}).want(202)
	assert.Equal(t, "pay_by_hand", f.admin().get("/v1/attention").items()[0]["code"])
}

func TestAReservationNeedsOnlyItsDateAndMayBeginWithACheckout(t *testing.T) {
	f := openFoyer(t)
	payBy := time.Now().Add(24 * time.Hour).Truncate(time.Second)
	reserve := func(seat string, payment obj) answer {
		return f.admin().post("/v1/bookings", obj{"show_id": f.ShowID, "seats": []string{seat}, "pay_by": payBy, "payment": payment})
	}

	reserve("A1", byCard).refused(422, "invalid_request")
	reserve("A1", obj{"provider": "nobody"}).refused(422, "unknown_provider")
	for seat, payment := range map[string]obj{"A1": {}, "A2": {"provider": "counter"}, "A3": {"provider": "sandbox"}} {
		b := decode[booking.Booking](reserve(seat, payment).want(201))
		assert.Equal(t, booking.Held, b.Status)
		assert.WithinDuration(t, payBy, b.ExpiresAt, 0)
	}

	assert.Equal(t, []string{"{A3} 00:32:00"}, f.column(`SELECT format('%s %s', seats, closes_at - p.created_at) FROM payments p JOIN bookings b ON b.payment_id = p.id`))
}

func TestAnOrganiserHearsWhatBecomesOfTheReservation(t *testing.T) {
	f := openFoyer(t)
	cashier := f.staff(grant(auth.Cashier, f.ID))
	path := "/v1/bookings/" + cashier.post("/v1/bookings", f.reservation("A1")).id()
	sooner := time.Now().Add(3 * time.Hour).Truncate(time.Second)

	f.admin().do("PATCH", path+"/contact", obj{"email": "head@school.test"}).want(200)
	f.admin().do("PATCH", "/v1/shows/"+f.ShowID, obj{"starts_at": sooner.Format(time.RFC3339)}).want(200)
	assert.WithinDuration(t, sooner, decode[booking.Booking](cashier.get(path)).Reservation.PayBy, 0)
	assert.Equal(t, "staff", cashier.post(path+"/cancel", nil).want(200).json()["ended_reason"])

	assert.Equal(t, []string{"reservation_made", "reservation_made", "show_delayed", "reservation_cancelled"}, f.column(`SELECT kind FROM messages ORDER BY created_at`))
	cashier.post(path+"/payments", byCard).refused(409, "not_held")
	f.admin().do("DELETE", path+"/contact", nil)
	assert.Empty(t, decode[booking.Booking](cashier.get(path)).Reservation.Organiser)
}

// withGroup is a show whose door is open, with a group of twelve.
func withGroup(t *testing.T) (playhouse, booking.Booking) {
	t.Helper()
	t.Parallel()
	h := openPlayhouse(t)
	order := h.OrderFor(h.showIn(30*time.Minute), append(seatsOfRow('A'), "B1", "B2")...).SoldBy(h.id, "card")
	order.ByStaff = true
	return h, h.Place(order)
}

func (c client) admitGroup(b booking.Booking, count int, scanID string) answer {
	return c.post("/v1/group-check-ins", obj{"code": strings.ToLower(b.GroupCode), "count": count, "scan_id": scanID})
}

func TestAGroupComesInByCount(t *testing.T) {
	h, b := withGroup(t)
	gate := h.hire(auth.Door)
	h.Refund(b, "B2")
	require.Subset(t, gate.scan(obj{"code": b.GroupCode}).refused(409, "count_required")["group"], obj{"tickets": 11.0, "left": 11.0})

	first := decode[door.GroupCheckIn](gate.admitGroup(b, 8, "first").want(200))
	require.Equal(t, 3, first.Group.Left)
	require.Equal(t, first, decode[door.GroupCheckIn](gate.admitGroup(b, 8, "first").want(200)))
	gate.admitGroup(b, 4, "second").refused(409, "too_few_tickets")
	gate.admitGroup(b, 3, "second").want(200)
	gate.scan(obj{"code": b.GroupCode}).refused(409, "ticket_used")

	gate.undoScan(b.Tickets[0]).want(200)
	gate.scan(obj{"code": b.Tickets[0].Code}).want(200)
	undone := decode[door.GroupCheckIn](gate.do("DELETE", "/v1/group-check-ins/"+first.ID, nil).want(200))
	require.Equal(t, 7, undone.Group.Left, "the ticket that was scanned by itself stays used")
	require.Equal(t, undone, decode[door.GroupCheckIn](gate.admitGroup(b, 8, "first").want(200)), "a late retry admits nobody again")
}

func TestDoorsAtOnceAdmitNoMoreThanAGroupHasTickets(t *testing.T) {
	h, b := withGroup(t)
	gate := h.hire(auth.Door)
	admitted := make([]int, 10)
	var doors sync.WaitGroup
	for i := range admitted {
		doors.Go(func() {
			if i%2 == 0 && gate.admitGroup(b, 4, fmt.Sprint(i)).Code == 200 {
				admitted[i] = 4
			} else if i%2 == 1 && gate.scan(obj{"code": b.Tickets[i].Code}).Code == 200 {
				admitted[i] = 1
			}
		})
	}
	doors.Wait()

	var sum int
	for _, count := range admitted {
		sum += count
	}
	require.Equal(t, h.Read(b.ID).CountTickets(booking.Used), sum)
	require.Greater(t, sum, 8)
}

func TestAGroupsCodeOfflineAndAfterItIsReplaced(t *testing.T) {
	h, b := withGroup(t)
	gate, cinema := h.hire(auth.Door), "/v1/cinemas/"+h.cinema
	listed := gate.get(cinema + "/door-list").want(200)
	require.NotContains(t, listed.Body.String(), b.GroupCode)
	require.Equal(t, 12, decode[door.OfflineList](listed).Shows[0].Groups[0].Left)

	anyway := obj{"scans": []obj{{"scan_id": "1", "scanned_at": time.Now(), "admitted": true, "code": b.GroupCode}}}
	for range 2 {
		require.NotContains(t, gate.post(cinema+"/offline-scans", anyway).items()[0], "conflict")
	}
	require.Equal(t, 1, h.Read(b.ID).CountTickets(booking.Used))

	h.site.exec(`UPDATE bookings SET email = 'wrong@school.test'`)
	h.site.admin().do("PATCH", "/v1/bookings/"+b.ID+"/contact", obj{"email": "right@school.test"}).want(200)
	gate.admitGroup(b, 1, "old").refused(404, "ticket_not_found")
	gate.admitGroup(h.Read(b.ID), 1, "new").want(200)
}
