package e2e

import (
	"encoding/json"
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/usher/usher/internal/base/page"
	"github.com/usher/usher/internal/notify"
	"github.com/usher/usher/internal/rules/booking"
	"github.com/usher/usher/internal/support"
	"github.com/usher/usher/internal/test/stack"
)

// laterShow is on the same screen, so many days from now.
func (c *cinema) laterShow(days int, price int64) string {
	c.t.Helper()
	id, err := c.Admin.Create(c.t.Context(), "/v1/shows", stack.JSON{
		"movie_id": c.show.MovieID, "screen_id": c.show.ScreenID, "base_price": price, "starts_at": time.Now().AddDate(0, 0, days).Truncate(time.Minute),
	})
	require.NoError(c.t, err)
	return id
}

func inPlaceOf(old order, showID string, seats ...string) stack.JSON {
	return stack.JSON{"show_id": showID, "seats": seats, "replaces": stack.JSON{"booking_id": old.ID}}
}

// exchange sends its request twice, as after a lost reply.
func (c *cinema) exchange(by stack.Client, old order, request stack.JSON) order {
	c.t.Helper()
	var first, again booking.Booking
	require.NoError(c.t, by.Do(c.t.Context(), "POST", "/v1/bookings", request, &first, "Idempotency-Key", old.ID))
	require.NoError(c.t, by.Do(c.t.Context(), "POST", "/v1/bookings", request, &again, "Idempotency-Key", old.ID))
	require.Equal(c.t, first.ID, again.ID)
	return order{first, old.customer}
}

// told is the text of each message of a kind about a booking.
func (c *cinema) told(t require.TestingT, o order, kind string) (texts []string) {
	var inbox page.List[notify.Message]
	require.NoError(t, o.customer.Do(c.t.Context(), "GET", "/v1/messages", nil, &inbox))
	for _, m := range inbox.Items {
		if m.Booking.ID == o.ID && m.Kind == kind {
			texts = append(texts, m.Text)
		}
	}
	return texts
}

func TestExchangedTicketsAreRefundedToThePaymentsThatBoughtThem(t *testing.T) {
	t.Parallel()
	c := startCinema(t)
	first, cheaper, dearer := c.bookAndPay("A1", "A2"), c.laterShow(3, stack.SeatPrice-500), c.laterShow(4, stack.SeatPrice)
	var quote struct {
		AmountDue int64 `json:"amount_due"`
		Exchange  booking.ExchangeQuote
	}
	refusal(t, c.guest().Do(t.Context(), "POST", "/v1/quotes", inPlaceOf(first, cheaper, "B1"), nil), http.StatusNotFound)
	refusal(t, c.guest().Do(t.Context(), "POST", "/v1/bookings", inPlaceOf(first, cheaper, "B1"), nil), http.StatusNotFound)
	require.NoError(t, first.customer.Do(t.Context(), "POST", "/v1/quotes", inPlaceOf(first, cheaper, "B1", "B2"), &quote))
	require.Equal(t, []int64{0, 1000}, []int64{quote.AmountDue, quote.Exchange.Refund})

	second := c.exchange(first.customer, first, inPlaceOf(first, cheaper, "B1", "B2"))
	c.waitForRefund(first, 1000)
	support := c.desk()
	support.recordAtEnd("exchanged for less", workflowOf(second))
	require.Contains(t, c.told(t, second, "booking_confirmed")[0], first.Reference+" for A1, A2 are no longer valid. The difference of CN¥10.00 goes back")
	require.Empty(t, c.told(t, first, "booking_refunded"))

	third := c.exchange(first.customer, second, inPlaceOf(second, dearer, "C1", "C2"))
	third = c.waitUntil(third, "a payment", func(b booking.Booking) bool { return b.Payment != nil })
	c.pay(third)
	c.waitFor(third, booking.Confirmed)
	support.recordAtEnd("exchanged for more", workflowOf(third))
	require.NoError(t, c.Admin.Do(t.Context(), "POST", "/v1/shows/"+dearer+"/cancel", stack.JSON{}, nil))

	c.waitUntil(third, "the refund", func(b booking.Booking) bool { return b.AmountRefunded == first.Total })
	require.Equal(t, []int64{first.Total, 1000}, []int64{c.books(first).Refunded, c.books(third).Refunded})
	c.eventually(func(t *assert.CollectT) {
		require.Contains(t, strings.Join(c.told(t, third, "booking_refunded"), " "), "refunded CN¥80.00 for booking "+third.Reference)
	})
	support.recordAtEnd("refunded to two payments", workflowOf(third))
}

func TestAMailedLinkExchangesItsBookingAndBooksNothingElse(t *testing.T) {
	t.Parallel()
	c := startCinema(t)
	old := c.bookAndPay("A1", "A2")
	var issued struct{ URL string }
	require.NoError(t, c.Admin.Do(t.Context(), "POST", "/v1/bookings/"+old.ID+"/link", nil, &issued))
	_, token, _ := strings.Cut(issued.URL, "#token=")
	link := stack.Client{URL: c.Admin.URL, Token: token}

	require.NoError(t, c.Admin.Do(t.Context(), "PUT", "/v1/shows/"+c.show.ID+"/waiting-room", stack.JSON{"admit_per_minute": 1, "max_active": 1}, nil))
	body, err := json.Marshal(inPlaceOf(old, c.show.ID, "A2", "A3", "A4"))
	require.NoError(t, err)
	asLongAsAGroups := "\ufeff" + string(body) + strings.Repeat(" ", 5000)
	more := link.Do(t.Context(), "POST", "/v1/bookings", []byte(asLongAsAGroups), nil)
	require.Equal(t, "not_admitted", refusal(t, more, http.StatusForbidden).Code)

	request := inPlaceOf(old, c.show.ID, "A2", "A3")
	request["contact"] = stack.JSON{"email": "elsewhere@example.com"}
	next := c.exchange(link, old, request)

	require.Equal(t, []string{"A2", "A3"}, c.seats().Sold)
	require.Empty(t, next.Contact.Email)
	atDoor := c.Admin.Do(t.Context(), "POST", "/v1/check-ins", stack.JSON{"code": old.Tickets[0].Code}, nil)
	require.Contains(t, refusal(t, atDoor, http.StatusConflict).Body, `"reason":"exchanged"`)
	_, err = link.Book(t.Context(), "", c.show.ID, "B1")
	require.Equal(t, "booking_link_only", refusal(t, err, http.StatusForbidden).Code)
	_, err = link.Booking(t.Context(), c.exchange(old.customer, next, inPlaceOf(next, c.show.ID, "D1", "D2")).ID)
	refusal(t, err, http.StatusNotFound)
}

func TestStaffExchangeAnOnlineBookingAtTheCounter(t *testing.T) {
	t.Parallel()
	c := startCinema(t)
	old := c.bookAndPay("A1")
	require.NoError(t, c.Admin.Do(t.Context(), "PATCH", "/v1/bookings/"+old.ID+"/contact", stack.JSON{"phone": "+8613800138000"}, nil))
	require.NoError(t, c.Admin.Do(t.Context(), "PATCH", "/v1/cinemas/"+c.show.CinemaID, stack.JSON{"last_exchange_minutes": 10_000}, nil))
	request := inPlaceOf(old, c.laterShow(3, stack.SeatPrice+700), "A1")
	require.Equal(t, "exchange_closed", refusal(t, old.customer.Do(t.Context(), "POST", "/v1/bookings", request, nil), http.StatusConflict).Code)

	request["payment"] = stack.JSON{"provider": "counter", "method": "cash"}
	dearer := c.read(c.exchange(c.Admin, old, request))
	require.Equal(t, []any{booking.Confirmed, int64(700), "+8613800138000"}, []any{dearer.Status, dearer.AmountDue, dearer.Contact.Phone})

	// Its refund goes to two payments, and the next booking's staff page has both.
	last := c.exchange(c.Admin, dearer, inPlaceOf(dearer, dearer.ShowID, "A2"))
	require.NoError(t, c.Admin.Do(t.Context(), "POST", "/v1/shows/"+last.ShowID+"/cancel", stack.JSON{}, nil))
	last = c.waitUntil(last, "the provider's part", func(b booking.Booking) bool { return b.AmountRefunded == old.Total })
	require.Regexp(t, `CN¥45.00 will be refunded the way you paid.* a further CN¥7.00 at the box office`, c.told(t, last, "show_cancelled")[0])
	var details support.BookingDetails
	require.NoError(t, c.Admin.Do(t.Context(), "GET", "/v1/bookings/"+last.ID+"/details", nil, &details))
	require.Len(t, details.Refunds, 2)
	require.Len(t, details.Attention, 1)
	require.NoError(t, c.Admin.Do(t.Context(), "POST", "/v1/bookings/"+last.ID+"/refunds/"+last.Refunds[0].ID+"/settle", nil, nil))
	require.Zero(t, c.read(last).AmountOwed)

	require.NoError(t, c.Admin.Do(t.Context(), "DELETE", "/v1/bookings/"+last.ID+"/contact", nil, nil))
	require.Empty(t, c.read(old).Contact.Phone)
}
