package support

import (
	"cmp"
	"context"
	"time"

	"github.com/usher/usher/internal/auth"
	"github.com/usher/usher/internal/base/db"
	"github.com/usher/usher/internal/base/page"
	"github.com/usher/usher/internal/rules/seating"
)

// ShowEvent is a change to a show, and who made it.
type ShowEvent struct {
	ID        int64         `json:"-"`
	At        time.Time     `json:"at"`
	Type      string        `json:"type" enum:"show.cancelled,show.paused,show.resumed,show.moved,show.repriced"`
	Source    string        `json:"source" doc:"What was behind the change, as in a booking's events."`
	ActorID   *string       `json:"actor_id"`
	ActorName string        `json:"actor_name,omitempty"`
	Data      ShowEventData `json:"data"`
}

// ShowEventData has the members that belong to its event's type.
type ShowEventData struct {
	Reason       string    `json:"reason,omitempty"`
	OldStartsAt  time.Time `json:"old_starts_at,omitzero"`
	StartsAt     time.Time `json:"starts_at,omitzero"`
	OldScreenID  string    `json:"old_screen_id,omitempty"`
	ScreenID     string    `json:"screen_id,omitempty"`
	OldScreen    string    `json:"old_screen,omitempty"`
	Screen       string    `json:"screen,omitempty"`
	OldBasePrice *int64    `json:"old_base_price,omitempty"`
	BasePrice    *int64    `json:"base_price,omitempty"`
}

// ShowEvents lists who cancelled, paused, moved or repriced a show, oldest first.
func (d *Desk) ShowEvents(ctx context.Context, caller auth.Caller, showID string, paging page.Request) (none page.List[ShowEvent], err error) {
	var after int64
	if err := paging.After(&after); err != nil {
		return none, err
	}
	if err := d.requireAtShow(ctx, caller, showID, auth.Operator, auth.Support); err != nil {
		return none, err
	}
	events, err := db.All[ShowEvent](ctx, d.pool, `
		SELECT id, at, type, source, actor_id, actor_name(actor_id), data || jsonb_build_object(
		           'old_screen', (SELECT name FROM screens WHERE id = data->>'old_screen_id'),
		           'screen', (SELECT name FROM screens WHERE id = data->>'screen_id')) AS data
		FROM events WHERE show_id = $1 AND type LIKE 'show.%' AND type NOT IN ('show.created', 'show.updated', 'show.deleted')
		AND id > $2 ORDER BY id LIMIT $3`, showID, after, paging.Limit+1)
	return page.Of(paging, events, func(e ShowEvent) []any { return []any{e.ID} }), err
}

// SeatEvent is a change to a seat or to a ticket for it.
type SeatEvent struct {
	ID          int64     `json:"-"`
	At          time.Time `json:"at"`
	Type        string    `json:"type" enum:"seat.held,seat.lapsed,seat.sold,seat.available,seat.blocked,ticket.valid,ticket.used,ticket.void"`
	BookingID   *string   `json:"booking_id"`
	Reference   *string   `json:"reference"`
	Source      string    `json:"source" doc:"What was behind the change, as in a booking's events."`
	ActorID     *string   `json:"actor_id"`
	ActorName   string    `json:"actor_name,omitempty"`
	WorkflowURL string    `json:"workflow_url,omitempty" db:"-" doc:"The booking's workflow in Temporal UI."`
}

// SeatHistory lists what happened to one seat of one show, oldest first.
func (d *Desk) SeatHistory(ctx context.Context, caller auth.Caller, showID, typedSeat string, paging page.Request) (page.List[SeatEvent], error) {
	var none page.List[SeatEvent]
	var after int64
	if err := paging.After(&after); err != nil {
		return none, err
	}
	if err := d.requireAtShow(ctx, caller, showID, auth.Support); err != nil {
		return none, err
	}
	// A seat that an edit has taken out of the plan still has its past.
	found, err := db.One[struct{ Seat string }](ctx, d.pool, "seat", `
		SELECT seat FROM show_seats WHERE show_id = $1 AND seat = $2
		UNION ALL SELECT seat FROM events WHERE show_id = $1 AND seat = $2 LIMIT 1`, showID, seating.CleanID(typedSeat))
	if err != nil {
		return none, err
	}
	events, err := db.All[SeatEvent](ctx, d.pool, `
		SELECT e.id, e.at, e.type, e.booking_id, b.reference, e.source, e.actor_id, actor_name(e.actor_id)
		FROM events e LEFT JOIN bookings b ON b.id = e.booking_id
		WHERE e.show_id = $1 AND e.seat = $2 AND e.id > $3 ORDER BY e.id LIMIT $4`, showID, found.Seat, after, paging.Limit+1)
	for i, event := range events {
		if event.BookingID != nil {
			events[i].WorkflowURL = d.workflowURL(*event.BookingID)
		}
	}
	return page.Of(paging, events, func(e SeatEvent) []any { return []any{e.ID} }), err
}

// requireAtShow asks for one of the roles at the cinema of a show.
func (d *Desk) requireAtShow(ctx context.Context, caller auth.Caller, showID string, roles ...auth.Role) error {
	show, err := db.One[struct{ CinemaID string }](ctx, d.pool, "show", `SELECT cinema_id FROM shows WHERE id = $1`, showID)
	return cmp.Or(err, caller.Require(show.CinemaID, roles...))
}
