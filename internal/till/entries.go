package till

import (
	"context"
	"time"

	"github.com/usher/usher/internal/auth"
	"github.com/usher/usher/internal/base/db"
	"github.com/usher/usher/internal/base/page"
)

// Entry is one sale, pay-out or movement of a shift.
type Entry struct {
	ID        string    `json:"id" doc:"That of the payment, the refund or the movement."`
	Kind      string    `json:"kind" enum:"sale,pay_out,movement"`
	Tender    string    `json:"tender" enum:"cash,card,complimentary,transfer"`
	Amount    int64     `json:"amount" doc:"Negative for money that went out."`
	At        time.Time `json:"at"`
	By        string    `json:"by" doc:"The name of whoever handled the money."`
	BookingID string    `json:"booking_id,omitempty"`
	Reference string    `json:"reference,omitempty" doc:"That booking's."`
	Reason    string    `json:"reason,omitempty" doc:"A movement's."`
}

const selectEntries = `
	SELECT e.id, e.kind, e.tender, e.amount, e.at, actor_name(e.made_by) AS by, e.reason,
	       coalesce(b.id, '') AS booking_id, coalesce(b.reference, '') AS reference
	FROM shift_entries e LEFT JOIN bookings b ON b.id = e.booking_id WHERE e.shift_id = $1 `

// Entries lists a shift's entries, the latest first. They carry no running sum, so that a count stays blind.
func (t Tills) Entries(ctx context.Context, by auth.Caller, id string, paging page.Request) (page.List[Entry], error) {
	if err := requireVisible(ctx, t.Pool, by, id); err != nil {
		return page.List[Entry]{}, err
	}
	var before *time.Time
	var beforeID string
	if err := paging.After(&before, &beforeID); err != nil {
		return page.List[Entry]{}, err
	}
	entries, err := db.All[Entry](ctx, t.Pool, selectEntries+`
		AND (e.at, e.id) < (coalesce($2::timestamptz, 'infinity'), $3) ORDER BY e.at DESC, e.id DESC LIMIT $4`, id, before, beforeID, paging.Limit+1)
	return page.Of(paging, entries, func(e Entry) []any { return []any{e.At, e.ID} }), err
}
