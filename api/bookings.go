package api

import (
	"context"
	"net/http"
	"net/netip"
	"time"

	"github.com/danielgtaylor/huma/v2"
	"github.com/danielgtaylor/huma/v2/adapters/humagin"

	"github.com/usher/usher/internal/auth"
	"github.com/usher/usher/internal/base/page"
	"github.com/usher/usher/internal/payment"
	"github.com/usher/usher/internal/rules/booking"
	"github.com/usher/usher/internal/store"
)

// bookTimeout covers the waits for a turn, Temporal, the hold and the checkout.
const bookTimeout = 25 * time.Second

type bookInput struct {
	Key      string `header:"Idempotency-Key" maxLength:"255" doc:"The same key and body give the same booking."`
	Language string `header:"Accept-Language" doc:"The language of the booking's messages: English, Chinese or one that the cinema has added."`
	Body     newBooking

	from netip.Addr
}

// newBooking gives the schema its name in the OpenAPI document.
type newBooking booking.Request

type listBookingsInput struct {
	page.Request
	ShowID string `query:"show_id" maxLength:"64"`
	Status string `query:"status" enum:"held,confirmed,expired,cancelled"`
}

type switchPaymentInput struct {
	ID   string `path:"id" maxLength:"64"`
	Key  string `header:"Idempotency-Key" maxLength:"255" doc:"The same key and body give the same payment."`
	Body payment.Choice
}

// Resolve notes where the payer is, which some methods demand.
func (in *switchPaymentInput) Resolve(ctx huma.Context) []error {
	in.Body.PayerIP = humagin.Unwrap(ctx).ClientIP()
	return nil
}

type eventsInput struct {
	ID string `path:"id" maxLength:"64"`
	page.Request
}

type paymentProviders struct {
	Providers []string `json:"providers" doc:"The first is the default. There is none where only the counter sells."`
	PlayMoney bool     `json:"play_money" doc:"Nothing is charged, and tickets are not real."`
}

// screenBooking refuses a request that is sure to lose, as nearly all are on
// opening night. Huma would decode it twice and validate it first.
func (s *server) screenBooking(a arrival) error {
	var request booking.Request
	// A link may exchange the booking that it opens, and book nothing else.
	if refusal := refuseLink(a); refusal != nil {
		if readJSON(a.body, &request) == nil && request.Replaces != nil {
			return nil
		}
		return refusal
	}
	// A body that is large or broken is for Huma to judge.
	if len(a.body) > usualBody || readJSON(a.body, &request) != nil {
		return nil
	}
	return s.Office.Entrance.RefuseEarly(a.Request.Context(), a.caller, request, a.GetHeader(keyHeader))
}

func (s *server) bookingRoutes() {
	route(s, op{route: "GET /v1/payment-providers", id: "list-payment-providers", summary: "List the ways to pay", access: anyone},
		func(context.Context, *struct{}) (paymentProviders, error) {
			return paymentProviders{append([]string{}, s.Payments...), s.PlayMoney}, nil
		})

	route(s, op{route: "POST /v1/quotes", id: "quote", summary: "Price seats without holding them", access: anyone, namesSeats: true}, s.quote)

	route(s, op{route: "POST /v1/bookings", id: "create-booking", summary: "Hold seats and open a payment",
		access: customer, status: http.StatusCreated, timeout: bookTimeout, screen: s.screenBooking, namesSeats: true},
		func(ctx context.Context, in *bookInput) (booking.Booking, error) {
			in.Body.Address = s.limitedAddress(in.from)
			return guessing(ctx, s, in.from, hasCodes(in.Body.Selection), func() (booking.Booking, error) {
				return s.Office.Book(ctx, callerOf(ctx), booking.Request(in.Body), in.Key, s.MessageTexts.Choose(in.Language))
			})
		})

	route(s, op{route: "GET /v1/bookings", id: "list-bookings", summary: "List the caller's bookings, newest first", access: customer},
		func(ctx context.Context, in *listBookingsInput) (page.List[booking.Booking], error) {
			caller := callerOf(ctx)
			filter := store.CustomerFilter{CustomerID: caller.ID, BookingID: caller.OnlyBooking, ShowID: in.ShowID, Status: in.Status, CinemaIDs: caller.Key.CinemaIDs}
			filter.CashierAt, filter.CashierEverywhere = caller.Cinemas(auth.Cashier)
			return s.Store.CustomerBookings(ctx, filter, in.Request)
		})

	route(s, op{route: "GET /v1/bookings/{id}", id: "get-booking", summary: "Read a booking, or wait for it to change",
		access: customer, timeout: waitTimeout}, s.getBooking)

	route(s, op{route: "POST /v1/bookings/{id}/cancel", id: "cancel-booking", summary: "Give up an unpaid booking", access: customer},
		func(ctx context.Context, in *byID) (booking.Booking, error) {
			return s.Office.Cancel(ctx, callerOf(ctx), in.ID)
		})

	route(s, op{route: "POST /v1/bookings/{id}/refresh", id: "refresh-booking", summary: "Have the provider asked now",
		access: customer, status: http.StatusAccepted},
		func(ctx context.Context, in *byID) (booking.Booking, error) {
			return s.Office.Refresh(ctx, callerOf(ctx), in.ID)
		})

	route(s, op{route: "POST /v1/bookings/{id}/payments", id: "switch-payment", summary: "Pay another way",
		access: customer, status: http.StatusCreated, timeout: bookTimeout},
		func(ctx context.Context, in *switchPaymentInput) (booking.Booking, error) {
			return s.Office.SwitchPayment(ctx, callerOf(ctx), in.ID, in.Body, in.Key)
		})

	route(s, op{route: "GET /v1/bookings/{id}/events", id: "list-booking-events", summary: "List every change of a booking", access: customer},
		func(ctx context.Context, in *eventsInput) (page.List[store.Event], error) {
			b, err := s.Office.Booking(ctx, callerOf(ctx), in.ID)
			if err != nil {
				return page.List[store.Event]{}, err
			}
			return s.Store.Events(ctx, b.ID, callerOf(ctx).Can(b.Show.CinemaID, auth.Support), in.Request)
		})

	s.holdRoutes()
	s.cardSaleRoutes()
	s.refundRoutes()
	s.ticketImageRoute()
	s.calendarRoute()
	s.engine.POST("/webhooks/:provider", s.takeWebhook)
}
