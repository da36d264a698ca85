package api

import (
	"context"
	"net/http"
	"time"

	"github.com/usher/usher/internal/auth"
	"github.com/usher/usher/internal/base/page"
	"github.com/usher/usher/internal/base/sheet"
	"github.com/usher/usher/internal/books/report"
	"github.com/usher/usher/internal/programme"
)

type discountsQuery struct {
	ID string `path:"id" maxLength:"64"`
	programme.DiscountFilter
}

func listingDiscounts[O any](list func(context.Context, auth.Caller, string, programme.DiscountFilter) (O, error)) func(context.Context, *discountsQuery) (O, error) {
	return func(ctx context.Context, in *discountsQuery) (O, error) {
		return list(ctx, callerOf(ctx), in.ID, in.DiscountFilter)
	}
}

const badDates = "invalid_date invalid_time time_does_not_exist time_is_ambiguous "

func (s *server) campaignRoutes(p programme.Programme) {
	badTerms := refusals{409: "too_many_campaigns", 422: badDates + "invalid_campaign invalid_text invalid_price_rule unknown_ticket_type invalid_weekday"}
	route(s, op{route: "GET /v1/cinemas/{id}/campaigns", id: "list-campaigns", summary: "List a cinema's campaigns", access: operators},
		listingDiscounts(p.Campaigns))
	taggedRoute(s, op{route: "POST /v1/cinemas/{id}/campaigns", id: "create-campaign", summary: "Add an offer that applies by itself",
		access: operators, status: http.StatusCreated, noSecrets: true, refuses: badTerms}, editing(p.AddCampaign))
	taggedRoute(s, op{route: "GET /v1/campaigns/{id}", id: "get-campaign", summary: "Read a campaign", access: operators},
		asCaller(p.Campaign))
	taggedRoute(s, op{route: "PATCH /v1/campaigns/{id}", id: "edit-campaign", summary: "Change a campaign",
		access: operators, refuses: badTerms}, editing(p.EditCampaign))
	taggedRoute(s, op{route: "DELETE /v1/campaigns/{id}", id: "retire-campaign", summary: "Retire a campaign",
		access: operators}, retiring(p.EditCampaign, programme.CampaignChange{Retired: new(true)}))

	route(s, op{route: "GET /v1/cinemas/{id}/code-batches", id: "list-code-batches", summary: "List a cinema's batches of single-use codes",
		access: operators}, listingDiscounts(p.CodeBatches))
	route(s, op{route: "POST /v1/cinemas/{id}/code-batches", id: "create-code-batch", summary: "Make a batch of single-use codes",
		access: operators, status: http.StatusCreated, noSecrets: true, refuses: refusals{422: badDates + "invalid_promo_code invalid_text"}}, editing(p.AddCodeBatch))
	route(s, op{route: "DELETE /v1/code-batches/{id}", id: "retire-code-batch", summary: "End every code of a batch",
		access: operators, refuses: refusals{404: "code_batch_not_found"}},
		asCaller(p.RetireCodeBatch))
	tableRoute(s, op{route: "GET /v1/code-batches/{id}/codes", id: "list-batch-codes", summary: "Read or download the codes of a batch",
		access: operators, refuses: refusals{404: "code_batch_not_found"}},
		func(ctx context.Context, in *batchQuery) (batchCodes, sheet.Table, error) {
			batch, codes, err := p.BatchCodes(ctx, callerOf(ctx), in.ID)
			table := sheet.Table{Name: "codes " + batch.Name, Header: []string{"code", "uses"}}
			for _, code := range codes {
				table.Add(code.Code, code.Uses)
			}
			return batchCodes{codes}, table, err
		})
	tableRoute(s, op{route: "GET /v1/reports/campaigns", id: "get-campaign-report", summary: "What each campaign and batch of codes has sold and cost",
		access: operators, timeout: time.Minute, refuses: refusals{404: "cinema_not_found", 422: "invalid_date invalid_period"}}, s.campaignReport)
}

type batchQuery struct {
	ID string `path:"id" maxLength:"64"`
	sheet.Download
}

type batchCodes struct {
	Items []programme.BatchCode `json:"items"`
}

func (s *server) campaignReport(ctx context.Context, in *ReportQuery) (list page.List[report.CampaignRow], table sheet.Table, err error) {
	scope, err := s.scopeOf(ctx, *in, "")
	if err != nil {
		return list, table, err
	}
	rows, err := report.Campaigns(ctx, s.Pool, scope)
	if err != nil {
		return list, table, err
	}
	if in.WantsFile() {
		name, err := scope.Name(ctx, s.Pool, "campaigns")
		return list, report.CampaignsTable(name, rows), err
	}
	list, err = reportPage(*in, rows)
	return list, table, err
}
