package api

import (
	"context"
	"net/http"
	"net/netip"

	"github.com/danielgtaylor/huma/v2"
	"github.com/danielgtaylor/huma/v2/adapters/humagin"

	"github.com/usher/usher/internal/door"
	"github.com/usher/usher/internal/payment"
	"github.com/usher/usher/internal/rules/bill"
	"github.com/usher/usher/internal/rules/booking"
	"github.com/usher/usher/internal/store"
)

type buyCardInput struct {
	ID       string `path:"id" maxLength:"64"`
	Key      string `header:"Idempotency-Key" maxLength:"255" doc:"The same key and body give the same purchase."`
	Language string `header:"Accept-Language" doc:"The language of the mail to the buyer and the recipient."`
	Body     giftCardPurchase

	from netip.Addr
}

type giftCardPurchase struct {
	booking.Gift
	Contact     booking.Contact  `json:"contact,omitzero" required:"false" doc:"The buyer's."`
	Payment     payment.Choice   `json:"payment,omitzero" required:"false"`
	GiftCards   []string         `json:"gift_cards,omitempty" maxItems:"10" doc:"Codes of other gift cards, which pay first."`
	Company     bill.Party       `json:"company,omitzero" required:"false" doc:"As in a booking."`
	Metadata    booking.Metadata `json:"metadata,omitempty" doc:"As in a booking."`
	AcceptTerms string           `json:"accept_terms,omitempty" maxLength:"64" doc:"As in a booking."`
}

// Resolve notes where the buyer is, for the limit on unpaid purchases and for the provider.
func (in *buyCardInput) Resolve(ctx huma.Context) []error {
	in.from = clientNetwork(humagin.Unwrap(ctx)).Addr()
	in.Body.Payment.PayerIP = humagin.Unwrap(ctx).ClientIP()
	return nil
}

type printableCode struct {
	store.BoughtCode
	QR []byte `json:"qr_png" doc:"The code as an image."`
}

func (s *server) cardSaleRoutes() {
	route(s, op{route: "POST /v1/cinemas/{id}/gift-card-purchases", id: "buy-gift-card", summary: "Buy a gift card, as a booking with no show",
		access: customer, status: http.StatusCreated, timeout: bookTimeout, screen: refuseLink, refuses: refusals{
			403: "booking_link_only", 404: "booking_not_found", 409: "gift_cards_not_sold hold_limit terms_changed insufficient_balance price_changed",
			422: "amount_not_offered terms_not_accepted invalid_email invalid_phone invalid_company", 429: "address_hold_limit", 503: "hold_timed_out overloaded",
		}},
		func(ctx context.Context, in *buyCardInput) (booking.Booking, error) {
			request := booking.Request{
				Card: &booking.CardOrder{CinemaID: in.ID, Gift: in.Body.Gift}, Contact: in.Body.Contact, Payment: in.Body.Payment,
				Company: in.Body.Company, Metadata: in.Body.Metadata, AcceptTerms: in.Body.AcceptTerms, Address: s.limitedAddress(in.from),
			}
			request.GiftCards = in.Body.GiftCards
			return guessing(ctx, s, in.from, len(request.GiftCards) > 0, func() (booking.Booking, error) {
				return s.Office.Book(ctx, callerOf(ctx), request, in.Key, s.MessageTexts.Choose(in.Language))
			})
		})

	// No reply is kept, so no code is stored. After a lost one, the caller asks for another.
	route(s, op{route: "POST /v1/bookings/{id}/gift-card-codes", id: "show-bought-code", summary: "Make one more code for a bought gift card",
		access: customer, status: http.StatusCreated, repeatable: true, refuses: refusals{
			409: "no_gift_card not_paid already_refunded gift_card_replaced code_not_shown too_many_codes",
		}},
		func(ctx context.Context, in *byID) (shown printableCode, err error) {
			if shown.BoughtCode, err = s.Office.ShowCardCode(ctx, callerOf(ctx), in.ID); err == nil {
				shown.QR, err = door.QR(shown.Code)
			}
			return shown, err
		})
}
