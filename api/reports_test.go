package api_test

import (
	"encoding/csv"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/usher/usher/internal/auth"
	"github.com/usher/usher/internal/booking"
	"github.com/usher/usher/internal/payment"
	"github.com/usher/usher/internal/report"
)

const salesPath = "/v1/reports/sales?"

type salesPage struct {
	Items  []report.SalesRow
	Totals []report.Takings
}

func (c client) sales(query string) salesPage {
	return decode[salesPage](c.get(salesPath + query).want(200))
}

// nets is the net of each row, by key.
func (c client) nets(query string) map[string]int64 {
	nets := map[string]int64{}
	for _, row := range c.sales(query).Items {
		nets[row.Key] = row.Net
	}
	return nets
}

func TestReportOfAShowAccountsForEveryKindOfMoney(t *testing.T) {
	t.Parallel()
	v := openVenue(t)
	v.patch("/v1/cinemas/"+v.cinema, obj{"refund_fee": 150}).want(200)
	v.post("/v1/cinemas/"+v.cinema+"/promo-codes", obj{"code": "FREE", "percent_off": 100}).want(201)
	show, cashier := v.showIn(time.Hour), v.hire(auth.Cashier)
	v.post("/v1/shows/"+show+"/block-seats", obj{"seats": []string{"B7", "B8", "B9", "B10"}}).want(200)

	v.refund(v.sell(show, "A1", "A2", "A3").ID, booking.ByCustomer, "A3")
	cash := v.sellAtCounter(cashier, "cash", show, "A4", "A5")
	require.NoError(t, v.store.SettleRefund(t.Context(), cash.ID, v.refund(cash.ID, booking.ByStaff, "A5"), "From the till", false))
	v.sellAtCounter(cashier, booking.Complimentary, show, "A6")
	free, late, disputed := v.order(show, "A7"), v.order(show, "A8"), v.order(show, "A9")
	free.PromoCode = "FREE"
	v.place(free)
	v.record(late.ID, v.place(late), func(s *payment.State) { s.PaidAt = s.PaidAt.Add(2 * time.Hour) })
	v.record(disputed.ID, v.place(disputed), func(s *payment.State) {
		s.Reversals = []payment.Reversal{{Ref: "dp_1", Kind: "dispute", Amount: 400}}
	})
	v.place(v.order(show, "B1"))

	rows := v.sales("cinema_id=" + v.cinema + "&group_by=show").Items

	require.Len(t, rows, 1)
	require.Equal(t, report.Takings{
		Currency: "EUR", Tickets: 6, TicketsSold: 8, TicketsRefunded: 2,
		Gross: 7000, Refunded: 2850, Fees: 150, Reversed: 400, Net: 3750, Returned: 1000, Owed: 1850, ByHand: 1000,
	}, rows[0].Takings)
	require.Equal(t, []any{show, "Low Tide", int64(16), 0.375}, []any{rows[0].Key, rows[0].Label, *rows[0].Seats, *rows[0].Occupancy})
	require.Equal(t, map[string]int64{"sandbox": 2750, "counter": 1000, "none": 0}, v.nets("group_by=provider"))
	require.Equal(t, map[string]int64{"online": 2750, cashier.id: 1000}, v.nets("group_by=cashier"))
	require.Equal(t, map[string]int64{"counter/cash": 1000, "counter/complimentary": 0}, v.nets("group_by=method&cashier_id="+cashier.id))
}

func TestRefundMadeAtTheProviderAndThenRecordedHereCountsOnce(t *testing.T) {
	t.Parallel()
	v := openVenue(t)
	order := v.order(v.showIn(time.Hour), "A1", "A2")
	v.record(order.ID, v.place(order), func(s *payment.State) {
		s.Reversals = []payment.Reversal{{Ref: "re_1", Kind: "refund", Amount: 1000}}
	})
	require.EqualValues(t, 1000, v.sales("").Totals[0].Net)

	refund := v.refund(order.ID, booking.ByStaff, "A1")
	v.failRefund(order.ID)
	require.NoError(t, v.store.SettleRefund(t.Context(), order.ID, refund, "Refunded in the dashboard", false))

	require.Equal(t, []report.Takings{{Currency: "EUR", Tickets: 1, TicketsSold: 2, TicketsRefunded: 1, Gross: 2000, Refunded: 1000, Net: 1000}},
		v.sales("").Totals)
}

func TestBusinessDaysFollowTheCinemasClock(t *testing.T) {
	t.Parallel()
	v := openVenue(t)
	day := time.Now().AddDate(0, 0, 10)
	date, next := day.Format(time.DateOnly), day.AddDate(0, 0, 1).Format(time.DateOnly)
	evening, night, morning := v.showAt(date+"T20:00"), v.showAt(next+"T00:30"), v.showAt(next+"T06:00")
	// Berlin's clocks went forward at 02:00 on 29 March 2026.
	for paidAt, b := range map[string]booking.Booking{
		"2026-03-28T06:00:00+01:00": v.sell(evening, "A1"),
		"2026-03-29T05:59:59+02:00": v.sell(night, "A1", "A2"),
		"2026-03-29T06:00:00+02:00": v.sell(night, "B1", "B2", "B3", "B4"),
	} {
		v.site.exec(`UPDATE bookings SET paid_at = $2 WHERE id = $1`, b.ID, paidAt)
		if b.ShowID == evening {
			v.site.exec(`UPDATE refunds SET created_at = '2026-03-30T12:00Z' WHERE id = $1`, v.refund(b.ID, booking.ByStaff))
		}
	}

	require.Equal(t, map[string]int64{"2026-03-28": 3000, "2026-03-29": 4000, "2026-03-30": -1000}, v.nets("group_by=day"))
	require.Equal(t, map[string]int64{evening: 1000, night: 2000}, v.nets("from=2026/3/28&to=2026-03-28"))
	require.Equal(t, map[string]int64{v.movie: 3000}, v.nets("group_by=movie&from=2026-03-29"))
	require.Equal(t, map[string]int64{date: 6000, next: 0}, v.nets("group_by=day&basis=show"))
	require.Equal(t, []any{evening, night, morning}, v.everyPage(salesPath+"basis=show", "key"))
	require.Equal(t, []any{0.15, 0.0}, v.everyPage(salesPath+"basis=show&group_by=day", "occupancy"))
	require.Equal(t, []any{nil, nil, nil}, v.everyPage(salesPath+"group_by=day", "occupancy"))

	require.NoError(t, v.store.CancelShow(t.Context(), evening, ""))
	require.Equal(t, []any{0.3}, v.everyPage(salesPath+"basis=show&group_by=cinema&to="+date, "occupancy"))
}

func TestDaysAtTheEndsOfTheEarthAreWhole(t *testing.T) {
	t.Parallel()
	v := openVenue(t)
	for zone, paidAt := range map[string]string{"Pacific/Kiritimati": "2026-05-01T06:00+14:00", "Pacific/Pago_Pago": "2026-05-02T05:59-11:00"} {
		island := v.in("Island", zone, "USD")
		v.site.exec(`UPDATE bookings SET paid_at = $2, created_at = $2 WHERE id = $1`, island.sell(island.showIn(time.Hour), "A1").ID, paidAt)
	}
	require.Equal(t, map[string]int64{"2026-05-01": 2000}, v.site.admin().nets("group_by=day&from=2026-05-01&to=2026-05-01"))
	require.Len(t, v.site.admin().findBookings("booked_on=2026-05-01"), 2)
}

func TestReportKeepsCurrenciesAndOperatorsApart(t *testing.T) {
	t.Parallel()
	v := openVenue(t)
	tokyo := v.in("Tokyo", "Asia/Tokyo", "JPY")
	tokyo.sell(tokyo.showIn(time.Hour), "A1", "A2")
	show := v.showIn(time.Hour)
	v.sell(show, "A1")
	wrong := v.order(show, "A2")
	v.record(wrong.ID, v.place(wrong), func(s *payment.State) { s.Currency = "USD" })

	require.Equal(t, []report.Takings{
		{Currency: "EUR", Tickets: 1, TicketsSold: 1, Gross: 1000, Net: 1000},
		{Currency: "JPY", Tickets: 2, TicketsSold: 2, Gross: 2000, Net: 2000},
		{Currency: "USD", Gross: 1000, Refunded: 1000, Returned: 1000, Owed: 1000},
	}, v.site.admin().sales("group_by=movie&limit=1").Totals)
	require.Equal(t, []any{"EUR", "JPY", "USD"}, v.site.admin().everyPage(salesPath+"group_by=movie", "currency"))
	require.Equal(t, map[string]int64{tokyo.cinema: 2000}, tokyo.nets("group_by=cinema&basis=show"))
	tokyo.get(salesPath+"cinema_id="+v.cinema).refused(403, "forbidden")
	v.site.admin().get(salesPath+"cinema_id=nothing").refused(404, "cinema_not_found")
	for query, field := range map[string]string{
		"group_by=seat": "group_by", "from=soon": "from", "to=9999-01-01": "to", "from=2027-01-02&to=2027-01-01": "to", "cursor=x": "cursor",
	} {
		require.Equal(t, field, v.get(salesPath + query).want(422).json()["field"])
	}
}

func TestExcelOpensTheReportIntactAndRunsNoFormula(t *testing.T) {
	t.Parallel()
	v := openVenue(t).in("Tokyo", "Asia/Tokyo", "JPY")
	cells := map[string]string{
		`流浪地球, "导演剪辑版"`: `流浪地球, "导演剪辑版"`, "1917": "1917", "=1+1": "'=1+1", "@SUM(A1)": "'@SUM(A1)",
		"-2+3": "'-2+3", "+1": "'+1", "11/22/63": "'11/22/63", "007": "'007",
	}
	var want []string
	for title, cell := range cells {
		v.movie = v.site.admin().post("/v1/movies", obj{"title": title, "runtime_minutes": 90}).id()
		v.sell(v.showIn(time.Hour), "A1")
		want = append(want, cell)
	}
	berlin := v.in("Berlin", "Europe/Berlin", "EUR")
	start := time.Now().AddDate(0, 0, 10).Format(time.DateOnly) + " 20:00"
	berlin.refund(berlin.sell(berlin.showAt(start), "A1").ID, booking.ByStaff)
	v.site.exec(`UPDATE refunds SET created_at = '2026-01-01T12:00Z'`)

	read := func(c client, query string) (rows []map[string]string) {
		reply := c.get(salesPath + "format=csv&" + query).want(200)
		require.Equal(t, "text/csv; charset=utf-8", reply.Header().Get("Content-Type"))
		file, marked := strings.CutPrefix(reply.Body.String(), "\xef\xbb\xbf")
		require.True(t, marked && strings.HasSuffix(file, "\r\n"))
		records, err := csv.NewReader(strings.NewReader(file)).ReadAll()
		require.NoError(t, err)
		for _, record := range records[1:] {
			row := map[string]string{}
			for i, name := range records[0] {
				row[name] = record[i]
			}
			rows = append(rows, row)
		}
		return rows
	}
	for _, group := range []string{"show", "movie"} {
		var titles []string
		for _, row := range read(v.client, "group_by="+group) {
			titles = append(titles, row["movie"])
			require.Equal(t, "1000", row["gross"])
		}
		require.ElementsMatch(t, want, titles)
	}
	require.Subset(t, read(berlin.client, "group_by=day")[0], map[string]string{"day": "2026-01-01", "net": "-10.00", "tickets": "-1"})
	require.Subset(t, read(berlin.client, "")[0], map[string]string{"starts_at": start, "gross": "10.00", "seats": "20", "occupancy": "0"})
}
