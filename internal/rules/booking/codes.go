package booking

import (
	"crypto/rand"
	"crypto/sha256"
	"encoding/base32"
	"encoding/json"
	"strings"
	"unicode"

	"golang.org/x/text/width"
)

// Crockford's alphabet has no letters that are mistaken for digits.
var crockford = base32.NewEncoding("0123456789abcdefghjkmnpqrstvwxyz").WithPadding(base32.NoPadding)

// NewReference returns a code such as K7M2-9QXD.
func NewReference() string { return randomCode(5) }

// NewTicketCode returns 80 random bits as four groups of four.
func NewTicketCode() string { return randomCode(10) }

// NewGiftCardCode returns 100 random bits as five groups of four, so 80 stay secret beside its hint.
func NewGiftCardCode() string { return NewTicketCode() + "-" + NewReference()[:4] }

// GiftCardHint is the last group of a clean code, by which people tell cards apart.
func GiftCardHint(code string) string { return code[strings.LastIndex(code, "-")+1:] }

func randomCode(bytes int) string {
	random := make([]byte, bytes)
	_, _ = rand.Read(random) // It never fails.
	return CleanCode(crockford.EncodeToString(random))
}

// CleanCode spells a reference, ticket code or gift card code as it is stored, whatever its
// letter case, spacing and look-alike letters, or the keyboard that a scanner typed it on.
func CleanCode(typed string) string {
	var code []rune
	for _, r := range strings.ToUpper(width.Fold.String(asScanned(typed))) {
		switch {
		case r == 'O':
			r = '0'
		case r == 'I' || r == 'L':
			r = '1'
		case !unicode.IsLetter(r) && !unicode.IsDigit(r):
			continue
		}
		if len(code)%5 == 4 {
			code = append(code, '-')
		}
		code = append(code, r)
	}
	return string(code)
}

// Digest turns values into 26 letters and digits: the id that an idempotency
// key stands for, or the fingerprint of a request.
func Digest(values ...any) string {
	raw, _ := json.Marshal(values) // Callers pass plain data.
	sum := sha256.Sum256(raw)
	return crockford.EncodeToString(sum[:16])
}
