package api

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"log/slog"
	"net/http"
	"reflect"
	"slices"
	"strings"
	"time"

	"github.com/danielgtaylor/huma/v2"
	"github.com/danielgtaylor/huma/v2/adapters/humagin"
	"github.com/gin-gonic/gin"

	"github.com/usher/usher/internal/auth"
	"github.com/usher/usher/internal/base/problem"
	"github.com/usher/usher/internal/idempotency"
	"github.com/usher/usher/internal/rules/booking"
)

const (
	keyHeader    = "Idempotency-Key"
	maxKeyLength = 255
	// replyWait is how long a repeat waits for the reply of a request that has committed.
	replyWait = 5 * time.Second
)

// takesKey picks the routes whose replies are kept: every write by staff or an API key, and whatever a
// customer creates. An input I that has the header deals with it itself. Without a token there is no
// caller to keep a reply for.
func takesKey[I any](o op) bool {
	ownKey := slices.ContainsFunc(reflect.VisibleFields(reflect.TypeFor[I]()), func(f reflect.StructField) bool { return f.Tag.Get("header") == keyHeader })
	if ownKey || o.repeatable || strings.HasPrefix(o.route, "GET ") || o.access[0] == anyone[0] {
		return false
	}
	return o.access[0] != customer[0] || o.status == http.StatusCreated
}

// addKey gives an operation its Idempotency-Key. It comes after the checks of access and size.
// The handler must write through db.Tx, where the key is taken.
func (s *server) addKey(operation *huma.Operation, o op) {
	operation.Parameters = append(operation.Parameters, &huma.Param{
		Name: keyHeader, In: "header", Description: "For a day, the same key and request give the same reply and change nothing more.",
		Schema: &huma.Schema{Type: huma.TypeString, MaxLength: new(maxKeyLength)},
	})
	operation.Metadata["keepsReplies"] = true
	operation.Middlewares = append(operation.Middlewares, func(ctx huma.Context, next func(huma.Context)) {
		c := humagin.Unwrap(ctx)
		if c.GetHeader(keyHeader) == "" {
			next(ctx)
		} else if err := s.once(c, o, func() { next(ctx) }); err != nil {
			fail(c, err)
		}
	})
}

// keptReply is a reply, with what a repeat must have in common with its request.
type keptReply struct {
	Fingerprint       string
	Grants            []auth.Grant
	Status            int
	ContentType, ETag string
	Body              []byte
}

// once handles a request, unless its key has a reply already. An error is for the caller to write.
func (s *server) once(c *gin.Context, o op, handle func()) error {
	key, caller := c.GetHeader(keyHeader), callerOf(c.Request.Context())
	if len(key) > maxKeyLength {
		return problem.Invalid("invalid_request", keyHeader, "An Idempotency-Key has at most %d characters.", maxKeyLength)
	}
	body, ok := readBody(c, o.bodyLimit())
	if !ok {
		return nil
	}
	putBack(c, body)
	secret := tokenOf(c.Request)
	if o.noSecrets {
		secret = caller.ID
	}
	// A caller who hangs up will ask again, so the work goes on until its reply is stored.
	limit := o.timeout + 2*replyWait
	ctx, cancel := context.WithTimeout(context.WithoutCancel(c.Request.Context()), limit)
	defer cancel()
	attempt, err := idempotency.New(s.Pool, caller.ID, key, secret, limit)
	if err != nil {
		return err
	}
	fingerprint := fingerprintOf(c.Request, body)
	if replayed, err := replay(ctx, c, attempt, fingerprint); replayed || err != nil {
		return err
	}

	request, held := c.Request, &heldBody{ResponseWriter: c.Writer}
	func() {
		defer func() { c.Request, c.Writer = request, held.ResponseWriter }()
		c.Request, c.Writer = request.WithContext(attempt.Guard(ctx)), held
		handle()
	}()
	status, header := c.Writer.Status(), c.Writer.Header()
	switch creates := o.status == http.StatusCreated || o.status == http.StatusAccepted; {
	case attempt.Lost:
		if replayed, err := replay(ctx, c, attempt, fingerprint); replayed || err != nil {
			return err
		}
	case status < http.StatusBadRequest:
		err = attempt.Finish(ctx, keptReply{fingerprint, caller.Grants, status, header.Get("Content-Type"), header.Get("ETag"), held.body.Bytes()})
	case status >= http.StatusInternalServerError && creates:
		err = attempt.Abandon(ctx)
	default:
		err = attempt.Release(ctx)
	}
	if err != nil {
		slog.WarnContext(ctx, "the outcome of an idempotency key was not stored", "error", err)
	}
	c.Data(status, header.Get("Content-Type"), held.body.Bytes())
	return nil
}

// replay writes the reply that the attempt's key has, if it has one.
func replay(ctx context.Context, c *gin.Context, attempt *idempotency.Attempt, fingerprint string) (bool, error) {
	var kept keptReply
	found, err := attempt.Earlier(ctx, &kept)
	for end := time.Now().Add(replyWait); errors.Is(err, idempotency.ErrInProgress) && time.Now().Before(end); {
		time.Sleep(50 * time.Millisecond)
		found, err = attempt.Earlier(ctx, &kept)
	}
	if !found || err != nil {
		return false, err
	}
	// Only the handler knows which role it needed, so the caller must still have them all.
	for _, grant := range kept.Grants {
		if err := callerOf(ctx).Require(grant.CinemaID, grant.Role); err != nil {
			return false, err
		}
	}
	if kept.Fingerprint != fingerprint {
		return false, problem.Invalid("idempotency_key_reused", keyHeader, "This Idempotency-Key was used for another request.")
	}
	// These replace the headers of an attempt that lost the key.
	c.Header("Retry-After", "")
	c.Header("Content-Type", kept.ContentType)
	c.Header("ETag", kept.ETag)
	c.Data(kept.Status, kept.ContentType, kept.Body)
	return true, nil
}

// fingerprintOf ignores the spaces and the order of members in a JSON body.
func fingerprintOf(r *http.Request, body []byte) string {
	var content any
	if json.Unmarshal(body, &content) != nil {
		content = body
	}
	return booking.Digest(r.Method, r.URL.Path, r.URL.Query(), content)
}

// heldBody keeps a reply from the caller until it is stored. Gin sends the status with the first byte.
type heldBody struct {
	gin.ResponseWriter
	body bytes.Buffer
}

func (w *heldBody) Write(b []byte) (int, error)       { return w.body.Write(b) }
func (w *heldBody) WriteString(s string) (int, error) { return w.body.WriteString(s) }
