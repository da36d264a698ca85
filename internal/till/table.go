package till

import (
	"slices"
	"time"

	"github.com/usher/usher/internal/base/sheet"
	"github.com/usher/usher/internal/rules/schedule"
)

// Table has a row for each shift. What the caller may not know yet is blank.
func Table(name string, shifts []Shift) (sheet.Table, error) {
	table := sheet.Table{Name: name, Header: []string{
		"business_day", "cinema", "cashier", "status", "opened_at", "closed_at", "closed_by", "note", "shift_id", "currency", "float",
		"cash_in", "cash_out", "cash_sales", "cash_pay_outs", "cash_expected", "cash_counted", "cash_difference",
		"card_sales", "card_pay_outs", "card_expected", "card_counted", "card_difference",
	}}
	for _, s := range shifts {
		zone, err := schedule.Zone(s.TimeZone)
		if err != nil {
			return table, err
		}
		day, err := time.Parse(time.DateOnly, s.BusinessDay)
		if err != nil {
			return table, err
		}
		var closedAt any
		if s.ClosedAt != nil {
			closedAt = s.ClosedAt.In(zone)
		}
		row := make([]any, len(table.Header))
		copy(row, slices.Concat(
			[]any{sheet.Day(day), s.Cinema, s.Cashier, s.Status, s.OpenedAt.In(zone), closedAt, s.ClosedBy, s.Note, s.ID, s.Currency}, s.amounts()))
		table.Add(row...)
	}
	return table, nil
}

// amounts are the cells from the float on.
func (s Shift) amounts() []any {
	amounts := []*int64{&s.Float}
	for i, t := range s.Tenders {
		if i == 0 {
			amounts = append(amounts, &t.MovedIn, &t.MovedOut)
		}
		amounts = append(amounts, &t.Sales, &t.PayOuts, t.Expected, t.Counted, t.Difference)
	}
	cells := make([]any, len(amounts))
	for i, amount := range amounts {
		if amount != nil {
			cells[i] = sheet.Money{Amount: *amount, Currency: s.Currency}
		}
	}
	return cells
}
