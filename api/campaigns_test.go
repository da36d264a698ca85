package api_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/usher/usher/internal/auth"
)

func TestCampaignAppliesByItselfAndIsReported(t *testing.T) {
	t.Parallel()
	h := openPlayhouse(t)
	h.screen = h.addScreen("SSSSSS")
	campaigns, guest, member := "/v1/cinemas/"+h.cinema+"/campaigns", h.site.guest(), h.site.user("mei", new("mei@example.com"), nil)
	tuesday, wednesday := h.showAt("2100-05-04 19:00"), h.showAt("2100-05-05 19:00")
	club := h.post(campaigns, obj{"name": " Members'  Tuesday", "amount_off": 300, "weekdays": []string{"Tuesday"}, "members_only": true}).id()
	pair := h.post(campaigns, obj{"name": "=Second half", "percent_off": 50, "every": 2, "valid_until": "2100-01-01"}).id()
	h.post(campaigns, obj{"name": "Later", "percent_off": 100, "valid_from": "2099-01-01"}).id()

	require.Subset(t, h.show(tuesday), obj{"offers": []any{obj{"name": "Members' Tuesday", "members_only": true}, obj{"name": "=Second half"}}})
	require.Subset(t, member.quoteOne(tuesday, "").want(200).json(),
		obj{"total": 700.0, "discount": 300.0, "offers": []any{obj{"campaign_id": club, "name": "Members' Tuesday", "amount": 300.0}}})
	for _, full := range []answer{guest.quoteOne(tuesday, ""), member.quoteOne(wednesday, ""), h.hire(auth.Cashier).quoteOne(tuesday, "", atTheCounter)} {
		require.Subset(t, full.want(200).json(), obj{"total": 1000.0})
	}

	lock, err := h.site.Pool.Begin(t.Context())
	require.NoError(t, err)
	_, err = lock.Exec(t.Context(), `SELECT FROM campaigns FOR UPDATE`)
	require.NoError(t, err)
	held := h.hold(wednesday, "A1", "A2")
	require.NoError(t, lock.Rollback(t.Context()), "the hold took no lock on a campaign")
	h.Refund(h.sell(wednesday, "A3", "A4"))
	h.sellAtCounter(h.hire(auth.Cashier), "complimentary", wednesday, "A5", "A6")
	h.do("DELETE", "/v1/campaigns/"+pair, nil).want(200)
	require.EqualValues(t, 1000+500, h.Pay(held).Total)
	require.EqualValues(t, 2*1000, h.sell(wednesday, "A3", "A4").Total)

	require.Subset(t, h.get("/v1/reports/campaigns").want(200).items()[0], obj{"id": pair, "tickets": 2.0, "cost": 500.0, "revenue": 1500.0})
	require.Subset(t, h.get("/v1/reports/campaigns?to=2001-01-01").want(200).items()[0], obj{"id": pair, "tickets": 0.0})
	require.Contains(t, h.get("/v1/reports/campaigns?format=csv&locale=de").want(200).Body.String(), ";campaign;'=Second half;EUR;2;5,00;15,00")
}

func TestCampaignIsEditedInPartAndBadTermsNameTheirField(t *testing.T) {
	t.Parallel()
	h := openPlayhouse(t)
	cinema := "/v1/cinemas/" + h.cinema
	path := "/v1/campaigns/" + h.post(cinema+"/campaigns",
		obj{"name": "Kids", "percent_off": 10, "ticket_types": []string{"Child"}, "weekdays": []string{"sat"}, "until": "1 pm"}).id()

	h.patch(path, obj{"weekdays": []string{}, "amount_off": 200}).want(200)
	kept := h.get(path).want(200).json()
	require.Subset(t, kept, obj{"ticket_types": []any{"child"}, "until": "13:00", "percent_off": 0.0, "amount_off": 200.0})
	require.NotContains(t, kept, "weekdays")
	require.NotContains(t, h.patch(path, obj{"until": nil}).want(200).json(), "until")

	h.patch(cinema, obj{"ticket_types": []string{"adult"}}).refused(422, "unknown_ticket_type")
	for field, wrong := range map[string]struct {
		change obj
		code   string
	}{
		"percent_off": {obj{"percent_off": 5, "amount_off": 5}, "invalid_campaign"}, "name": {obj{"name": " "}, "invalid_text"},
		"valid_until": {obj{"valid_from": "2100-02-01", "valid_until": "2100-01-01"}, "invalid_campaign"},
		"movie_ids":   {obj{"movie_ids": []string{"none"}}, "invalid_price_rule"}, "weekdays": {obj{"weekdays": []string{"t"}}, "invalid_weekday"},
	} {
		require.Subset(t, h.patch(path, wrong.change).refused(422, wrong.code), obj{"field": field})
	}
	h.site.exec(`INSERT INTO campaigns (id, cinema_id, name, conditions, percent_off) SELECT n, $1, n, '{}', 1 FROM generate_series(1, 99) n`, h.cinema)
	h.post(cinema+"/campaigns", obj{"name": "One more", "percent_off": 1}).refused(409, "too_many_campaigns")
}

func TestEachCodeOfABatchWorksOnceHoweverItIsTyped(t *testing.T) {
	t.Parallel()
	h := openPlayhouse(t)
	cinema, guest, show := "/v1/cinemas/"+h.cinema, h.site.guest(), h.showAt("2100-05-04 19:00")
	batch := "/v1/code-batches/" + h.post(cinema+"/code-batches", obj{"name": "Radio", "count": 500, "amount_off": 200}).id()
	var codes []string
	for _, item := range h.get(batch + "/codes").want(200).items() {
		codes = append(codes, item["code"].(string))
	}
	require.Len(t, codes, 500)
	require.Empty(t, h.get(cinema+"/promo-codes").items())

	order := h.OrderFor(show, "A1")
	order.PromoCode = codes[0]
	require.EqualValues(t, 800, h.buy(order).Total)

	guest.quoteOne(show, "", obj{"promo_code": codes[0]}).refused(409, "promo_code_used_up")
	typed := obj{"promo_code": strings.NewReplacer("-", " ", "0", "o").Replace(strings.ToLower(codes[1]))}
	require.Subset(t, guest.quoteOne(show, "", typed).want(200).json(), obj{"total": 800.0})
	require.Contains(t, h.get(batch+"/codes?format=csv").want(200).Body.String(), codes[0]+",1\r\n")
	require.Subset(t, h.get("/v1/reports/campaigns").items()[0], obj{"kind": "code_batch", "tickets": 1.0, "cost": 200.0, "revenue": 800.0})

	require.Subset(t, h.do("DELETE", batch, nil).want(200).json(), obj{"retired": true, "uses": 1.0, "count": 500.0})
	guest.quoteOne(show, "", typed).refused(422, "unknown_promo_code")
}
