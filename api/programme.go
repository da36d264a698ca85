package api

import (
	"context"
	"net/http"

	"github.com/usher/usher/internal/base/page"
	"github.com/usher/usher/internal/programme"
	"github.com/usher/usher/internal/rules/seating"
)

func (s *server) programmeRoutes() {
	p := programme.Programme{Pool: s.Pool, Feed: s.Feed, Post: s.Post}
	s.cinemaRoutes(p)
	s.screenRoutes(p)
	s.screenImportRoute(p)
	s.movieRoutes(p)
	s.showRoutes(p)
	s.scheduleRoutes(p)
	s.reseatingRoutes(p)
	s.promoCodeRoutes(p)
	s.campaignRoutes(p)
}

func (s *server) cinemaRoutes(p programme.Programme) {
	route(s, op{route: "GET /v1/cinemas", id: "list-cinemas", summary: "List cinemas", access: anyone}, listing(p.Cinemas))
	taggedRoute(s, op{route: "GET /v1/cinemas/{id}", id: "get-cinema", summary: "Read a cinema and its settings", access: anyone},
		reading(p.Cinema))
	taggedRoute(s, op{route: "POST /v1/cinemas", id: "create-cinema", summary: "Add a cinema (needs the role for all cinemas)",
		access: operators, status: http.StatusCreated, noSecrets: true}, adding(p.AddCinema))
	taggedRoute(s, op{route: "PATCH /v1/cinemas/{id}", id: "edit-cinema", summary: "Change a cinema, its settings or its price rules",
		access: operators, timeout: bulkEditTimeout}, weighing(p.EditCinema))
	taggedRoute(s, op{route: "DELETE /v1/cinemas/{id}", id: "retire-cinema", summary: "Retire a cinema that has no coming shows",
		access: operators}, retiring(p.EditCinema, programme.CinemaChange{Retired: new(true)}))
}

type planPreview struct {
	Rows       []seating.Row      `json:"rows"`
	Categories []seating.Category `json:"categories,omitempty" maxItems:"50"`
}

func (s *server) screenRoutes(p programme.Programme) {
	route(s, op{route: "GET /v1/cinemas/{id}/screens", id: "list-screens", summary: "List a cinema's screens", access: anyone},
		func(ctx context.Context, in *struct {
			ID string `path:"id" maxLength:"64"`
			programme.ScreenFilter
		}) (page.List[programme.ScreenSummary], error) {
			return p.Screens(ctx, in.ID, in.ScreenFilter)
		})
	taggedRoute(s, op{route: "GET /v1/screens/{id}", id: "get-screen", summary: "Read a screen's layout", access: anyone},
		reading(p.Screen))
	taggedRoute(s, op{route: "POST /v1/cinemas/{id}/screens", id: "create-screen", summary: "Add a screen with its seat plan",
		access: operators, status: http.StatusCreated, noSecrets: true, maxBody: planBody}, editing(p.AddScreen))
	taggedRoute(s, op{route: "PATCH /v1/screens/{id}", id: "edit-screen", summary: "Change a screen's name or plan",
		access: operators, timeout: bulkEditTimeout, maxBody: planBody}, weighing(p.EditScreen))
	taggedRoute(s, op{route: "DELETE /v1/screens/{id}", id: "retire-screen", summary: "Retire a screen that has no coming shows",
		access: operators}, retiring(p.EditScreen, programme.ScreenChange{Retired: new(true)}))
	route(s, op{route: "POST /v1/plan-previews", id: "preview-plan", summary: "Lay out a seat plan without storing it",
		access: operators, repeatable: true, maxBody: planBody},
		func(_ context.Context, in *struct{ Body planPreview }) (programme.SeatPlan, error) {
			return programme.Preview(in.Body.Rows, in.Body.Categories)
		})
	route(s, op{route: "POST /v1/screens/{id}/block-seats", id: "block-screen-seats", summary: "Take seats off sale for all coming shows",
		access: operators, timeout: bulkEditTimeout}, blocking(p.BlockInScreen, true))
	route(s, op{route: "POST /v1/screens/{id}/unblock-seats", id: "unblock-screen-seats", summary: "Bring seats back for all coming shows",
		access: operators, timeout: bulkEditTimeout}, blocking(p.BlockInScreen, false))
}

func (s *server) movieRoutes(p programme.Programme) {
	route(s, op{route: "GET /v1/movies", id: "list-movies", summary: "Browse movies", access: anyone}, listing(p.Movies))
	taggedRoute(s, op{route: "GET /v1/movies/{id}", id: "get-movie", summary: "Read a movie", access: anyone}, reading(p.Movie))
	taggedRoute(s, op{route: "POST /v1/movies", id: "create-movie", summary: "Add a movie",
		access: operators, status: http.StatusCreated, noSecrets: true}, adding(p.AddMovie))
	taggedRoute(s, op{route: "PATCH /v1/movies/{id}", id: "edit-movie", summary: "Change a movie (needs the role wherever it is shown)",
		access: operators}, editing(p.EditMovie))
	taggedRoute(s, op{route: "DELETE /v1/movies/{id}", id: "retire-movie", summary: "Retire a movie that has no coming shows",
		access: operators}, retiring(p.EditMovie, programme.MovieChange{Retired: new(true)}))
}

func (s *server) promoCodeRoutes(p programme.Programme) {
	route(s, op{route: "GET /v1/cinemas/{id}/promo-codes", id: "list-promo-codes", summary: "List a cinema's promo codes with their uses",
		access: operators}, listingDiscounts(p.PromoCodes))
	taggedRoute(s, op{route: "POST /v1/cinemas/{id}/promo-codes", id: "create-promo-code", summary: "Add a promo code",
		access: operators, status: http.StatusCreated, noSecrets: true}, editing(p.AddPromoCode))
	taggedRoute(s, op{route: "GET /v1/promo-codes/{id}", id: "get-promo-code", summary: "Read a promo code", access: operators},
		asCaller(p.PromoCode))
	taggedRoute(s, op{route: "PATCH /v1/promo-codes/{id}", id: "edit-promo-code", summary: "Change a promo code",
		access: operators}, editing(p.EditPromoCode))
	taggedRoute(s, op{route: "DELETE /v1/promo-codes/{id}", id: "retire-promo-code", summary: "Retire a promo code",
		access: operators}, retiring(p.EditPromoCode, programme.PromoCodeChange{Retired: new(true)}))
}
