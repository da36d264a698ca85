package workflows

import (
	"strings"
	"time"

	"go.temporal.io/sdk/temporal"
	"go.temporal.io/sdk/workflow"

	"github.com/usher/usher/internal/rules/booking"
	"github.com/usher/usher/internal/rules/schedule"
)

var (
	bookingStatus  = temporal.NewSearchAttributeKeyKeyword("BookingStatus")
	reference      = temporal.NewSearchAttributeKeyKeyword("Reference")
	cinemaID       = temporal.NewSearchAttributeKeyKeyword("CinemaId")
	showID         = temporal.NewSearchAttributeKeyKeyword("ShowId")
	customerID     = temporal.NewSearchAttributeKeyKeyword("CustomerId")
	needsAttention = temporal.NewSearchAttributeKeyBool("NeedsAttention")
	attentionCause = temporal.NewSearchAttributeKeyKeyword("AttentionCause")

	searchAttributes = []temporal.SearchAttributeKey{bookingStatus, reference, cinemaID, showID, customerID, needsAttention, attentionCause}
)

// maxCause is the longest keyword that Temporal's SQL visibility stores.
const maxCause = 255

func attributesOf(handle booking.Handle) temporal.SearchAttributes {
	return temporal.NewSearchAttributes(
		bookingStatus.ValueSet(string(handle.Status)), reference.ValueSet(handle.Reference), cinemaID.ValueSet(handle.CinemaID),
		showID.ValueSet(handle.ShowID), customerID.ValueSet(handle.CustomerID), needsAttention.ValueSet(false))
}

// linkTo is Markdown for a booking's page in the back office.
func linkTo(page string) string { return "[Open this booking in the back office](<" + page + ">)" }

// publishStatus tells support what the workflow is doing and, unless attention is empty, why it needs them.
func (b *bookingSaga) publishStatus(ctx workflow.Context, doing, attention string) {
	if attention != "" {
		doing = "**Needs attention:** " + booking.Text(attention) + "\n\n" + doing
	}
	if b.providerFailure != nil && b.providerFailure.Cause != attention {
		doing += "\n\nThe provider's last answer: " + booking.Text(b.providerFailure.Cause)
	}
	workflow.SetCurrentDetails(ctx, doing+"\n\n"+linkTo(b.Page))

	shown := workflow.GetTypedSearchAttributes(ctx)
	var updates []temporal.SearchAttributeUpdate
	if status, _ := shown.GetKeyword(bookingStatus); b.Status != "" && status != string(b.Status) {
		updates = append(updates, bookingStatus.ValueSet(string(b.Status)))
	}
	if known, _ := shown.GetKeyword(reference); b.Reference != "" && known != b.Reference {
		updates = append(updates, reference.ValueSet(b.Reference))
	}
	attention = strings.ToValidUTF8(attention[:min(len(attention), maxCause)], "")
	if cause, _ := shown.GetKeyword(attentionCause); cause != attention {
		update := attentionCause.ValueSet(attention)
		if attention == "" {
			update = attentionCause.ValueUnset()
		}
		updates = append(updates, update, needsAttention.ValueSet(attention != ""))
	}
	if len(updates) > 0 {
		// It fails only for a reserved name or an empty update.
		_ = workflow.UpsertTypedSearchAttributes(ctx, updates...)
	}
}

// waitingFor says what the saga waits for, and until when.
func (b *bookingSaga) waitingFor(ctx workflow.Context, pause time.Duration) string {
	if pause == 0 {
		return b.obstacle()
	}
	return b.obstacle() + " It looks again by " + booking.Text(atCinema(workflow.Now(ctx).Add(pause), b.TimeZone)) + "."
}

// atCinema writes a time as Progress.Deadline is written.
func atCinema(t time.Time, zoneName string) string {
	//workflowcheck:ignore The text is shown to support, and is no part of a history.
	zone, err := schedule.Zone(zoneName)
	if err != nil {
		zone = time.UTC
	}
	//workflowcheck:ignore
	return t.In(zone).Format(time.DateTime) + " " + zone.String()
}

// wording picks the text that is true of the booking.
func (b *bookingSaga) wording(ofSeats, ofCard string) string {
	if b.BuysCard {
		return ofCard
	}
	return ofSeats
}

func (b *bookingSaga) obstacle() string {
	until := b.wording("Seats are held until ", "The gift card can be paid for until ") + booking.Text(b.Deadline)
	switch {
	case b.Status == booking.Held && !b.timeUpAt.IsZero():
		return "The hold has ended. Waiting for the provider to say whether it was paid."
	case b.PaymentToOpen:
		return until + ". Waiting for the provider to open the payment."
	case b.Status == booking.Held:
		return until + ". Waiting for the customer to pay."
	case b.RefundToPay:
		return "Waiting for the provider to pay a refund."
	case b.PaymentToClose:
		return "Waiting for the provider to close a payment."
	case b.NoticeToRead:
		return "Waiting for the provider to answer about a callback."
	}
	return "Waiting for a person."
}
