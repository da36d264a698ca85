package programme

import (
	"time"

	"github.com/usher/usher/internal/base/etag"
)

// ETag covers every setting and price rule.
func (c Cinema) ETag() string {
	c.Consequences, c.TakesGiftCards, c.HasMembers = nil, false, false
	return etag.Of(c)
}

// ETag leaves out the uses, so that a sale makes no edit stale.
func (c PromoCode) ETag() string {
	return etag.Of(c.ID, c.PercentOff, c.AmountOff, c.MaxUses, unix(c.ValidFrom), unix(c.ValidUntil), c.Retired)
}

// ETag covers every detail.
func (m Movie) ETag() string { return etag.Of(m) }

// ETag leaves out the blocked seats, which no edit of the screen sets.
func (s Screen) ETag() string {
	return etag.Of(s.ID, s.Name, s.Rows, s.Categories, s.Retired, s.Unreserved, s.Capacity)
}

// ETag covers what a ShowChange can set, so that a sale makes no edit stale.
func (s Show) ETag() string {
	return showRow{
		ID: s.ID, MovieID: s.MovieID, ScreenID: s.ScreenID, Status: s.Status, StartsAt: s.StartsAt, TrailerMinutes: s.TrailerMinutes,
		BasePrice: s.BasePrice, Language: s.Language, Format: s.Format, SalesOpenAt: s.SalesOpenAt, Capacity: s.Capacity, OwnPrices: s.OwnPrices,
	}.ETag()
}

func (s showRow) ETag() string {
	return etag.Of(s.ID, s.MovieID, s.ScreenID, s.Status, s.StartsAt.Unix(), s.TrailerMinutes,
		s.BasePrice, s.OwnPrices, s.Language, s.Format, unix(s.SalesOpenAt), s.Capacity)
}

// unix is the same in every zone, and 0 for no time.
func unix(t *time.Time) int64 {
	if t == nil {
		return 0
	}
	return t.Unix()
}
