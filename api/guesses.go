package api

import (
	"context"
	"net/netip"
	"time"

	"github.com/danielgtaylor/huma/v2"
	"github.com/danielgtaylor/huma/v2/adapters/humagin"

	"github.com/usher/usher/internal/base/problem"
	"github.com/usher/usher/internal/rules/booking"
	"github.com/usher/usher/internal/store"
)

// wrongCodesAMinute holds whatever --rate-limit is.
const wrongCodesAMinute = 10

// withCode is the input of a route whose body may have a gift card's code, or name a member.
type withCode[B any] struct {
	Body B
	from netip.Addr
}

// Resolve notes where the request comes from.
func (in *withCode[B]) Resolve(ctx huma.Context) []error {
	in.from = clientNetwork(humagin.Unwrap(ctx)).Addr()
	return nil
}

func hasCodes(s booking.Selection) bool { return len(s.GiftCards) > 0 || s.Member != "" }

// guessing runs try, unless it has codes and its caller has sent too many wrong ones.
func guessing[T any](ctx context.Context, s *server, from netip.Addr, hasCodes bool, try func() (T, error)) (none T, _ error) {
	if !hasCodes {
		return try()
	}
	// Staff and keys count by themselves, so that a stranger on the foyer's network can't stop the counter.
	// So does any caller where addresses have no limits, as all may then share one.
	caller, guesser := callerOf(ctx), client{network: netip.PrefixFrom(from, from.BitLen())}
	if len(caller.Grants) > 0 || caller.Key.ID != "" || s.RateLimit == 0 && caller.ID != "" {
		guesser = client{userID: caller.ID}
	}
	if s.wrongCodes.isSpent(guesser) {
		return none, problem.Throttled(time.Minute/wrongCodesAMinute, "too_many_wrong_codes", "Too many wrong codes. Try again shortly.")
	}
	result, err := try()
	if code := problem.Code(err); code == store.UnknownGiftCard || code == store.UnknownMember {
		_ = s.wrongCodes.spend(guesser) // The next try is the one to be refused.
	}
	return result, err
}
