package booking_test

import (
	"encoding/json"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/usher/usher/internal/base/problem"
	"github.com/usher/usher/internal/payment"
	"github.com/usher/usher/internal/rules/bill"
	"github.com/usher/usher/internal/rules/booking"
)

func TestCodesAreReadAsPeopleTypeThem(t *testing.T) {
	for _, typed := range []string{"K7M1-90XD", " k7m190xd\n", "K7MI 9OXD", "k7ml–9oxd", "Ｋ７Ｍ１９０ＸＤ"} {
		require.Equal(t, "K7M1-90XD", booking.CleanCode(typed), typed)
	}
}

func TestContactIsReadAsPeopleTypeIt(t *testing.T) {
	clean, err := booking.Contact{Email: " Mei <\u200bMei@Example.COM\u200e> ", Phone: "＋86 (138) 0013-8000"}.Clean()
	require.NoError(t, err)
	require.Equal(t, booking.Contact{Email: "mei@example.com", Phone: "+8613800138000"}, clean)

	for typed, code := range map[booking.Contact]string{
		{Email: "mei"}: "invalid_email", {Email: "a@example.com\r\nBcc: b@example.com"}: "invalid_email", {Phone: "call me"}: "invalid_phone",
		{Email: "mei.li@example"}: "invalid_email", {Email: "mei@example,com"}: "invalid_email", {Email: "mei@example."}: "invalid_email",
	} {
		_, err := typed.Clean()
		require.Equal(t, code, problem.Code(err))
	}
}

func TestTwoSpellingsOfARequestHaveOneFingerprint(t *testing.T) {
	fingerprint := func(code, provider, login string, seats ...string) string {
		clean, err := booking.Request{
			Selection: booking.Selection{ShowID: "show", Seats: seats, PromoCode: code},
			Payment:   payment.Choice{Provider: provider, LoginCode: login},
		}.Clean()
		require.NoError(t, err)
		return clean.Fingerprint()
	}
	want := fingerprint("WELCOME", "wechat", "first", "F7", "F8")

	require.Equal(t, want, fingerprint(" welcome", "WeChat ", "second", "f8", " F7"))
	require.NotEqual(t, want, fingerprint("WELCOME", "wechat", "first", "F7", "F9"))
}

func TestFeeIsNeverMoreThanATicketsPrice(t *testing.T) {
	policy := booking.RefundPolicy{FreeMinutes: 120, LastMinutes: 30, Fee: 500}
	tickets := []booking.Ticket{{Seat: "A1", Lines: bill.Lines{{Kind: bill.Ticket, Amount: 300}}}, {Seat: "A2", Lines: bill.Lines{{Kind: bill.Ticket, Amount: 4500}}}}

	for untilShow, fee := range map[time.Duration]int64{2 * time.Hour: 0, 2*time.Hour - 1: 800, 30 * time.Minute: 800} {
		quote, err := policy.Quote(tickets, untilShow)
		require.NoError(t, err)
		require.Equal(t, [2]int64{4800 - fee, fee}, [2]int64{quote.Amount, quote.Fee})
	}
}

func TestSummaryFitsTemporalAndStaysText(t *testing.T) {
	at := time.Date(2027, 3, 5, 19, 0, 0, 0, time.UTC)
	require.Equal(t, `\[Tides\](x) · 1 · 2027-03-05 19:00 · F7, F8`, booking.Text(booking.Describe("[Tides](x)", "1", at, []string{"F7", "F8"})))

	for _, letter := range []string{"a", "潮", "<", `\`, `"`, "\x01", "😀"} {
		long := strings.Repeat(letter, 300)
		payload, err := json.Marshal(booking.Text(booking.Describe(long, long, at, []string{long})))
		require.NoError(t, err)
		require.Less(t, len(payload), 360, "400 bytes, less the payload's own header")
	}
}
