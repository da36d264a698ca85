package api

import (
	"context"
	"net/http"
	"time"

	"github.com/usher/usher/internal/auth"
	"github.com/usher/usher/internal/base/page"
	"github.com/usher/usher/internal/base/problem"
	"github.com/usher/usher/internal/base/tidy"
	"github.com/usher/usher/internal/rules/schedule"
	"github.com/usher/usher/internal/store"
)

// cardKeepers may make money out of nothing, so no API key is among them.
var cardKeepers = []auth.Role{auth.Operator, auth.Support}

type cardCode struct {
	Code string `json:"code" maxLength:"64" doc:"In any letter case, with or without its dashes."`
}

type cardReason struct {
	Reason string `json:"reason" maxLength:"500" doc:"For the card's history."`
}

type cardAmount struct {
	Amount int64  `json:"amount" minimum:"1" maximum:"10000000000"`
	Reason string `json:"reason" maxLength:"500" doc:"For the card's history."`
}

type newGiftCard struct {
	Amount  int64  `json:"amount" minimum:"1" maximum:"10000000000"`
	Reason  string `json:"reason" maxLength:"500" doc:"For the card's history."`
	LastDay string `json:"last_day,omitempty" maxLength:"32" example:"2030-12-31" doc:"The last local day on which it pays. By default, by the cinema's gift_card_months."`
}

type cardSearch struct {
	CinemaID string `query:"cinema_id" maxLength:"64" doc:"By default, all of the caller's."`
	Search   string `query:"q" maxLength:"12" doc:"A code's last four characters, or the reference of a booking that bought or used the card."`
	page.Request
}

func (s *server) giftCardRoutes() {
	keepers := staff(cardKeepers...)
	guesses := refusals{422: "unknown_gift_card", 429: "too_many_wrong_codes"}
	s.wrongCodes = newAllowance("wrong gift card codes", wrongCodesAMinute)

	route(s, op{route: "POST /v1/gift-cards/balance", id: "get-gift-card-balance", summary: "Say what a gift card can pay", access: anyone, refuses: guesses},
		func(ctx context.Context, in *withCode[cardCode]) (store.CardBalance, error) {
			return guessing(ctx, s, in.from, true, func() (store.CardBalance, error) { return s.Store.CardBalance(ctx, in.Body.Code) })
		})

	route(s, op{route: "POST /v1/cinemas/{id}/gift-cards", id: "issue-gift-card", summary: "Issue a gift card; the reply shows its code once",
		access: keepers, status: http.StatusCreated, refuses: refusals{409: "database_restored cinema_retired", 422: "invalid_date reason_required"}}, s.issueCard)

	route(s, op{route: "GET /v1/gift-cards", id: "list-gift-cards", summary: "List or search gift cards, newest first",
		access: keepers, refuses: refusals{404: "cinema_not_found"}},
		func(ctx context.Context, in *cardSearch) (page.List[store.GiftCard], error) {
			cinemas, err := s.cinemasInView(ctx, in.CinemaID, cardKeepers...)
			if err != nil {
				return page.List[store.GiftCard]{}, err
			}
			return s.Store.GiftCards(ctx, cinemas, in.Search, in.Request)
		})

	route(s, op{route: "POST /v1/gift-cards/find", id: "find-gift-card", summary: "Find a gift card by a code, even a replaced one",
		access: keepers, repeatable: true, refuses: guesses},
		func(ctx context.Context, in *withCode[cardCode]) (store.GiftCard, error) {
			cinemas, err := s.cinemasInView(ctx, "", cardKeepers...)
			if err != nil {
				return store.GiftCard{}, err
			}
			return guessing(ctx, s, in.from, true, func() (store.GiftCard, error) { return s.Store.GiftCardByCode(ctx, in.Body.Code, cinemas) })
		})

	route(s, op{route: "GET /v1/gift-cards/{id}", id: "get-gift-card", summary: "Read a gift card", access: keepers}, reading(s.keptCard))

	route(s, op{route: "GET /v1/gift-cards/{id}/entries", id: "list-gift-card-entries", summary: "List a gift card's history, newest first", access: keepers},
		func(ctx context.Context, in *pageOf) (page.List[store.CardEntry], error) {
			if _, err := s.keptCard(ctx, in.ID); err != nil {
				return page.List[store.CardEntry]{}, err
			}
			return s.Store.CardEntries(ctx, in.ID, in.Request)
		})

	needsReason := refusals{422: "reason_required"}
	for verb, summary := range map[string]string{"freeze": "Stop a gift card from paying", "unfreeze": "Let a frozen gift card pay again"} {
		route(s, op{route: "POST /v1/gift-cards/{id}/" + verb, id: verb + "-gift-card", summary: summary, access: keepers, refuses: needsReason},
			func(ctx context.Context, in *bodyFor[cardReason]) (store.GiftCard, error) {
				if err := s.mayChangeCard(ctx, in.ID, &in.Body.Reason); err != nil {
					return store.GiftCard{}, err
				}
				return s.Store.FreezeCard(ctx, in.ID, verb == "freeze", in.Body.Reason)
			})
	}

	route(s, op{route: "POST /v1/gift-cards/{id}/replace", id: "replace-gift-card", summary: "End a gift card's codes; the reply shows a new one once",
		access: keepers, refuses: needsReason},
		func(ctx context.Context, in *bodyFor[cardReason]) (store.GiftCard, error) {
			if err := s.mayChangeCard(ctx, in.ID, &in.Body.Reason); err != nil {
				return store.GiftCard{}, err
			}
			return s.Store.ReplaceCard(ctx, in.ID, in.Body.Reason)
		})

	route(s, op{route: "POST /v1/gift-cards/{id}/withdraw", id: "withdraw-from-gift-card", summary: "Take money off a gift card",
		access: keepers, status: http.StatusCreated, refuses: refusals{409: "insufficient_balance", 422: "reason_required"}},
		func(ctx context.Context, in *bodyFor[cardAmount]) (store.GiftCard, error) {
			if err := s.mayChangeCard(ctx, in.ID, &in.Body.Reason); err != nil {
				return store.GiftCard{}, err
			}
			return s.Store.WithdrawFromCard(ctx, in.ID, in.Body.Amount, in.Body.Reason)
		})
}

func (s *server) issueCard(ctx context.Context, in *bodyFor[newGiftCard]) (none store.GiftCard, _ error) {
	if err := callerOf(ctx).Require(in.ID, cardKeepers...); err != nil {
		return none, err
	}
	if err := cleanCardReason(&in.Body.Reason); err != nil {
		return none, err
	}
	expiresAt, err := s.endOfLastDay(ctx, in.ID, in.Body.LastDay)
	if err != nil {
		return none, err
	}
	return s.Store.IssueCard(ctx, in.ID, in.Body.Amount, in.Body.Reason, expiresAt)
}

// endOfLastDay is nil for a blank.
func (s *server) endOfLastDay(ctx context.Context, cinemaID, typed string) (*time.Time, error) {
	day, err := dayOrNone("last_day", typed)
	if day.IsZero() || err != nil {
		return nil, err
	}
	cinema, err := s.Office.Programme.Cinema(ctx, cinemaID)
	if err != nil {
		return nil, err
	}
	zone, err := schedule.Zone(cinema.TimeZone)
	if err != nil {
		return nil, err
	}
	end := time.Date(day.Year(), day.Month(), day.Day()+1, 0, 0, 0, 0, zone)
	if end.Before(time.Now()) {
		return nil, problem.Invalid("invalid_date", "last_day", "The card's last day is over already.")
	}
	return &end, nil
}

// keptCard reads a card for the staff of the cinema that issued it.
func (s *server) keptCard(ctx context.Context, id string) (store.GiftCard, error) {
	card, err := s.Store.GiftCard(ctx, id)
	if err == nil {
		err = callerOf(ctx).Require(card.CinemaID, cardKeepers...)
	}
	return card, err
}

func (s *server) mayChangeCard(ctx context.Context, id string, reason *string) error {
	if _, err := s.keptCard(ctx, id); err != nil {
		return err
	}
	return cleanCardReason(reason)
}

func cleanCardReason(reason *string) error {
	if *reason = tidy.Line(*reason); *reason == "" {
		return problem.Invalid("reason_required", "reason", "Say why, for the card's history.")
	}
	return nil
}
