package receipt

import (
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/usher/usher/internal/base/wording"
	"github.com/usher/usher/internal/rules/bill"
	"github.com/usher/usher/internal/rules/booking"
	"github.com/usher/usher/internal/rules/money"
	"github.com/usher/usher/internal/rules/seating"
)

// Paper is a receipt in words, so that its page and its mail say the same.
type Paper struct {
	Title string
	// Parts stand apart from each other.
	Parts [][]Row
}

// Row is a line of text, with an amount at its end or without.
type Row struct {
	Text, Amount string
	Strong       bool
}

// Name is the number as it is printed.
func (r Receipt) Name() string { return name(r.Number, r.Series) }

func name(number int64, series string) string {
	return strings.TrimSuffix(strconv.FormatInt(number, 10)+"-"+series, "-")
}

// timeLayout reads the same in every language, and years later.
const timeLayout = "2006-01-02 15:04"

// Paper words a receipt with the texts receipt.*, sum.*, ticket_type.* and group.lot, and with a function that names a seat.
func (r Receipt) Paper(texts *wording.Catalog, language string, seat func(id string) string) (Paper, error) {
	w := &writer{Receipt: r, texts: texts, language: language, seat: seat}
	parts := [][]Row{w.warning(), w.seller(), w.facts(), w.buyer(), w.items(), w.tenders(), w.taxes()}
	title := w.say("receipt."+r.Kind, map[string]any{"number": r.Name()})
	return Paper{title, slices.DeleteFunc(parts, func(rows []Row) bool { return len(rows) == 0 })}, w.err
}

// writer keeps the first error.
type writer struct {
	Receipt
	texts    *wording.Catalog
	language string
	seat     func(string) string
	err      error
}

func (w *writer) say(key string, values map[string]any) string {
	text, err := w.texts.Say(w.language, key, values)
	if w.err == nil {
		w.err = err
	}
	return text
}

func (w *writer) money(amount int64) string { return money.Format(amount, w.Currency, w.language) }

func (w *writer) warning() []Row {
	if !w.PlayMoney {
		return nil
	}
	return []Row{{Text: w.say("receipt.play_money", nil), Strong: true}}
}

func (w *writer) party(heading string, party bill.Party) []Row {
	rows := []Row{{Text: heading, Strong: true}}
	if party.Address != "" {
		rows = append(rows, Row{Text: party.Address})
	}
	if party.TaxID != "" {
		rows = append(rows, Row{Text: w.say("receipt.tax_id", map[string]any{"id": party.TaxID})})
	}
	return rows
}

func (w *writer) seller() []Row { return w.party(w.Seller.Name, w.Seller) }

func (w *writer) buyer() []Row {
	if w.Company == nil {
		return nil
	}
	return w.party(w.say("receipt.buyer", map[string]any{"name": w.Company.Name}), *w.Company)
}

func (w *writer) facts() []Row {
	rows := []Row{{Text: w.say("receipt.issued", nil), Amount: w.IssuedAt.Format(timeLayout)}, {Text: w.say("receipt.booking", nil), Amount: w.Reference}}
	if w.RefundID == "" && w.DatedAt.Format(time.DateOnly) != w.IssuedAt.Format(time.DateOnly) {
		rows = append(rows, Row{Text: w.say("receipt.paid", nil), Amount: w.DatedAt.Format(timeLayout)})
	}
	if w.SaleNumber > 0 {
		rows = append(rows, Row{Text: w.say("receipt.corrects", nil), Amount: name(w.SaleNumber, w.SaleSeries)})
	}
	return rows
}

func (w *writer) items() (rows []Row) {
	if w.Show != nil {
		rows = []Row{{Text: w.Show.Movie, Strong: true}, {Text: w.Show.StartsAt.Format(timeLayout) + " · " + w.Cinema + " · " + w.Show.Screen}}
	}
	if w.Goodwill {
		rows = append(rows, Row{Text: w.say("receipt.goodwill", nil)})
	}
	rows = append(rows, w.tickets()...)
	for _, sum := range w.Lines.Sums(nil) {
		if sum.Of == "total" {
			break
		}
		rows = append(rows, Row{Text: w.say("sum."+sum.Of, map[string]any{"name": sum.Name, "percent": sum.Percent}), Amount: w.money(sum.Amount)})
	}
	if w.RefundFee > 0 {
		rows = append(rows, Row{Text: w.say("receipt.refund_fee", nil), Amount: w.money(-w.RefundFee)})
	}
	return rows
}

// tickets have a row each, unless they are a group's.
func (w *writer) tickets() (rows []Row) {
	var seats []string
	tickets := w.Lines.Of(bill.Ticket)
	for _, line := range tickets {
		text := w.ticketType(line.Type)
		if !seating.IsPlace(line.Seat) {
			seats, text = append(seats, w.seat(line.Seat)), w.seat(line.Seat)+" · "+text
		}
		rows = append(rows, Row{Text: text, Amount: w.money(line.Price)})
	}
	if len(tickets) <= booking.PartySeats {
		return rows
	}
	if rows = nil; seats != nil {
		rows = []Row{{Text: strings.Join(seats, " · ")}}
	}
	for _, lot := range tickets.Lots() {
		text := w.say("group.lot", map[string]any{"count": lot.Count, "type": w.ticketType(lot.Type), "price": w.money(lot.Price)})
		rows = append(rows, Row{Text: text, Amount: w.money(lot.Sum)})
	}
	return rows
}

// ticketType leaves a cinema's own type as it is.
func (w *writer) ticketType(name string) string {
	if key := "ticket_type." + name; w.texts.Has(key) {
		return w.say(key, nil)
	}
	return name
}

func (w *writer) tenders() []Row {
	rows := []Row{{Text: w.say("receipt.total_"+w.Kind, nil), Amount: w.money(w.Total), Strong: true}}
	for _, tender := range w.Tenders {
		rows = append(rows, Row{Text: w.say("receipt.tender."+tender.Tender, map[string]any{"count": tender.Points}), Amount: w.money(tender.Amount)})
	}
	if w.BookingFeeKept > 0 {
		rows = append(rows, Row{Text: w.say("receipt.booking_fee_kept", map[string]any{"fee": w.money(w.BookingFeeKept)})})
	}
	return rows
}

func (w *writer) taxes() (rows []Row) {
	for _, rate := range w.Taxes {
		text := w.say("receipt.rate", map[string]any{"name": rate.Name, "percent": rate.Percent, "net": w.money(rate.Net)})
		rows = append(rows, Row{Text: text, Amount: w.money(rate.Amount)})
	}
	if rows == nil {
		return nil
	}
	return append([]Row{{Text: w.say("receipt.tax", nil), Amount: w.money(w.Tax), Strong: true}}, rows...)
}
