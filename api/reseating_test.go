package api_test

import (
	"context"
	"slices"
	"sync"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	temporal "go.temporal.io/sdk/client"

	"github.com/usher/usher/internal/app/wiring"
	"github.com/usher/usher/internal/auth"
	"github.com/usher/usher/internal/books/audit"
	"github.com/usher/usher/internal/payment"
	"github.com/usher/usher/internal/programme"
	"github.com/usher/usher/internal/rules/booking"
	"github.com/usher/usher/workflows"
)

func (h playhouse) passesAudit() {
	h.site.t.Helper()
	report, err := audit.Run(h.site.t.Context(), h.site.Pool, nil)
	require.NoError(h.site.t, err)
	require.Empty(h.site.t, report.Breaches)
}

// newestMessage reads it as the booking's customer.
func (h playhouse) newestMessage(b booking.Booking, language string) string {
	token := "reader-" + b.ID + language
	reader := h.site.user(token, nil, nil)
	h.site.exec(`UPDATE bookings SET customer_id = $2 WHERE id = $1`, b.ID, reader.id)
	return reader.get("/v1/messages", "Accept-Language", language).items()[0]["text"].(string)
}

func TestAReseatMovesAllOrNothingAndEverythingFollows(t *testing.T) {
	t.Parallel()
	h := openPlayhouse(t)
	show := h.schedule(time.Now().Add(5 * time.Hour).Format(time.RFC3339)).id()
	b, support := h.sell(show, "A1", "A2"), h.hire(auth.Support)
	hold := h.hold(show, "A5")
	h.post("/v1/shows/"+show+"/block-seats", obj{"seats": []string{"A6"}}).want(200)
	path := "/v1/bookings/" + b.ID
	reseat := func(moves obj, headers ...string) answer {
		return support.post(path+"/reseat", obj{"moves": moves}, headers...)
	}
	doorList := func() string {
		return h.site.admin().get("/v1/cinemas/" + h.cinema + "/door-list").want(200).Body.String()
	}
	require.NotContains(t, doorList(), `"A3"`)

	reseat(obj{"A1": "B1", "A2": "A5"}).refused(409, "seats_taken")
	reseat(obj{"A1": "B1", "A2": "A6"}).refused(409, "seats_blocked")
	reseat(obj{"A1": "C2"}).refused(422, "half_couple_seat")
	reseat(obj{"A1": "A2"}).refused(422, "duplicate_seat")
	reseat(obj{"A1": "B1", "a1": "B2"}).refused(422, "duplicate_seat")
	reseat(obj{"A1": "Z9"}).refused(422, "unknown_seat")
	reseat(obj{"A4": "B1"}).refused(422, "seat_not_in_booking")
	reseat(obj{"A1": "a1"}).refused(422, "no_seats")
	support.post("/v1/bookings/"+hold.ID+"/reseat", obj{"moves": obj{"A5": "A4"}}).refused(409, "nothing_to_reseat")
	require.Equal(t, b.Version, h.Read(b.ID).Version)

	along := decode[booking.Booking](reseat(obj{" a 01": "a2", "Row A Seat 2": "A3"}).want(200))
	assert.Equal(t, []string{"A2", "A3"}, along.Seats)
	assert.Equal(t, []string{"A2", "A3"}, h.seatsIn(show, "sold"))
	assert.Equal(t, []any{b.Tickets[1].Code, "A3", b.Total}, []any{along.Tickets[1].Code, along.Tickets[1].Seat, along.Total})
	assert.Greater(t, along.Version, b.Version)
	assert.ElementsMatch(t, []any{"A2", "A3"}, h.get("/v1/shows/" + show + "/seats").want(200).json()["sold"])
	assert.Contains(t, doorList(), `"A3"`)
	assert.Contains(t, support.get(path+"/calendar").want(200).Body.String(), "A2 · A3")
	assert.Equal(t, "seat.sold", support.get("/v1/shows/" + show + "/seats/A3/history").items()[0]["type"])
	events := support.get(path + "/events").items()
	assert.Equal(t, obj{"seats": []any{"A2", "A3"}, "old_seats": []any{"A1", "A2"}, "new_seats": []any{"A2", "A3"}}, events[len(events)-1]["data"])
	assert.Contains(t, h.newestMessage(b, "en"), "A2, A3 instead of A1, A2. The tickets of booking "+b.Reference+" keep their codes")
	assert.Contains(t, h.newestMessage(b, "zh"), "由 A1、A2 调整为 A2、A3")

	for range 2 {
		reseat(obj{"A2": "A3", "A3": "A2"}, "Idempotency-Key", "swap").want(200)
	}
	assert.Equal(t, []string{"A3", "A2"}, h.Read(b.ID).LiveSeats())
	assert.Equal(t, []string{"seats_changed", "seats_changed"}, h.toldOfChanges(b))

	reseat(obj{"A2": "C2", "A3": "C3"}).want(200)
	reseat(obj{"C2": "A1"}).refused(422, "half_couple_seat")
	h.passesAudit()
}

func TestAReservationIsReseatedAndAnUnreservedShowIsNot(t *testing.T) {
	t.Parallel()
	h := openPlayhouse(t)
	cashier := h.hire(auth.Cashier)
	school := h.Place(h.Reserving(h.OrderFor(h.showIn(96*time.Hour), "A1", "A2"), time.Now().Add(48*time.Hour)))

	cashier.post("/v1/bookings/"+school.ID+"/reseat", obj{"moves": obj{"A1": "A3"}}).want(200)

	assert.Equal(t, []string{"A2", "A3"}, h.seatsIn(school.ShowID, "held"))
	assert.Contains(t, h.newestMessage(school, "en"), "A3 instead of A1. Reservation")
	h.passesAudit()

	order := h.OrderFor(h.post("/v1/shows", h.terms(obj{"starts_at": "2100-05-01 19:00", "capacity": 5})).id())
	order.Quantities = booking.Quantities{"adult": 1}
	h.hire(auth.Support).post("/v1/bookings/"+h.buy(order).ID+"/reseat", obj{"moves": obj{"A1": "A2"}}).refused(409, "unreserved_seating")
}

// wakeLog notes the workflows that are woken.
type wakeLog struct {
	deafTemporal
	woken *sync.Map
}

func (l wakeLog) SignalWithStartWorkflow(_ context.Context, id, _ string, _ any, _ temporal.StartWorkflowOptions, _ any, _ ...any) (temporal.WorkflowRun, error) {
	l.woken.Store(id, true)
	return nil, nil
}

func TestAShowMovesWithAllItsPartiesOrNotAtAll(t *testing.T) {
	t.Parallel()
	woken := &sync.Map{}
	h := furnish(newSite(t, func(parts *wiring.API) {
		parts.Office.Workflows = workflows.NewClient(wakeLog{woken: woken}, time.Minute, parts.PublicURL)
	}))
	h.patch("/v1/cinemas/"+h.cinema, obj{"booking_fee": 100, "booking_fee_refundable": false}).want(200)
	h.screen = h.addScreen("SSSSSS", "SSSSSS", "WSCC", "SSSSSS")
	show, small := h.schedule("2100-05-01 19:00").id(), h.addScreen("SSSS", "SWCC", "SS")
	path, manager := "/v1/shows/"+show+"/move", h.site.staff(grant(auth.Operator, h.cinema), grant(auth.Support, h.cinema))
	staying := h.Refund(h.sell(show, "A1", "A6"), "A6")
	wheelchair, couple := h.sell(show, "C1", "C2"), h.sell(show, "C3", "C4")
	crowd := h.sell(show, "D1", "D2", "D3", "D4", "D5", "D6")
	school := h.Place(h.Reserving(h.OrderFor(show, "B5", "B6"), time.Now().Add(48*time.Hour)))
	hold, lapsed := h.hold(show, "A5"), h.hold(show, "A2")
	exchange := h.Place(h.ExchangeFor(staying, show, "A1", "B4"))
	h.Lapse(lapsed)
	h.patch("/v1/shows/"+show, obj{"screen_id": small}).refused(409, "seats_taken")
	read := func() programme.MovePlan {
		return decode[programme.MovePlan](h.get(path + "?screen_id=" + small).want(200))
	}

	plan := read()
	require.Len(t, plan.Parties, 5)
	assert.Equal(t, []string{"A1"}, plan.Taken)
	assert.Equal(t, []string{"B1", "B2"}, plan.Parties[0].Suggested)
	assert.Equal(t, crowd.Total, plan.Parties[2].Refund)
	suggested := slices.Clone(plan.Taken)
	for _, party := range plan.Parties {
		suggested = append(suggested, party.Suggested...)
	}
	assert.Len(t, slices.Compact(slices.Sorted(slices.Values(suggested))), len(suggested))

	seats := func(b booking.Booking, seats ...string) obj { return obj{"booking_id": b.ID, "seats": seats} }
	refund := func(b booking.Booking) obj { return obj{"booking_id": b.ID, "refund": true} }
	move := func(more ...obj) obj {
		return obj{"screen_id": small, "version": plan.Version, "parties": append(more, seats(wheelchair, "b1", "b2"), seats(couple, "B3", "B4"), refund(crowd), refund(school))}
	}
	h.post(path, move(seats(hold, "A2"))).refused(403, "forbidden")
	manager.post(path, move()).refused(422, "party_unseated")
	manager.post(path, move(seats(hold, "A2", "A3"))).refused(422, "party_unseated")
	manager.post(path, move(seats(hold, "A1"))).refused(409, "seats_taken")
	manager.post(path, move(seats(hold, "B1"))).refused(409, "seats_taken")
	manager.post(path, move(seats(hold, "A2")), accept, "none").refused(409, "has_consequences")
	late := h.sell(show, "A4")
	manager.post(path, move(seats(hold, "A2"))).refused(409, "plan_outdated")
	require.Equal(t, h.screen, h.show(show)["screen_id"])
	require.Equal(t, booking.Confirmed, h.Read(crowd.ID).Status)

	plan = read()
	for range 2 {
		assert.Equal(t, small, manager.post(path, move(seats(hold, "A2")), "Idempotency-Key", "k").want(200).json()["screen_id"])
	}

	h.passesAudit()
	assert.Equal(t, []string{"A1", "A4", "B1", "B2", "B3", "B4"}, h.seatsIn(show, "sold"))
	assert.Equal(t, []string{"B2", "B1"}, h.Read(wheelchair.ID).Seats)
	assert.Equal(t, []string{"A2"}, h.Pay(h.Read(hold.ID)).LiveSeats())
	assert.Empty(t, h.Pay(h.Read(lapsed.ID)).Tickets)
	assert.Equal(t, int64(6600), h.AnswerRefunds(h.Read(crowd.ID), payment.RefundSucceeded).AmountRefunded)
	for _, b := range []booking.Booking{staying, wheelchair, couple, late} {
		assert.Equal(t, []string{"show_moved"}, h.toldOfChanges(b))
		assert.Zero(t, h.Read(b.ID).RefundTerms)
	}
	assert.Equal(t, []string{"seats_withdrawn"}, h.toldOfChanges(crowd))
	assert.Equal(t, []string{"reservation_made", "seats_withdrawn"}, h.toldOfChanges(school))
	for _, b := range []booking.Booking{crowd, school, exchange} {
		_, wasWoken := woken.Load("booking-" + b.ID)
		assert.True(t, wasWoken)
		assert.Equal(t, booking.Cancelled, h.Read(b.ID).Status)
	}
	assert.Contains(t, h.newestMessage(staying, "en"), "stay valid, for seat A1.")
	assert.Contains(t, h.newestMessage(couple, "en"), "Your seats have changed: B3, B4 instead of C3, C4.")
	assert.Contains(t, h.newestMessage(couple, "zh"), "由 C3、C4 调整为 B3、B4")
	assert.Contains(t, h.newestMessage(crowd, "en"), "with any booking fee. €66.00 comes back the way you paid")
	assert.Contains(t, h.newestMessage(crowd, "zh"), "€66.00 将原路退回")
	assert.Contains(t, h.newestMessage(school, "en"), "nothing to pay")
	h.passesAudit()
}
