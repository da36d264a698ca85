package api

import (
	"context"
	"net/http"
	"strings"
	"time"

	"github.com/danielgtaylor/huma/v2"
	"github.com/danielgtaylor/huma/v2/adapters/humagin"
	"github.com/gin-gonic/gin"

	"github.com/usher/usher/internal/auth"
	"github.com/usher/usher/internal/base/db"
	"github.com/usher/usher/internal/base/problem"
)

const (
	// requestTimeout turns a database that hangs into a 503.
	requestTimeout = 10 * time.Second
	// tokenCookie carries the token of usher's own pages.
	tokenCookie = "usher_token"
)

// access is who may call a route: "anyone", "customer" (any valid token) or
// staff roles. The OpenAPI document shows it as x-access.
type access []string

var (
	anyone    = access{"anyone"}
	customer  = access{"customer"}
	operators = staff(auth.Operator)
)

// staff admits those who have one of the roles at some cinema. The handler
// checks, with Caller.Require, that it is the cinema concerned.
func staff(roles ...auth.Role) access {
	who := make(access, len(roles))
	for i, role := range roles {
		who[i] = string(role)
	}
	return who
}

// op describes a route.
type op struct {
	// route is the method and the path, such as "GET /v1/shows/{id}".
	route   string
	id      string
	summary string
	access  access
	// scope admits the API keys that have it: see keyScope. The OpenAPI document shows it as x-scope.
	scope auth.Scope
	// status is that of a success, when not 200.
	status int
	// timeout replaces requestTimeout.
	timeout time.Duration
	// maxBody replaces the limit on the body's bytes that follows from access: see bodyLimit.
	maxBody int64
	// namesSeats raises that limit for those who may name a whole hall: see roomForGroups.
	namesSeats bool
	// refuses adds to the error codes that the document lists for the route: see codesOf.
	refuses refusals
	// repeatable spares a write the keeping of its replies, because a repeat is harmless: see takesKey.
	repeatable bool
	// noSecrets lets any of the caller's tokens get a kept reply, and not only the one that asked first.
	noSecrets bool
	// ifMatch says that the handler calls etag.Check.
	ifMatch bool
	// screen may refuse an admitted request before Huma reads it.
	screen func(arrival) error
}

// arrival is an admitted request. Its context doesn't name the caller yet, which a refusal is spared.
type arrival struct {
	*gin.Context
	caller auth.Caller
	// body is nil on a route that takes none.
	body []byte
}

// byID is the input of a route whose only parameter is its {id}.
type byID struct {
	ID string `path:"id" maxLength:"64"`
}

type reply[T any] struct{ Body T }

// route registers a handler whose result is the reply's JSON body.
func route[I, O any](s *server, o op, handle func(context.Context, *I) (O, error)) {
	rawRoute(s, o, func(ctx context.Context, in *I) (*reply[O], error) {
		body, err := handle(ctx, in)
		return &reply[O]{body}, err
	})
}

// rawRoute registers a handler that returns a Huma output: headers, a status, bytes or nothing.
func rawRoute[I, O any](s *server, o op, handle func(context.Context, *I) (*O, error)) {
	if len(o.access) == 0 {
		panic("api: " + o.route + " declares no access")
	}
	if o.timeout == 0 {
		o.timeout = requestTimeout
	}
	method, path, _ := strings.Cut(o.route, " ")
	scope := o.keyScope()
	guardBody := bodyGuard[I](o.bodyLimit())
	operation := huma.Operation{
		Method: method, Path: path, OperationID: o.id, Summary: o.summary, DefaultStatus: o.status,
		MaxBodyBytes: o.bodyLimit(),
		Extensions:   map[string]any{"x-access": o.access},
		Metadata:     map[string]any{"refuses": o.refuses},
		Middlewares: huma.Middlewares{func(ctx huma.Context, next func(huma.Context)) {
			c := humagin.Unwrap(ctx)
			caller, err := s.admit(c.Request, o.access, scope)
			if err != nil {
				fail(c, err)
				return
			}
			body, fits := guardBody(c, caller)
			if !fits || !s.readNulls(c, ctx.Operation()) {
				return
			}
			if o.screen != nil {
				if err := o.screen(arrival{c, caller, body}); err != nil {
					fail(c, err)
					return
				}
			}
			c.Request = c.Request.WithContext(withCaller(c.Request.Context(), caller))
			next(ctx)
		}},
	}
	if o.namesSeats {
		guardBody, operation.MaxBodyBytes = roomForGroups[I](guardBody), planBody+1
	}
	if takesKey[I](o) {
		s.addKey(&operation, o)
	}
	if o.ifMatch {
		addIfMatch(&operation)
	}
	if scope != "" {
		operation.Extensions["x-scope"] = scope
	}
	if o.access[0] != anyone[0] {
		operation.Security = []map[string][]string{{"bearer": {}}}
	}
	huma.Register(s.huma, operation, func(ctx context.Context, in *I) (*O, error) {
		ctx, cancel := context.WithTimeout(ctx, o.timeout)
		defer cancel()
		out, err := handle(ctx, in)
		if err != nil {
			return nil, toProblem(ctx, err)
		}
		return out, nil
	})
}

type callerKey struct{}

// callerOf is who made the request. On a route for anyone it may be the zero Caller.
func callerOf(ctx context.Context) auth.Caller {
	caller, _ := ctx.Value(callerKey{}).(auth.Caller)
	return caller
}

// withCaller names the caller to handlers, and to the event log.
func withCaller(ctx context.Context, caller auth.Caller) context.Context {
	source, actor := "customer", caller.ID
	switch {
	case caller.ID == "":
		return ctx
	case caller.IsKey():
		source, actor = "api_key", caller.Key.ID
	case len(caller.Grants) > 0:
		source = "staff"
	}
	return db.WithSource(context.WithValue(ctx, callerKey{}, caller), source, actor)
}

// admit identifies the caller and checks their access, before the body is read.
func (s *server) admit(r *http.Request, who access, scope auth.Scope) (auth.Caller, error) {
	caller, err := Identify(s.People, r)
	switch {
	case who[0] == anyone[0]:
		// A stale token must not stop anyone from browsing or signing in again.
		if problem.Code(err) != "" {
			return auth.Caller{}, nil
		}
	case caller.IsKey():
		return caller.InScope(scope, auth.Role(who[0]))
	case err == nil:
		err = who.check(caller)
	}
	return caller, err
}

func (who access) check(caller auth.Caller) error {
	if who[0] == customer[0] {
		return nil
	}
	if who[0] == keysOnly[0] {
		return problem.Forbidden("forbidden", "This needs an API key.")
	}
	for _, role := range who {
		if ids, all := caller.Cinemas(auth.Role(role)); all || len(ids) > 0 {
			return nil
		}
	}
	return problem.Forbidden("forbidden", "This needs the role %s.", strings.Join(who, " or "))
}

// refuseLink is the screen of a route that acts for a customer, and not on one booking.
func refuseLink(a arrival) error { return a.caller.RefuseLink() }

var errNoToken = problem.New(problem.KindUnauthenticated, "token_required",
	"Send a token as Authorization: Bearer TOKEN. POST /v1/guests gives one.")

// Identify says whose token a request carries, in its header or in the pages' cookie.
func Identify(people *auth.People, r *http.Request) (auth.Caller, error) {
	token := tokenOf(r)
	if token == "" {
		return auth.Caller{}, errNoToken
	}
	return people.Identify(r.Context(), token)
}

func tokenOf(r *http.Request) string {
	if scheme, token, _ := strings.Cut(r.Header.Get("Authorization"), " "); strings.EqualFold(scheme, "Bearer") {
		return strings.TrimSpace(token)
	}
	if cookie, err := r.Cookie(tokenCookie); err == nil {
		return cookie.Value
	}
	return ""
}
