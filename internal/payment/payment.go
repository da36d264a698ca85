// Package payment is what usher needs from a payment provider. The adapters
// live in the packages below it, and nothing above it knows one by name.
package payment

import (
	"context"
	"net/http"
	"strings"
	"time"
)

// Provider is one payment service. Every call may be repeated with the same input.
type Provider interface {
	// Accept gets a clean Choice before any seat is held. It refuses, with a
	// *problem.Error, a method, currency or amount that the provider can't take, and
	// otherwise returns the terms to store: defaults filled in, a login code exchanged.
	Accept(ctx context.Context, choice Choice, amount int64, currency string) (Terms, error)
	// Create opens the payment.
	Create(ctx context.Context, order Order) (Checkout, error)
	// Query reads the payment from the provider's books.
	Query(ctx context.Context, order Order) (State, error)
	// Close stops the payment and never refunds. It returns Closed, Paid,
	// NotFound, or Open or Processing when the payment can't be stopped yet.
	Close(ctx context.Context, order Order) (State, error)
	// Refund pays money back once for each Refund.ID, however late it is repeated.
	Refund(ctx context.Context, order Order, refund Refund) (RefundState, error)
	// QueryRefund reads a refund, with or without its Ref. Its only Final error
	// means that the provider has made none under this ID.
	QueryRefund(ctx context.Context, order Order, refund Refund) (RefundState, error)
	// ParseWebhook verifies a raw callback. Any error means that it is not the provider's.
	ParseWebhook(header http.Header, body []byte) (Notice, error)
}

// InPerson stands in a provider's place for money that a seller takes. No Provider has this name.
const InPerson = "counter"

// Choice is how a customer asks to pay.
type Choice struct {
	Provider  string `json:"provider,omitempty" maxLength:"32" doc:"One of the server's providers; by default the first. Staff may name counter."`
	Method    string `json:"method,omitempty" maxLength:"32" doc:"One of the provider's methods; by default its first."`
	ReturnURL string `json:"return_url,omitempty" maxLength:"2000" doc:"Where a hosted checkout sends the customer afterwards, with booking_id added to its query. Its origin must be allow-listed."`
	LoginCode string `json:"login_code,omitempty" maxLength:"256" doc:"The code from wx.login, for WeChat's jsapi method."`
	Reference string `json:"reference,omitempty" maxLength:"140" doc:"For a reservation paid by the counter's method transfer: what identifies it on the bank statement."`
	// PayerIP is the address that the request came from. It is no part of the request, which may be repeated from another.
	PayerIP string `json:"-"`
}

// Clean forgives letter case and stray spaces.
func (c Choice) Clean() Choice {
	c.Provider = strings.ToLower(strings.TrimSpace(c.Provider))
	c.Method = strings.ToLower(strings.TrimSpace(c.Method))
	c.ReturnURL, c.LoginCode = strings.TrimSpace(c.ReturnURL), strings.TrimSpace(c.LoginCode)
	return c
}

// Terms are an accepted Choice. They never change once stored.
type Terms struct {
	Method    string `json:"method"`
	ReturnURL string `json:"return_url,omitempty"`
	// Payer is the provider's id for the customer, where it needs one.
	Payer string `json:"payer,omitempty"`
	// App is the merchant's app that knows the Payer by that id, if it is not the usual one.
	App string `json:"app,omitempty"`
	// PayerIP is kept only for a method whose provider demands it.
	PayerIP string `json:"payer_ip,omitempty"`
	// Account is the cinema's payment account as it was when the payment was stored.
	Account string `json:"account,omitempty"`
	// Asked is a digest of the request to pay another way. A provider may fill in, drop or rewrite the other terms.
	Asked string `json:"asked,omitempty"`
}

// Sale says what a payment is for, and whose it is.
type Sale struct {
	BookingID  string `json:"booking_id"`
	Reference  string `json:"booking_reference"`
	CinemaID   string `json:"cinema_id"`
	CustomerID string `json:"customer_id"`
	// ExternalID is the chain's own id for the customer, if a key has named them.
	ExternalID string `json:"customer_external_id,omitempty"`
	Email      string `json:"customer_email,omitempty"`
}

// Order is a payment as committed before the provider first hears of it.
type Order struct {
	// ID is ours: 26 letters and digits.
	ID          string
	Amount      int64
	Currency    string
	Description string
	Terms       Terms
	CreatedAt   time.Time
	// ExpiresAt is the hold's deadline, or the end of a reservation's checkout.
	ExpiresAt time.Time
	// Ref is Checkout.Ref, or empty when no reply to Create was stored.
	Ref string
	// Transaction is State.Transaction, once paid.
	Transaction string
	// Sale is there only while the booking is held, which is when a payment can be opened.
	Sale *Sale
}

// Checkout is an opened payment.
type Checkout struct {
	Ref    string
	Action Action
	// RenewAt is set when the action stops working by itself. If the hold lasts that
	// long, Create is called again then, and its answer replaces this one.
	RenewAt time.Time
}

// Action is what the customer's device must do to pay.
type Action struct {
	Type   string            `json:"type" enum:"redirect,qr,wechat_jsapi,sdk"`
	URL    string            `json:"url,omitempty"`
	Params map[string]string `json:"params,omitempty"`
}

// Status is where a payment stands.
type Status string

// The statuses of a payment. NotFound is not Closed: a Create may be on its way.
const (
	Open       Status = "open"
	Processing Status = "processing"
	Paid       Status = "paid"
	Closed     Status = "closed"
	NotFound   Status = "not_found"
)

// State is a payment in the provider's books. All but Status is set only when Paid.
type State struct {
	Status   Status
	Amount   int64
	Currency string
	PaidAt   time.Time
	// Transaction is the provider's name for the money, as on the customer's statement.
	Transaction string
	Reversals   []Reversal
	// Refunds are those made under an id of usher's that have not failed.
	Refunds []Refund
	// HasUnlistedRefunds is for a provider that says that it has refunded, and not what.
	HasUnlistedRefunds bool
}

// Reversal is money taken back at the provider without usher asking, or a bank's question that may lead to that.
type Reversal struct {
	Ref string
	// Kind is "refund" or "dispute".
	Kind    string
	Amount  int64
	Outcome Outcome
}

// Outcome is where a reversal stands.
type Outcome string

// The outcomes of a reversal. A refund is Lost from the start.
const (
	// Inquiry is a bank's question, and Dismissed one that led to nothing. No money moves.
	Inquiry   Outcome = "inquiry"
	Dismissed Outcome = "dismissed"
	// Contested money is withheld until the dispute is Won or Lost.
	Contested Outcome = "contested"
	Won       Outcome = "won"
	Lost      Outcome = "lost"
)

// Taken reports whether the cinema is without the money.
func (o Outcome) Taken() bool { return o == Contested || o == Lost }

// Refund is money to pay back, in the order's currency.
type Refund struct {
	// ID is ours: 26 letters and digits. A failed refund is tried again under a new one.
	ID     string
	Amount int64
	// Ref is RefundState.Ref, once accepted.
	Ref string
	// PreviousAt is when the provider last accepted another refund of this payment, if it has.
	PreviousAt time.Time `db:"-"`
}

// RefundStatus is where a refund stands.
type RefundStatus string

// The statuses of a refund. RefundFailed means that no money went or will go
// under this id; RefundStuck that it may yet, once a person acts at the provider.
const (
	RefundPending   RefundStatus = "pending"
	RefundSucceeded RefundStatus = "succeeded"
	RefundFailed    RefundStatus = "failed"
	RefundStuck     RefundStatus = "stuck"
)

// RefundState is a refund in the provider's books.
type RefundState struct {
	Status RefundStatus
	Ref    string
	// Cause says why it failed or is stuck, in words for support, and Code is as in an Error.
	Cause, Code string
}

// Notice is a verified webhook. It only says where to look.
type Notice struct {
	// EventID is the same for every delivery of one event.
	EventID string
	// PaymentID (ours), Ref (a Checkout.Ref or State.Transaction) or RefundID
	// (ours) finds the payment. All are empty for an event that is of no interest.
	PaymentID, Ref, RefundID string
	// Account is the payment account that the event comes from, if the provider says.
	Account string
	// Claim is the Status, or with a RefundID the RefundStatus, that the event
	// announces, if any. It is never believed: it only spares a look when usher's
	// books already say the same. An event about a Reversal claims nothing.
	Claim string
}
