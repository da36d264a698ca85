package api_test

import (
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
	"github.com/xuri/excelize/v2"

	"github.com/usher/usher/internal/auth"
	"github.com/usher/usher/internal/base/db"
	"github.com/usher/usher/internal/books/report"
	"github.com/usher/usher/internal/rules/bill"
	"github.com/usher/usher/internal/rules/booking"
)

const returnsPath = "/v1/reports/returns?"

type returnsPage struct {
	Items  []report.Return
	Totals []report.ReturnsTotal
}

func (c client) returns(query string) returnsPage {
	return decode[returnsPage](c.get(returnsPath + query).want(200))
}

// orderFromBalance is paid for, as far as that goes, by a new gift card or a new member's points.
func (h playhouse) orderFromBalance(kind bill.Source, units int64, show string, seats ...string) booking.Order {
	order, id := h.OrderFor(show, seats...), db.NewID()
	h.Exec(`
		WITH opened AS (INSERT INTO accounts (id, kind, cinema_id, currency, balance) VALUES ($1, $2, $3, 'EUR', $4))
		INSERT INTO entries (account_id, kind, units, balance) VALUES ($1, 'issued', $4, $4)`, id, kind, h.cinema, units)
	order.Accounts = map[string]int64{id: 0}
	return order
}

func TestReturnCountsLiveTicketsByTypeAndPriceWithoutFees(t *testing.T) {
	t.Parallel()
	h := openPlayhouse(t)
	h.configure(obj{
		"taxes": []obj{{"name": "VAT", "percent": "7"}}, "booking_fee": 100, "price_rules": []obj{{"ticket_types": []string{"child"}, "set": 600}},
		"levies": []obj{{"name": "Film fund", "percent": "5"}, {"name": " FFA", "percent": "1,8 %", "base": "Net"}},
	}).want(200)
	show := h.showAt("2100-11-01T20:00")
	family := h.OrderFor(show, "A1", "A2", "A3", "A6")
	family.TicketTypes = map[string]string{"A3": "child"}
	h.Refund(h.buy(family), "A6")
	h.Place(h.orderFromBalance(bill.FromGiftCard, 1100, show, "A4"))
	h.sellAtCounter(h.hire(auth.Cashier), booking.Complimentary, show, "A5")
	h.hold(show, "B1")

	rows := h.returns("cinema_id=" + h.cinema + "&from=2100-11-01&to=2100-11-01").Items

	require.Len(t, rows, 1)
	require.Equal(t, []string{"Low Tide", "Hall", "2100-11-01", "2100-10-29", show}, []string{rows[0].Movie, rows[0].Screen, rows[0].Day, rows[0].Week, rows[0].ShowID})
	require.Equal(t, report.BoxOffice{
		Admissions: 4, Complimentary: 1, Gross: 3600, Tax: 234, Levies: 241, Net: 3125,
		ByLevy: []report.LevyShare{{Name: "Film fund", Percent: "5", Amount: 180}, {Name: "FFA", Percent: "1.8", Amount: 61}},
	}, rows[0].BoxOffice)
	require.Equal(t, []string{
		"\ufeffdistributor;cinema;movie;week;currency;ticket_type;price;admissions;complimentary;goodwill;gross;tax;levies;net;Film fund 5%;FFA 1.8%",
		";Lux;Low Tide;2100-10-29;EUR;adult;10,00;3;0;0,00;30,00;1,95;2,01;26,04;1,50;0,51",
		";Lux;Low Tide;2100-10-29;EUR;child;6,00;1;0;0,00;6,00;0,39;0,40;5,21;0,30;0,10",
		";Lux;Low Tide;2100-10-29;EUR;adult;0,00;0;1;0,00;0,00;0,00;0,00;0,00;0,00;0,00", "",
	}, strings.Split(h.get(returnsPath+"group_by=week&format=csv&locale=de").want(200).Body.String(), "\r\n"))
}

func TestGoodwillLowersGrossAndLeavesTheAdmission(t *testing.T) {
	t.Parallel()
	h := openPlayhouse(t)
	h.configure(obj{"taxes": []obj{{"name": "VAT", "percent": "25"}}, "levies": []obj{{"name": "Fund", "percent": "10"}}}).want(200)
	b := h.sell(h.showIn(48*time.Hour), "A1")

	h.Exec(`
		WITH granted AS (
			INSERT INTO refunds (id, provider_key, booking_id, payment_id, tender_id, amount, reason, status) VALUES ('r', 'r', $1, $2, $2, 250, 'goodwill', 'pending'))
		INSERT INTO refund_lines VALUES ('r', $1, 1, 250, 50, '[{"name": "VAT", "percent": "25", "amount": 50}]')`, b.ID, b.Payment.ID)

	require.Equal(t, []report.PriceReturn{{Type: "adult", Price: 1000, BoxOffice: report.BoxOffice{
		Admissions: 1, Goodwill: 250, Gross: 750, Tax: 150, Levies: 75, Net: 525, ByLevy: []report.LevyShare{{Name: "Fund", Percent: "10", Amount: 75}},
	}}}, h.returns("").Items[0].Prices)
	require.Equal(t, []report.LineTakings{{Kind: "ticket", Rates: "VAT 25%", Sold: 1000, Refunded: 250, Amount: 750, Tax: 150}}, h.takings("").Totals[0].Lines)
}

func TestReturnsGoByFilmWeekAndDistributor(t *testing.T) {
	t.Parallel()
	h := openPlayhouse(t)
	require.Equal(t, "thu", h.configure(obj{"film_week_starts": "Thursday"}).want(200).json()["film_week_starts"])
	h.patch("/v1/movies/"+h.movie, obj{"distributor": " Pathé  Films"}).want(200)
	// 2100-11-04 is a Thursday, and its first half hour is still Wednesday night.
	h.sell(h.showAt("2100-11-04T00:30"), "A1")
	h.sell(h.showAt("2100-11-04T20:00"), "A1", "A2")
	h.showAt("2100-11-10T20:00")
	cancelled := h.showAt("2100-11-05T20:00")
	h.sell(cancelled, "A1")
	require.NoError(t, h.CancelShow(cancelled, ""))
	for title, distributor := range map[string]string{"Zodiac": "PATHE FILMS", "Own": ""} {
		h.movie = h.site.admin().post("/v1/movies", obj{"title": title, "runtime_minutes": 90, "distributor": distributor}).id()
		h.sell(h.showAt("2100-11-06T20:00"), "A1", "A2", "A3", "A4")
	}

	for query, admissions := range map[string][]any{
		"group_by=week": {4.0, 1.0, 2.0, 4.0}, "group_by=movie": {4.0, 3.0, 4.0}, "group_by=distributor": {4.0, 7.0},
		"group_by=day&distributor=pathe+films": {1.0, 2.0, 0.0, 4.0},
		"group_by=week&week=2100-11-03":        {1.0},
		"group_by=distributor&week=2100-11-10": {4.0, 6.0},
		"group_by=screen&movie_id=" + h.movie:  {4.0},
		"group_by=movie&from=2100-11-07&to=":   {0.0},
	} {
		require.Equal(t, admissions, h.everyPage(returnsPath+query, "admissions"), query)
	}
	require.Equal(t, []string{"2100-11-04", "2100-10-28", "2100-11-04", "2100-11-04"}, h.every("week", returnsPath+"group_by=week"))
	require.Contains(t, h.get(returnsPath+"format=csv&week=2100-11-10").want(200).Body.String(), "2100-11-10 20:00,EUR,,0.00,0,0,", "an empty house")
	require.Empty(t, h.branch("Paris", "Europe/Paris", "EUR").returns("").Items)
	h.get(returnsPath+"distributor=Pate").refused(404, "distributor_not_found")
	h.get(returnsPath+"week=2100-11-10&from=2100-11-01").refused(422, "invalid_period")
}

func TestAChangedLevyLeavesPastShowsAsTheyWere(t *testing.T) {
	t.Parallel()
	h := openPlayhouse(t)
	fund := func(percent string) []obj { return []obj{{"name": "Fund", "percent": percent}} }
	past, coming := h.showIn(48*time.Hour), h.showAt("2100-11-01T20:00")
	h.sell(past, "A1")
	h.sell(coming, "A1")
	h.backdate(past, time.Date(2020, 3, 1, 19, 0, 0, 0, time.UTC))

	for _, step := range []struct {
		change obj
		levies []any
	}{
		{obj{"levies": fund("5")}, []any{0.0, 50.0}},
		{obj{"levies_from": "2020-03-01"}, []any{50.0, 50.0}},
		{obj{"levies": fund("10.72")}, []any{50.0, 107.0}},
		{obj{"levies": fund("20"), "levies_from": "2100-11-02"}, []any{50.0, 107.0}},
		{obj{"levies": fund("20.0"), "name": "Rex"}, []any{50.0, 107.0}},
		{obj{"levies": nil}, []any{50.0, 0.0}},
	} {
		h.configure(step.change).want(200)
		require.Equal(t, step.levies, h.everyPage(returnsPath+"group_by=show", "levies"), step.change)
	}
	for field, change := range map[string]obj{
		"levies[1].name": {"levies": append(fund("1"), obj{"name": "FUND", "percent": "2"})}, "levies[0].percent": {"levies": fund("101")},
		"levies[0].base": {"levies": []obj{{"name": "Fund", "percent": "1", "base": "profit"}}},
		"levies_from":    {"levies_from": "soon"}, "film_week_starts": {"film_week_starts": "someday"},
	} {
		require.Equal(t, field, h.patch("/v1/cinemas/"+h.cinema, change).want(422).json()["field"])
	}
}

func TestAWorkbookHasNumbersAndDatesAndKeepsTextAsText(t *testing.T) {
	t.Parallel()
	h := openPlayhouse(t)
	h.movie = h.site.admin().post("/v1/movies", obj{"title": "=1+1", "runtime_minutes": 90, "distributor": "007"}).id()
	show := h.showAt("2100-11-01T18:00")
	h.Refund(h.sell(show, "A1", "A2"), "A2")
	open := func(path string) (shown, stored []string, book *excelize.File) {
		reply := h.get(path + "format=xlsx").want(200)
		require.Contains(t, reply.Header().Get("Content-Disposition"), ".xlsx")
		book, err := excelize.OpenReader(reply.Body)
		require.NoError(t, err)
		rows, err := book.GetRows("Sheet1")
		require.NoError(t, err)
		raw, err := book.GetRows("Sheet1", excelize.Options{RawCellValue: true})
		require.NoError(t, err)
		return rows[1], raw[1], book
	}

	shown, stored, book := open(returnsPath)

	require.Equal(t, []string{"007", "Lux", "=1+1", "2100-10-29", "2100-11-01", "Hall", "2100-11-01 18:00", "EUR", "adult", "10.00", "1"}, shown[:11])
	require.Equal(t, []string{"73355", "Hall", "73355.75", "EUR", "adult", "10", "1"}, stored[4:11])
	for cell, want := range map[string]excelize.CellType{"A2": excelize.CellTypeInlineString, "C2": excelize.CellTypeInlineString, "J2": excelize.CellTypeUnset} {
		kind, err := book.GetCellType("Sheet1", cell)
		require.NoError(t, err)
		require.Equal(t, want, kind, cell)
	}
	for path, figure := range map[string]string{salesPath: "20.00", takingsPath: "20.00", "/v1/reports/owed?": "10.00"} {
		shown, _, _ := open(path)
		require.Contains(t, shown, figure, path)
	}
}
