package programme

import (
	"cmp"
	"context"

	"github.com/usher/usher/internal/auth"
	"github.com/usher/usher/internal/base/db"
	"github.com/usher/usher/internal/base/etag"
	"github.com/usher/usher/internal/base/page"
	"github.com/usher/usher/internal/base/problem"
	"github.com/usher/usher/internal/rules/pricing"
)

// maxCampaigns bounds what each quote has to weigh.
const maxCampaigns = 100

// Campaign is an offer of one cinema that needs no code.
type Campaign struct {
	ID       string `json:"id"`
	CinemaID string `json:"cinema_id"`
	Name     string `json:"name"`
	Discount
	Every       int  `json:"every"`
	MembersOnly bool `json:"members_only"`
	pricing.Conditions
	Retired bool `json:"retired"`
}

// ETag covers every term.
func (c Campaign) ETag() string {
	return etag.Of(c.ID, c.Name, c.PercentOff, c.AmountOff, unix(c.ValidFrom), unix(c.ValidUntil), c.Every, c.MembersOnly, c.Conditions, c.Retired)
}

// CampaignTerms say what a campaign gives, and for what. In an edit, what is left out stays as it is.
type CampaignTerms struct {
	PromoTerms
	Every       *int  `json:"every,omitempty" minimum:"1" maximum:"100" doc:"The discount is for the cheapest of each so many tickets: 2 for every second. 1 at first."`
	MembersOnly *bool `json:"members_only,omitempty"`
	pricing.Conditions
	From  *string `json:"from,omitempty" nullable:"true" maxLength:"20" example:"17:00" doc:"Shows that start at this local time or later."`
	Until *string `json:"until,omitempty" nullable:"true" maxLength:"20" example:"23:00" doc:"Shows that start before this local time."`
}

// NewCampaign describes a campaign to add.
type NewCampaign struct {
	Name string `json:"name" maxLength:"100" doc:"Buyers see it."`
	CampaignTerms
}

// CampaignChange is a partial edit. Bookings keep the discount they were given.
type CampaignChange struct {
	Name    *string `json:"name,omitempty" maxLength:"100"`
	Retired *bool   `json:"retired,omitempty"`
	CampaignTerms
}

const selectCampaigns = `SELECT to_jsonb(c) || conditions || jsonb_build_object('retired', retired_at IS NOT NULL) FROM campaigns c `

func readCampaign(ctx context.Context, q db.Querier, id string) (Campaign, error) {
	found, err := db.Column[Campaign](ctx, q, selectCampaigns+`WHERE id = $1`, id)
	if len(found) == 0 {
		return Campaign{}, cmp.Or[error](err, problem.NotFound("campaign"))
	}
	return found[0], nil
}

// Campaign reads one for the operators of its cinema.
func (p Programme) Campaign(ctx context.Context, by auth.Caller, id string) (Campaign, error) {
	c, err := readCampaign(ctx, p.Pool, id)
	if err != nil {
		return c, err
	}
	cinema, err := p.operated(ctx, by, c.CinemaID)
	if err == nil {
		c.inZone(cinema.zone)
	}
	return c, err
}

// Campaigns lists a cinema's for its operators, by name.
func (p Programme) Campaigns(ctx context.Context, by auth.Caller, cinemaID string, f DiscountFilter) (page.List[Campaign], error) {
	return listDiscounts(ctx, p, by, cinemaID, f, db.Column[Campaign], selectCampaigns+`
		WHERE cinema_id = $1 AND ($2 OR retired_at IS NULL) AND (name, id) > ($3, $4) ORDER BY name, id LIMIT $5`)
}

func (c Campaign) sortKey() []any { return []any{c.Name, c.ID} }

// AddCampaign adds one to a cinema.
func (p Programme) AddCampaign(ctx context.Context, by auth.Caller, cinemaID string, n NewCampaign) (Campaign, error) {
	c := Campaign{ID: db.NewID(), CinemaID: cinemaID, Name: n.Name, Every: 1}
	err := p.edit(ctx, by, "cinema", cinemaID, func(e *edit) error { return e.saveCampaign(ctx, &c, n.CampaignTerms) })
	return c, err
}

// EditCampaign changes or retires one.
func (p Programme) EditCampaign(ctx context.Context, by auth.Caller, id string, change CampaignChange) (c Campaign, err error) {
	err = p.edit(ctx, by, "campaign", id, func(e *edit) (err error) {
		if c, err = readCampaign(ctx, e, id); err != nil {
			return err
		}
		if err := etag.Check(ctx, c); err != nil {
			return err
		}
		set(&c.Name, change.Name)
		set(&c.Retired, change.Retired)
		return e.saveCampaign(ctx, &c, change.CampaignTerms)
	})
	return c, err
}

func invalidCampaign(field, detail string) error {
	return problem.Invalid("invalid_campaign", field, "%s", detail)
}

func (e *edit) saveCampaign(ctx context.Context, c *Campaign, t CampaignTerms) (err error) {
	c.change(t)
	if err := cmp.Or(cleanName("name", &c.Name), c.apply(t.PromoTerms, invalidCampaign, e.cinema.zone)); err != nil {
		return err
	}
	if c.Conditions, err = c.Clean("The campaign", "", e.cinema.TicketTypes); err != nil {
		return err
	}
	if err := checkSubjectsOf(ctx, e, c.CinemaID, "", c.Conditions); err != nil {
		return err
	}
	var others int
	err = e.QueryRow(ctx, `
		WITH saved AS (
			INSERT INTO campaigns (id, cinema_id, name, conditions, members_only, every, percent_off, amount_off, valid_from, valid_until)
			VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10)
			ON CONFLICT (id) DO UPDATE SET name = $3, conditions = $4, members_only = $5, every = $6, percent_off = $7, amount_off = $8,
				valid_from = $9, valid_until = $10, retired_at = CASE WHEN $11 THEN coalesce(campaigns.retired_at, now()) END)
		SELECT count(*) FROM campaigns WHERE cinema_id = $2 AND id <> $1 AND retired_at IS NULL`,
		c.ID, c.CinemaID, c.Name, c.Conditions, c.MembersOnly, c.Every, c.PercentOff, c.AmountOff, c.ValidFrom, c.ValidUntil, c.Retired).Scan(&others)
	if others >= maxCampaigns && !c.Retired {
		return problem.Conflict("too_many_campaigns", "A cinema has at most %d campaigns. Retire one first.", maxCampaigns)
	}
	return err
}

func (c *Campaign) change(t CampaignTerms) {
	set(&c.Every, t.Every)
	set(&c.MembersOnly, t.MembersOnly)
	set(&c.From, t.From)
	set(&c.Until, t.Until)
	setList(&c.SeatKinds, t.SeatKinds)
	setList(&c.Categories, t.Categories)
	setList(&c.TicketTypes, t.TicketTypes)
	setList(&c.Formats, t.Formats)
	setList(&c.MovieIDs, t.MovieIDs)
	setList(&c.ScreenIDs, t.ScreenIDs)
	setList(&c.Channels, t.Channels)
	setList(&c.Dates, t.Dates)
	setList(&c.Weekdays, t.Weekdays)
}

// setList is set for a list, which an empty one clears.
func setList[T any](field *[]T, change []T) {
	if change != nil {
		*field = change
	}
}

func (e *edit) keepTypeOfCampaigns(ctx context.Context, ticketType string) error {
	names, err := db.Column[string](ctx, e, `
		SELECT name FROM campaigns WHERE cinema_id = $1 AND retired_at IS NULL AND conditions->'ticket_types' ? $2 LIMIT 1`, e.cinema.ID, ticketType)
	if len(names) > 0 {
		return problem.Invalid("unknown_ticket_type", "ticket_types", "The campaign %q is for %q. Change or retire it first, or keep the type.", names[0], ticketType)
	}
	return err
}
