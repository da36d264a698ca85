package store

import (
	"cmp"
	"context"
	"strings"
	"time"

	"github.com/usher/usher/internal/base/db"
	"github.com/usher/usher/internal/base/problem"
	"github.com/usher/usher/internal/rules/bill"
	"github.com/usher/usher/internal/rules/booking"
)

// UnknownMember is the code of the refusal that a guess at a member gets. A pay code that is over gets it too.
const UnknownMember = "unknown_member"

// ErrPayCodeRequired refuses anyone but the member who would spend their points without their consent.
var ErrPayCodeRequired = problem.Invalid("pay_code_required", "points", "Points are spent by the member when signed in, or at a counter with a fresh pay code from their account.")

const payCodeLife = 10 * time.Minute

// NewPayCode replaces a member's pay code.
func (s *Store) NewPayCode(ctx context.Context, memberID string) (code string, expiresAt time.Time, err error) {
	code = booking.NewTicketCode()
	err = s.pool.QueryRow(ctx, `
		INSERT INTO pay_codes (member_id, hash, expires_at) VALUES ($1, $2, now() + $3)
		ON CONFLICT (member_id) DO UPDATE SET hash = excluded.hash, expires_at = excluded.expires_at RETURNING expires_at`,
		memberID, hashOfCode(code), payCodeLife).Scan(&expiresAt)
	return code, expiresAt.UTC(), err
}

// FoundMember is what a seller may know of a member.
type FoundMember struct {
	ID       string `json:"-"`
	PayCode  []byte `json:"-"`
	Name     string `json:"name"`
	Number   string `json:"member_number"`
	Points   int64  `json:"points" doc:"What the member can spend at this cinema now."`
	MaySpend bool   `json:"may_spend" doc:"The member was found by a pay code, and points pay here."`
}

// FindMember takes a whole address, member number or pay code. An account's address comes before
// one that a key gave for its customer, which counts only if no other customer has it.
func (s *Store) FindMember(ctx context.Context, cinemaID, typed string) (FoundMember, error) {
	var address, code string
	if address, _ = booking.CleanEmail("member", typed); address == "" {
		code = booking.CleanCode(typed)
	}
	found, err := db.All[FoundMember](ctx, s.pool, `
		WITH named AS (
			SELECT member_id AS id, hash FROM pay_codes WHERE hash = $4 AND expires_at > now()
			UNION ALL SELECT id, NULL FROM users WHERE member_number(id) = $3 AND num_nonnulls(email, sign_on_subject, external_id) > 0
			UNION ALL SELECT id, NULL FROM users WHERE email = nullif($2, '')
			UNION ALL SELECT id, NULL FROM users WHERE contact_email = nullif($2, '') AND NOT EXISTS (SELECT FROM users WHERE email = $2))
		SELECT u.id, hash AS pay_code, u.name, member_number(u.id) AS number, coalesce(spendable(a, '', now()), 0) AS points,
		       hash IS NOT NULL AND c.point_value > 0 AS may_spend
		FROM named JOIN users u USING (id) JOIN cinemas c ON c.id = $1 LEFT JOIN accounts a ON a.member_id = u.id AND a.cinema_id = c.id LIMIT 2`,
		cinemaID, address, strings.ReplaceAll(code, "-", ""), hashOfCode(code))
	if len(found) != 1 {
		return FoundMember{}, cmp.Or[error](err, problem.Invalid("unknown_member", "member", "No member has that address, number or pay code."))
	}
	found[0].Number = booking.CleanCode(found[0].Number)
	return found[0], nil
}

// LogMemberFound records that the caller has looked a member up.
func (s *Store) LogMemberFound(ctx context.Context, cinemaID, memberID string) error {
	return s.transact(ctx, func(tx *transaction) error {
		_, err := tx.Exec(ctx, `INSERT INTO events (type, cinema_id, data) VALUES ('member.found', $1, jsonb_build_object('member_id', $2::text))`, cinemaID, memberID)
		return err
	})
}

// CinemaOfShow says where a show plays.
func (s *Store) CinemaOfShow(ctx context.Context, showID string) (string, error) {
	show, err := db.One[struct{ CinemaID string }](ctx, s.pool, "show", `SELECT cinema_id FROM shows WHERE id = $1`, showID)
	return show.CinemaID, err
}

// NamedMember is whom a booking's seller has named, if anyone.
func (s *Store) NamedMember(ctx context.Context, bookingID string) (id string, err error) {
	err = s.pool.QueryRow(ctx, `SELECT coalesce(member_id, '') FROM bookings WHERE id = $1`, bookingID).Scan(&id)
	return id, err
}

// PointsAccount finds the account from which an order's member would pay.
func (s *Store) PointsAccount(ctx context.Context, order booking.Order) (id, currency string, _ error) {
	found, err := db.All[struct{ ID, Currency string }](ctx, s.pool, `
		SELECT a.id, a.currency FROM accounts a JOIN shows s ON s.cinema_id = a.cinema_id WHERE a.member_id = $1 AND s.id = $2`, order.Buyer(), order.ShowID)
	if len(found) == 0 {
		return "", "", cmp.Or[error](err, InsufficientBalance(bill.FromPoints))
	}
	return found[0].ID, found[0].Currency, nil
}

// checkPayCode follows the lock of the member's account, so that of two sales with one code the second finds it gone.
func checkPayCode(ctx context.Context, q db.Querier, order booking.Order) error {
	if order.Points == 0 || order.PayCode == nil {
		return nil
	}
	var valid bool
	err := q.QueryRow(ctx, `SELECT EXISTS (SELECT FROM pay_codes WHERE hash = $1)`, order.PayCode).Scan(&valid)
	if err == nil && !valid {
		return ErrPayCodeRequired
	}
	return err
}

// noteMember uses up the pay code, and has the booking's history say who named its member.
func (b *locked) noteMember(ctx context.Context, order booking.Order, offer Offer) error {
	if order.MemberID == "" {
		return nil
	}
	var points int64
	for _, tender := range offer.Tenders {
		if tender.ID == "" {
			points += tender.Points
		}
	}
	_, err := b.tx.Exec(ctx, `
		WITH used AS (DELETE FROM pay_codes WHERE hash = $6)
		INSERT INTO events (type, booking_id, show_id, source, actor_id, data)
		VALUES ('member.named', $1, $2, CASE WHEN EXISTS (SELECT FROM api_keys WHERE id = $3) THEN 'api_key' ELSE 'staff' END, $3,
		        jsonb_build_object('member_id', $4::text, 'points', $5::bigint))`, b.ID, b.ShowID, order.SellerID, order.MemberID, points, order.PayCode)
	return err
}
