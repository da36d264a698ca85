package booking

import (
	"fmt"
	"regexp"
	"strings"
	"time"

	"github.com/usher/usher/internal/rules/seating"
)

// Statuses that only a workflow shows: there is no booking yet, or never will be.
const (
	Requested Status = "requested"
	Refused   Status = "refused"
)

// Progress is what the database says is left to do for a booking. Every step of
// its workflow returns one, so this is stored in histories: only add to it.
type Progress struct {
	Status    Status
	Reference string `json:",omitempty"`
	// Remaining is the time to the hold's deadline, by the database's clock.
	Remaining time.Duration `json:",omitempty"`
	// Deadline is that instant in the cinema's time, for people to read.
	Deadline string `json:",omitempty"`
	// TimeZone is the cinema's.
	TimeZone string `json:",omitempty"`

	// Crowded says that so many holds are open that this one should poll less.
	Crowded bool `json:",omitempty" db:"-"`

	// PaymentToOpen says that the current payment has no checkout that works.
	PaymentToOpen bool `json:",omitempty"`
	// RenewCheckoutIn is set when its checkout will stop working before the deadline.
	RenewCheckoutIn time.Duration `json:",omitempty"`
	// PaymentToClose says that a payment that is no longer wanted could still be paid.
	PaymentToClose bool `json:",omitempty"`
	RefundToPay    bool `json:",omitempty"`
	// NoticeToRead says that a webhook or a refresh has not been followed up.
	NoticeToRead bool `json:",omitempty"`

	// Reserved says that it is held for an organiser, who may take weeks to pay.
	Reserved       bool          `json:",omitempty"`
	ReminderToSend bool          `json:",omitempty"`
	RemindIn       time.Duration `json:",omitempty"`
	// CheckoutOpen says that the organiser has begun to pay, which they can until CheckoutEndsIn.
	CheckoutOpen   bool          `json:",omitempty"`
	CheckoutEndsIn time.Duration `json:",omitempty"`

	// Attention is why a person is needed.
	Attention string `json:",omitempty"`
	// Messages are those not yet delivered.
	Messages []string `json:",omitempty"`

	// OwedElsewhere has the parts of an exchange's refunds that have yet to be sent, by their keys. Each goes
	// back to the payment of an earlier booking, whose workflow is among the Payers.
	OwedElsewhere map[string]string `json:",omitempty"`
	Payers        []Handle          `json:",omitempty" db:"-"`
}

// NeedsProvider reports whether a provider must be called again soon.
func (p Progress) NeedsProvider() bool {
	return p.PaymentToOpen || p.PaymentToClose || p.RefundToPay || p.NoticeToRead
}

// Handle is what it takes to start a booking's workflow so that support can find it.
type Handle struct {
	ID         string
	Reference  string
	CinemaID   string
	ShowID     string
	CustomerID string
	Status     Status
	Summary    string `db:"-"`
	Hold       time.Duration
}

var markdown = regexp.MustCompile("[\\\\`*_~<>&#\\[\\]]")

// Text escapes words for Temporal UI, which reads summaries and details as Markdown.
func Text(words string) string { return markdown.ReplaceAllString(words, `\$0`) }

// Describe names a booking in one line, short enough for Temporal's 400 bytes.
// startsAt is in the cinema's zone. Providers show it to customers, so it is in no language.
func Describe(movie, screen string, startsAt time.Time, seats []string) string {
	what := strings.Join(seats, ", ")
	if seating.ArePlaces(seats) || len(seats) > PartySeats {
		what = fmt.Sprintf("× %d", len(seats))
	}
	return fmt.Sprintf("%s · %s · %s · %s",
		shorten(movie, 120), shorten(screen, 40), startsAt.Format("2006-01-02 15:04"), shorten(what, 100))
}

// DescribeGiftCard is Describe for the purchase of a gift card.
func DescribeGiftCard(cinema string) string { return GiftCardTitle + " · " + shorten(cinema, 120) }

// shorten keeps words within a number of bytes once they are escaped as Markdown and then as JSON.
func shorten(words string, room int) string {
	words = strings.Join(strings.Fields(words), " ")
	for at, r := range words {
		room -= len(string(r))
		if r < ' ' || r == '"' || markdown.MatchString(string(r)) {
			room -= 7
		}
		if room < 0 {
			return words[:at] + "…"
		}
	}
	return words
}
