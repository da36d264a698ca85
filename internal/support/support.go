// Package support is what staff need to help a customer: finding a booking,
// mending its contact, and seeing what happened and what needs a person.
package support

import (
	"net/url"

	"github.com/jackc/pgx/v5/pgxpool"

	"github.com/usher/usher/internal/rules/booking"
)

// Desk answers for the cinemas where its caller has the support role.
type Desk struct {
	pool      *pgxpool.Pool
	workflows string
}

// New returns a desk whose links lead to a namespace in Temporal UI. Without a
// temporalUIURL they are empty.
func New(pool *pgxpool.Pool, temporalUIURL, namespace string) *Desk {
	d := &Desk{pool: pool}
	if temporalUIURL != "" {
		d.workflows = temporalUIURL + "/namespaces/" + url.PathEscape(namespace) + "/workflows/"
	}
	return d
}

// workflowURL names no run, so Temporal UI opens the latest.
func (d *Desk) workflowURL(bookingID string) string {
	if d.workflows == "" || bookingID == "" {
		return ""
	}
	return d.workflows + booking.WorkflowID(bookingID)
}
