package api_test

import (
	"maps"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/gin-gonic/gin"
	"github.com/stretchr/testify/assert"

	"github.com/usher/usher/internal/auth"
)

// accessRule is a request about the cinema "north", and who gets through.
type accessRule struct {
	route, query, body string
	// who lists roles, and any of: anyone; customer, which is any token but a
	// link; account; owner, of the booking; link, to the booking.
	who string
	at  reach
	// counter makes it about a sale at the counter.
	counter bool
	// ownShift makes it about a shift that the caller opened.
	ownShift bool
}

// reach is where a role must be held.
type reach int

const (
	thatCinema reach = iota
	anyCinema
	allCinemas
)

var everyRole = []auth.Role{auth.Door, auth.Cashier, auth.Operator, auth.Support, auth.Admin}

// visitor is a kind of caller. Their name is also their token.
type visitor struct {
	name  string
	grant auth.Grant
}

func everyVisitor() []visitor {
	visitors := []visitor{{name: ""}, {name: "stranger"}, {name: "account"}, {name: "owner"}, {name: "link"}, {name: "other-link"}}
	for _, role := range everyRole {
		for _, cinema := range []string{"north", "south", ""} {
			visitors = append(visitors, visitor{string(role) + "@" + cinema, grant(role, cinema)})
		}
	}
	return visitors
}

func (r accessRule) names(who string) bool { return slices.Contains(strings.Fields(r.who), who) }

func (r accessRule) roles() []string {
	return slices.DeleteFunc(strings.Fields(r.who), func(who string) bool { return !slices.Contains(everyRole, auth.Role(who)) })
}

// declared is the x-access that goes with the rule.
func (r accessRule) declared() []string {
	if r.names("anyone") || r.names("key") || len(r.roles()) == len(strings.Fields(r.who)) {
		return strings.Fields(r.who)
	}
	return []string{"customer"}
}

func (r accessRule) admits(v visitor) bool {
	switch {
	case r.names("anyone"):
		return true
	case v.name == "":
		return false
	case v.name == "link":
		return r.names("link")
	case v.name == "other-link":
		return r.names("link") && r.names("customer")
	case r.names("customer") || r.names(v.name):
		return true
	case v.grant.Role == "":
		return false
	case r.names("account"):
		return true
	}
	hasRole := r.names(string(v.grant.Role)) || (v.grant.Role == auth.Admin && len(r.roles()) > 0)
	return hasRole && (v.grant.CinemaID == "" || r.at == anyCinema || (r.at == thatCinema && v.grant.CinemaID == "north"))
}

var accessPaths = strings.NewReplacer(
	"shifts/{id}", "shifts/member", "cinemas/{id}", "cinemas/north", "screens/{id}", "screens/screen", "movies/{id}", "movies/movie", "shows/{id}", "shows/show",
	"campaigns/{id}", "campaigns/campaign", "code-batches/{id}", "code-batches/batch",
	"promo-codes/{id}", "promo-codes/promo", "bookings/{id}", "bookings/booking", "tickets/{id}", "tickets/ticket",
	"messages/{id}", "messages/message", "staff/{id}", "staff/member", "invitations/{id}", "invitations/invitation", "{seat}", "A1",
	"gift-cards/{id}", "gift-cards/card",
	"group-check-ins/{id}", "group-check-ins/class", "api-keys/{id}", "api-keys/kiosk", "{provider}", "sandbox", "{refund_id}", "none", "{reversal_id}", "none", "{payment_id}", "none")

func (r accessRule) try(s *site, v visitor) answer {
	method, path, _ := strings.Cut(accessPaths.Replace(r.route), " ")
	if r.counter {
		path = strings.NewReplacer("bookings/booking", "bookings/sale", "tickets/ticket", "tickets/stub").Replace(path)
	}
	if r.ownShift && v.grant.Role != "" {
		path = strings.Replace(path, "shifts/member", "shifts/"+v.name, 1)
	}
	var body any
	if r.body != "" {
		body = r.body
	}
	return client{site: s, token: v.name}.do(method, path+"?"+r.query, body)
}

// turnedAway tells a refusal of the caller from one of their request. Requests
// that would wake a workflow are made to fail, but only after the caller's check.
func turnedAway(a answer) bool {
	if a.Code < 400 {
		return false
	}
	switch a.json()["code"] {
	case "wrong_cinema":
		return true
	case "refund_not_found", "payment_not_found", "reversal_not_found":
		return false
	}
	return a.Code == 401 || a.Code == 403 || a.Code == 404
}

// newSale is a chain where the guest "owner" has bought A1, as "booking", and
// "account", who is a cashier no longer, has sold A2, as "sale".
func newSale(t *testing.T) *site {
	s := newChain(t)
	s.exec(`
		INSERT INTO users (id, email) VALUES ('owner', NULL), ('stranger', NULL), ('account', 'account@usher.test'), ('member', 'member@usher.test');
		INSERT INTO screens (id, cinema_id, name, plan) VALUES ('screen', 'north', 'One', '[{"label": "A", "seats": "SSSS"}]');
		INSERT INTO seats SELECT 'screen', 'A' || n FROM generate_series(1, 4) n;
		INSERT INTO movies (id, title, runtime_minutes) VALUES ('movie', 'Night Ferry', 90);
		INSERT INTO shows (id, movie_id, screen_id, cinema_id, starts_at, ends_at, busy_until, base_price)
		VALUES ('show', 'movie', 'screen', 'north', now() + '24h', now() + '26h', now() + '26h', 900);
		INSERT INTO show_seats SELECT 'show', seat FROM seats;
		INSERT INTO promo_codes (id, cinema_id, code, percent_off) VALUES ('promo', 'north', 'TEN', 10);
		INSERT INTO campaigns (id, cinema_id, name, percent_off, conditions) VALUES ('campaign', 'north', 'Tuesday', 10, '{"movie_ids": ["movie"]}');
		INSERT INTO code_batches (id, cinema_id, name, percent_off) VALUES ('batch', 'north', 'Flyer', 10);
		INSERT INTO bookings (refund_terms, seller_id, id, reference, customer_id, cinema_id, show_id, channel, status, seats, total, currency, email, payment_id, created_at, expires_at, paid_at)
		VALUES ('{}', NULL, 'booking', 'K7M2-9QXD', 'owner', 'north', 'show', 'online', 'confirmed', '{A1}',
			900, 'EUR', 'owner@usher.test', 'payment', now(), now(), now()),
			('{}', 'account', 'sale', 'K7M2-SA1E', NULL, 'north', 'show', 'counter', 'confirmed', '{A2}',
			0, 'EUR', '', NULL, now(), now(), now());
		INSERT INTO payments (id, booking_id, provider, terms, description, amount, currency, status, assigned_to, paid_amount, paid_currency, paid_at, finished_at)
		VALUES ('payment', 'booking', 'sandbox', '{}', '', 900, 'EUR', 'paid', 'tickets', 900, 'EUR', now(), now());
		INSERT INTO lines (booking_id, position, kind, ticket, type, price, amount) SELECT id, 1, 'ticket', 1, 'adult', total, total FROM bookings;
		INSERT INTO tenders (id, booking_id, source, amount, payment_id) VALUES ('payment', 'booking', 'payment', 900, 'payment');
		INSERT INTO tickets (id, booking_id, show_id, number, seat, price, code)
		VALUES ('ticket', 'booking', 'show', 1, 'A1', 900, 'AAAA-AAAA-AAAA-AAAA'), ('stub', 'sale', 'show', 1, 'A2', 0, 'BBBB-BBBB-BBBB-BBBB');
		UPDATE bookings SET group_code = 'GGGG-GGGG-GGGG-GGGG' WHERE id = 'sale';
		INSERT INTO group_admissions (id, booking_id, ticket_ids, admitted_at) VALUES ('class', 'sale', '{stub}', now());
		UPDATE show_seats SET state = 'sold', booking_id = t.booking_id FROM tickets t WHERE t.seat = show_seats.seat;
		INSERT INTO messages (id, kind, booking_id) VALUES ('message', 'booking_confirmed', 'booking')`)
	for _, v := range everyVisitor() {
		if v.grant.Role != "" {
			s.exec(`WITH hired AS (INSERT INTO users (id, email) VALUES ($1, $1)) INSERT INTO grants VALUES ($1, $2, nullif($3, ''))`,
				v.name, v.grant.Role, v.grant.CinemaID)
		}
	}
	s.exec(`
		INSERT INTO accounts (id, kind, cinema_id, currency) VALUES ('card', 'gift_card', 'north', 'EUR');
		INSERT INTO shifts (id, cinema_id, cashier_id, currency, opening_float) SELECT id, 'north', id, 'EUR', 0 FROM users;
		INSERT INTO users (id) VALUES ('kiosk');
		INSERT INTO api_keys (id, hash, scopes, cinema_ids, created_by) VALUES ('kiosk', '', '{sell}', '{north}', 'admin-token')`)
	s.exec(putBack)
	return s
}

// putBack undoes the deletions that would change what the next caller is told.
const putBack = `
	INSERT INTO tokens (hash, user_id, expires_at) SELECT sha256(id::bytea), id, now() + '1h' FROM users ON CONFLICT DO NOTHING;
	INSERT INTO tokens (hash, user_id, purpose, booking_id, expires_at)
	VALUES (sha256('link'), 'owner', 'link', 'booking', now() + '1h'), (sha256('other-link'), 'owner', 'link', 'other', now() + '1h')
	ON CONFLICT DO NOTHING;
	INSERT INTO invitations (id, email, name, grants, invited_by, mailed, expires_at)
	VALUES ('invitation', 'new@usher.test', '', '[{"role": "door", "cinema_id": "north"}]', 'admin-token', true, now() + '1h') ON CONFLICT DO NOTHING;
	INSERT INTO grants VALUES ('member', 'door', 'north') ON CONFLICT DO NOTHING`

func TestEveryRouteAgainstEveryRole(t *testing.T) {
	t.Parallel()
	s := newSale(t)
	declared := map[string][]string{}
	for path, operations := range decode[struct {
		Paths map[string]map[string]struct {
			Access []string `json:"x-access"`
		}
	}](s.anyone().get("/openapi.json").want(200)).Paths {
		for method, operation := range operations {
			declared[strings.ToUpper(method)+" "+path] = operation.Access
		}
	}
	missing := maps.Clone(declared)
	// A plain Gin handler must not get by without being in the document.
	for _, served := range s.handler.(*gin.Engine).Routes() {
		if !strings.HasPrefix(served.Path, "/openapi") {
			missing[served.Method+" "+regexp.MustCompile(`:(\w+)`).ReplaceAllString(served.Path, "{$1}")] = nil
		}
	}

	for _, rule := range accessTable {
		if _, first := missing[rule.route]; first {
			assert.ElementsMatch(t, rule.declared(), declared[rule.route], "x-access of %s", rule.route)
		}
		delete(missing, rule.route)
		for _, v := range everyVisitor() {
			reply := rule.try(s, v)
			refused := turnedAway(reply)
			assert.True(t, refused != rule.admits(v) && reply.Code < 500, "%s as %q: %d %.200s", rule.route, v.name, reply.Code, reply.Body)
			if strings.HasPrefix(rule.route, "DELETE") && !refused {
				s.exec(putBack)
			}
		}
	}

	assert.Empty(t, missing, "routes that accessTable doesn't have")
}
