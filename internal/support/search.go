package support

import (
	"context"
	"regexp"
	"strings"
	"time"

	"github.com/jackc/pgx/v5"
	"golang.org/x/text/width"

	"github.com/usher/usher/internal/base/db"
	"github.com/usher/usher/internal/base/page"
	"github.com/usher/usher/internal/base/tidy"
	"github.com/usher/usher/internal/rules/booking"
	"github.com/usher/usher/internal/rules/schedule"
)

// Filter narrows a list of bookings. A zero field leaves it as it is.
type Filter struct {
	// Cinemas is nil for all of them.
	Cinemas     []string
	CounterOnly bool
	ShowID      string
	Status      booking.Status
	// ShowDay and BookedOn are business days, at midnight UTC.
	ShowDay, BookedOn time.Time
	// Search is whatever a customer can quote, as it was typed.
	Search string
	// ExternalID is the chain's own id of the customer.
	ExternalID string
}

// BookingSummary is a booking as one line of a list.
type BookingSummary struct {
	ID             string          `json:"id"`
	Reference      string          `json:"reference"`
	Status         booking.Status  `json:"status" enum:"held,confirmed,expired,cancelled"`
	EndedReason    *booking.Reason `json:"ended_reason" enum:"timeout,customer,staff,payment_failed,refunded,show_cancelled,exchanged"`
	Channel        booking.Channel `json:"channel" enum:"online,counter"`
	Contact        booking.Contact `json:"contact"`
	Seats          []string        `json:"seats"`
	Total          int64           `json:"total"`
	Currency       string          `json:"currency"`
	CreatedAt      time.Time       `json:"created_at"`
	ShowID         string          `json:"show_id" doc:"Empty for the purchase of a gift card, as in the booking."`
	Movie          string          `json:"movie"`
	CinemaID       string          `json:"cinema_id"`
	Cinema         string          `json:"cinema"`
	Screen         string          `json:"screen"`
	TimeZone       string          `json:"time_zone"`
	StartsAt       time.Time       `json:"starts_at"`
	NeedsAttention bool            `json:"needs_attention"`
	WorkflowURL    string          `json:"workflow_url,omitempty" db:"-" doc:"The booking's workflow in Temporal UI."`
}

const bookingsWithCinemas = `bookings b JOIN cinemas c ON c.id = b.cinema_id`

// Bookings lists bookings, newest first.
func (d *Desk) Bookings(ctx context.Context, f Filter, paging page.Request) (page.List[BookingSummary], error) {
	var none page.List[BookingSummary]
	var before time.Time
	var beforeID string
	if err := paging.After(&before, &beforeID); err != nil {
		return none, err
	}
	args := pgx.NamedArgs{
		"cinemas": f.Cinemas, "show": f.ShowID, "status": f.Status, "show_day": f.ShowDay, "booked_on": f.BookedOn,
		"before": before, "before_id": beforeID, "limit": paging.Limit + 1,
		"external_id": strings.TrimSpace(f.ExternalID), "as_typed": strings.TrimSpace(f.Search),
	}
	where := []string{"true"}
	narrow := func(when bool, condition string) {
		if when {
			where = append(where, condition)
		}
	}
	narrow(f.Cinemas != nil, `b.cinema_id = ANY(@cinemas)`)
	narrow(f.CounterOnly, `b.seller_id IS NOT NULL`)
	narrow(f.ExternalID != "", `b.customer_id = (SELECT id FROM users WHERE external_id = @external_id)`)
	narrow(f.ShowID != "", `b.show_id = @show`)
	narrow(f.Status != "", `b.status = @status`)
	narrow(!f.BookedOn.IsZero(), onDay(`b.created_at`, `@booked_on`))
	// As arrays, these are looked up first. As joins, they tempt the planner to
	// walk back through every booking until the page is full.
	narrow(!f.ShowDay.IsZero(), `b.show_id = ANY(ARRAY(
		SELECT s.id FROM shows s JOIN cinemas c ON c.id = s.cinema_id WHERE `+onDay(`s.starts_at`, `@show_day`)+`))`)
	inView := strings.Join(where, " AND ")
	narrow(paging.Cursor != "", `(b.created_at, b.id) < (@before, @before_id)`)
	if typed := tidy.Key(f.Search); typed != "" {
		ids := `WITH whole AS (SELECT b.id FROM ` + bookingsWithCinemas + ` WHERE b.id = ANY(ARRAY(` + matches(typed, args) + `)) AND ` + inView + `) TABLE whole`
		// Parts count only when the text names nothing whole. Each reading stops at a
		// page of its own, since a part such as "gmail" is in half of all bookings.
		for _, part := range partialMatches(typed, args) {
			ids += ` UNION ALL (SELECT b.id FROM ` + bookingsWithCinemas + ` WHERE NOT EXISTS (TABLE whole) AND ` + part + ` AND ` +
				strings.Join(where, " AND ") + ` ORDER BY b.created_at DESC, b.id DESC LIMIT @limit)`
		}
		where = append(where, `b.id = ANY(ARRAY(`+ids+`))`)
	}

	// An unnamed statement is planned for its arguments: a rare status wants another plan than a common one.
	found, err := db.All[BookingSummary](ctx, d.pool, `
		SELECT b.*, coalesce(m.title, '`+booking.GiftCardTitle+`') AS movie, coalesce(sc.name, '') AS screen, coalesce(s.starts_at, b.created_at) AS starts_at,
		       EXISTS (SELECT FROM attention WHERE booking_id = b.id) AS needs_attention
		FROM (
			SELECT b.id, b.reference, b.status, b.ended_reason, b.channel, b.seats, b.total, b.currency, b.created_at, coalesce(b.show_id, '') AS show_id,
			       jsonb_build_object('email', b.email, 'phone', b.phone) AS contact, b.cinema_id, c.name AS cinema, c.time_zone
			FROM `+bookingsWithCinemas+`
			WHERE `+strings.Join(where, " AND ")+` ORDER BY b.created_at DESC, b.id DESC LIMIT @limit) b
		LEFT JOIN shows s ON s.id = b.show_id LEFT JOIN movies m ON m.id = s.movie_id LEFT JOIN screens sc ON sc.id = s.screen_id
		ORDER BY b.created_at DESC, b.id DESC`, pgx.QueryExecModeCacheDescribe, args)
	if err != nil {
		return none, err
	}
	for i, b := range found {
		zone, err := schedule.Zone(b.TimeZone)
		if err != nil {
			return none, err
		}
		found[i].StartsAt, found[i].WorkflowURL = b.StartsAt.In(zone), d.workflowURL(b.ID)
	}
	return page.Of(paging, found, func(b BookingSummary) []any { return []any{b.CreatedAt, b.ID} }), nil
}

// onDay has loose bounds for an index to use, and then the exact test.
func onDay(at, day string) string {
	return at + ` BETWEEN ` + day + `::date - 2 AND ` + day + `::date + 4 AND business_day(` + at + `, c.time_zone, c.day_starts_hour) = ` + day
}

// matches selects the ids of the bookings that the text could name, and adds
// its arguments to args. It tries every reading: eight digits are as good a
// reference as they are a phone number.
func matches(typed string, args pgx.NamedArgs) string {
	compact := strings.ReplaceAll(typed, " ", "")
	// Temporal UI shows the workflow's id, and a provider shows the id of a payment or refund.
	args["id"] = strings.TrimPrefix(strings.ToLower(compact), booking.WorkflowID(""))
	args["code"], args["ref"] = booking.CleanCode(typed), compact
	readings := []string{
		`SELECT id FROM bookings WHERE id = @id OR reference = @code OR group_code = @code`,
		`SELECT booking_id FROM tickets WHERE code = @code`,
		`SELECT booking_id FROM payments WHERE id = @id OR provider_ref = @ref OR transaction_ref = @ref`,
		`SELECT booking_id FROM refunds WHERE id = @id OR provider_key = @id`,
		`SELECT b.id FROM users u JOIN bookings b ON b.customer_id = u.id WHERE u.external_id = @as_typed`,
	}
	if email, err := booking.CleanEmail("q", strings.TrimPrefix(typed, "mailto:")); err == nil {
		args["email"] = email
		readings = append(readings,
			`SELECT id FROM bookings WHERE email = @email AND email <> ''`,
			`SELECT b.id FROM users u JOIN bookings b ON b.customer_id = u.id WHERE u.email = @email`)
	}
	if contact, err := (booking.Contact{Phone: typed}).Clean(); err == nil {
		args["phone"] = contact.Phone
		// Either number may lack the country code that the other has, or have a leading 0 in its place.
		readings = append(readings, `SELECT id FROM bookings WHERE right(phone, 5) = right(@phone, 5) AND phone <> ''
			AND (phone LIKE '%' || ltrim(@phone, '+0') OR @phone LIKE '%' || ltrim(phone, '+0'))`)
	}
	return strings.Join(readings, " UNION ALL ")
}

var (
	// An index of trigrams needs three letters or digits to go by.
	longEnough    = regexp.MustCompile(`([\pL\pN].*){3}`)
	likeReference = regexp.MustCompile(`^[a-z0-9 \p{Pd}]+$`)
	likeLiterally = strings.NewReplacer(`\`, `\\`, `%`, `\%`, `_`, `\_`)
)

// partialMatches returns a condition on the booking b for each thing that the
// text could be a part of, and adds their arguments to args.
func partialMatches(typed string, args pgx.NamedArgs) []string {
	part := strings.ToLower(width.Fold.String(typed))
	if !longEnough.MatchString(part) {
		return nil
	}
	args["part"] = "%" + likeLiterally.Replace(strings.ReplaceAll(part, " ", "")) + "%"
	args["name_part"] = "%" + likeLiterally.Replace(typed) + "%"
	conditions := []string{
		`b.email LIKE @part AND b.email <> ''`, `b.customer_id IN (SELECT id FROM users WHERE email LIKE @part)`,
		`b.organiser ILIKE @name_part AND b.organiser <> ''`,
	}
	if likeReference.MatchString(part) {
		args["code_part"] = "%" + strings.ReplaceAll(booking.CleanCode(part), "-", "") + "%"
		conditions = append(conditions, `replace(b.reference, '-', '') LIKE @code_part`)
	}
	return conditions
}
