package boxoffice

import (
	"cmp"
	"context"
	"errors"
	"maps"
	"net/http"
	"slices"
	"strings"
	"time"

	"github.com/usher/usher/internal/auth"
	"github.com/usher/usher/internal/base/feed"
	"github.com/usher/usher/internal/base/problem"
	"github.com/usher/usher/internal/installation"
	"github.com/usher/usher/internal/payment"
	"github.com/usher/usher/internal/rules/booking"
	"github.com/usher/usher/internal/store"
)

// checkoutTimeout is how long a reply waits for the provider's checkout.
const checkoutTimeout = 2 * time.Second

var errCounterOnly = problem.Invalid("unknown_provider", "payment.provider", "Tickets are sold at the counter only.")

// choose checks what needs no provider's word, and fills in the defaults.
func (o *Office) choose(choice payment.Choice, bookingID string) (provider string, terms payment.Terms, err error) {
	provider = cmp.Or(choice.Provider, o.DefaultProvider)
	if provider == payment.InPerson {
		terms.Method = cmp.Or(choice.Method, booking.Tenders[0])
		if !slices.Contains(booking.Tenders, terms.Method) {
			err = problem.Invalid("unknown_payment_method", "payment.method", "The counter takes %s.", strings.Join(booking.Tenders, ", "))
		}
		return provider, terms, err
	}
	if len(o.Providers) == 0 {
		return "", terms, errCounterOnly
	}
	if o.Providers[provider] == nil {
		return "", terms, problem.Invalid("unknown_provider", "payment.provider", "This server takes payments through %s.",
			strings.Join(slices.Sorted(maps.Keys(o.Providers)), ", "))
	}
	terms.ReturnURL = o.PublicURL + "/bookings/" + bookingID
	if choice.ReturnURL != "" {
		terms.ReturnURL = naming(bookingID, choice.ReturnURL)
	}
	if auth.Origin(terms.ReturnURL) != auth.Origin(o.PublicURL) && !auth.IsAllowed(terms.ReturnURL, o.Origins) {
		err = problem.Invalid("return_url_not_allowed", "payment.return_url", "return_url must be an address at this server or at one of its --origins.")
	}
	return provider, terms, err
}

func (o *Office) accept(ctx context.Context, provider string, choice payment.Choice, terms payment.Terms, amount int64, currency string) (payment.Terms, error) {
	choice.ReturnURL = terms.ReturnURL
	return o.Providers[provider].Accept(ctx, choice, amount, currency)
}

// awaitCheckout gives the provider a moment to open a held booking's payment, and then reads the booking.
func (o *Office) awaitCheckout(ctx context.Context, caller auth.Caller, id string, changed <-chan struct{}) (booking.Booking, error) {
	opened := func() (bool, error) {
		opening, err := o.Store.IsOpeningPayment(ctx, id)
		return !opening, err
	}
	done, err := opened()
	if !done {
		err = await(ctx, changed, checkoutTimeout, opened)
	}
	if err != nil {
		return booking.Booking{}, err
	}
	return o.Booking(ctx, caller, id)
}

// SwitchPayment opens another way to pay for a held booking. Once it is open, the workflow closes the old one.
// For a seller's hold, or a reservation that is paid at the counter, it records the tender.
func (o *Office) SwitchPayment(ctx context.Context, caller auth.Caller, id string, choice payment.Choice, key string) (booking.Booking, error) {
	changed, stop := o.Feed.Watch(feed.Booking, id)
	defer stop()
	choice = choice.Clean()
	b, err := o.change(ctx, caller, id, func(b booking.Booking) error {
		if b.Reservation != nil && choice.Provider == payment.InPerson {
			return o.payReservation(ctx, caller, b, choice, key)
		} else if b.SellerID != "" && b.Reservation == nil {
			return o.recordTender(ctx, caller, b, choice)
		}
		provider, terms, err := o.choose(choice, id)
		if err != nil {
			return err
		}
		if provider == payment.InPerson {
			return problem.Invalid("unknown_provider", "provider", "The counter makes its own bookings: cancel this one first.")
		}
		// A repeat must not reach the provider: a login code works only once.
		earlier, err := o.Store.Payments(ctx, id)
		if err != nil {
			return err
		}
		paymentID, asked := idFor(key, "payment", id), booking.Digest(choice.Method, choice.ReturnURL)
		if repeated, err := store.Repeats(earlier, paymentID, provider, asked); repeated {
			return cmp.Or(err, errDoneBefore)
		}
		if terms, err = o.accept(ctx, provider, choice, terms, b.AmountDue, b.Currency); err != nil {
			return err
		}
		terms.Asked = asked
		return o.Store.SwitchPayment(ctx, id, paymentID, provider, terms)
	})
	if refusal, ok := errors.AsType[*problem.Error](err); ok {
		// Here the choice is the whole body.
		renamed := *refusal
		renamed.Field = strings.TrimPrefix(refusal.Field, "payment.")
		return b, &renamed
	} else if err != nil {
		return b, err
	}
	return o.awaitCheckout(ctx, caller, id, changed)
}

// Refresh has the workflow ask the provider now, unless it was just asked to.
// For support that includes a paid payment, whose dispute may have gone unannounced.
func (o *Office) Refresh(ctx context.Context, caller auth.Caller, id string) (booking.Booking, error) {
	b, err := o.Booking(ctx, caller, id)
	if err != nil {
		return b, err
	}
	if saved, err := o.Store.SaveRefresh(ctx, id, store.Refresh{PaidToo: isSupport(caller, b)}); !saved {
		return b, err
	}
	return b, o.wake(ctx, id, o.Workflows.SignalPayment)
}

// answerTimeout is how long a request waits for the workflow to ask the provider.
const answerTimeout = 6 * time.Second

// askProvider returns once the booking's workflow has followed what the provider says now.
func (o *Office) askProvider(ctx context.Context, id string) error {
	changed, stop := o.Feed.Watch(feed.Booking, id)
	defer stop()
	if saved, err := o.Store.SaveRefresh(ctx, id, store.Refresh{Always: true}); !saved {
		return err
	}
	if err := o.wake(ctx, id, o.Workflows.SignalPayment); err != nil {
		return err
	}
	var progress booking.Progress
	err := await(ctx, changed, answerTimeout, func() (_ bool, err error) {
		progress, err = o.Store.Progress(ctx, id)
		return !progress.NoticeToRead, err
	})
	if err == nil && progress.NoticeToRead {
		return problem.Unavailable("provider_unavailable", "The provider has not said whether this booking is paid, so it stays. Try again, or let the hold run out.")
	}
	return err
}

// ClosePayment has support give up on a payment that its provider can't be asked about.
func (o *Office) ClosePayment(ctx context.Context, caller auth.Caller, id, paymentID string) (booking.Booking, error) {
	return o.change(ctx, caller, id, asSupport(caller, func() error { return o.Store.ClosePaymentByHand(ctx, id, paymentID) }))
}

// TakeWebhook verifies a provider's callback, stores it and signals the workflow.
// When the signal fails the provider is told to try again; the reconciler will too.
func (o *Office) TakeWebhook(ctx context.Context, provider string, header http.Header, body []byte) error {
	if o.Providers[provider] == nil {
		return problem.NotFound("provider")
	}
	notice, err := o.Providers[provider].ParseWebhook(header, body)
	if err != nil {
		return problem.New(problem.KindUnauthenticated, "invalid_signature", "The callback could not be verified as %s's.", provider)
	}
	id, err := o.Store.SaveWebhook(ctx, provider, notice)
	if err != nil {
		return err
	}
	if id == "" {
		return installation.NoteWebhook(ctx, o.Programme.Pool, provider, o.Providers[provider], notice)
	}
	return o.wake(ctx, id, o.Workflows.SignalPayment)
}
