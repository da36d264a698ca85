package notify

import (
	"embed"
	"strings"
	"sync"
	"time"

	"github.com/usher/usher/internal/base/wording"
	"github.com/usher/usher/internal/rules/booking"
	"github.com/usher/usher/internal/rules/money"
	"github.com/usher/usher/internal/rules/schedule"
	"github.com/usher/usher/internal/rules/seating"
)

//go:embed wording
var wordingFiles embed.FS

// BuiltInTexts are every text of the messages, from wording/<language>.toml.
var BuiltInTexts = sync.OnceValue(func() *wording.Catalog { return wording.BuiltIn(wordingFiles, "wording/*.toml") })

// speaker words things in one language, and keeps the first error.
type speaker struct {
	texts    *wording.Catalog
	language string
	err      error
}

// speakerFor takes a language's tag, or an Accept-Language header.
func speakerFor(texts *wording.Catalog, accept string) *speaker {
	return &speaker{texts: texts, language: texts.Choose(accept)}
}

func (s *speaker) say(id string, values map[string]any) string {
	text, err := s.texts.Say(s.language, id, values)
	if s.err == nil {
		s.err = err
	}
	return text
}

// namedSeats is the longest list of seats that anyone would read.
const namedSeats = 20

// seats names seats as their signs do, and only counts places.
func (s *speaker) seats(ids ...string) string {
	if seating.ArePlaces(ids) {
		return s.say("places", map[string]any{"SeatCount": len(ids)})
	}
	if len(ids) > namedSeats {
		return s.say("more_seats", map[string]any{"Seats": s.seats(ids[:booking.PartySeats]...), "SeatCount": len(ids)})
	}
	names := make([]string, len(ids))
	for i, id := range ids {
		names[i] = seating.Name(id, func(row string, number int) string {
			return s.say("sign", map[string]any{"Row": row, "Number": number})
		})
	}
	return strings.Join(names, s.say("separator", nil))
}

// word fills in the title and the text, and gives times the cinema's offset.
func (s *speaker) word(m message) Message {
	zone, err := schedule.Zone(m.TimeZone)
	if err != nil {
		s.err = err
		return m.Message
	}
	b, facts := &m.Booking, &m.Facts
	m.CreatedAt = m.CreatedAt.UTC()
	for _, at := range []*time.Time{&b.StartsAt, &facts.OldStartsAt, &facts.NewStartsAt} {
		*at = at.In(zone)
	}
	seats, amount := m.LiveSeats, int64(0)
	if m.Kind == bookingRefunded {
		seats = facts.Seats
	} else if m.Kind == bookingConfirmed || len(seats) == 0 {
		// A confirmation gives the total, so it names every seat that was bought.
		seats = b.Seats
	}
	if facts.Amount != nil {
		amount = *facts.Amount
	}
	layout := s.say("time_layout", nil)
	data := map[string]any{
		"Movie": b.Movie, "Cinema": b.Cinema, "Screen": b.Screen, "Reference": b.Reference,
		"Seats": s.seats(seats...), "SeatCount": len(seats), "Reserved": !seating.ArePlaces(seats), "Reason": facts.Reason,
		"Start": b.StartsAt.Format(layout), "OldStart": facts.OldStartsAt.Format(layout), "NewStart": facts.NewStartsAt.Format(layout),
		"Total": money.Format(b.Total, b.Currency, s.language), "Amount": money.Format(amount, facts.Currency, s.language),
		"Free": amount == 0, "PaidAgain": m.PaidAgain, "OldScreen": facts.OldScreen, "NewScreen": facts.NewScreen,
		"OldVersion": facts.OldVersion, "NewVersion": facts.NewVersion, "FullRefund": s.say("full_refund", nil),
		"Ticketed": m.Ticketed, "AtCounter": m.AtCounter, "ByHand": m.ByHand, "Seller": m.Seller, "BySeller": m.BySeller,
		"OnCard": m.ToCards > 0, "ToCard": money.Format(m.ToCards, b.Currency, s.language), "NoMoney": amount == facts.ToBalances,
		"Points": m.PointsBack, "OnBalance": m.ToCards+m.PointsBack > 0,
		"HadGoodwill": m.HadGoodwill, "IsOwed": m.Owed > 0, "Owed": money.Format(m.Owed, b.Currency, s.language),
		"MovedFrom": s.seats(facts.OldSeats...), "MovedTo": s.seats(facts.NewSeats...),
	}
	texts := s.textsOf(m, data)
	// A reservation that has been paid for since its message was written has no deadline to tell.
	data["Unpaid"], data["Organiser"], data["PayBy"], data["Due"] = b.Reservation != nil, "", "", money.Format(m.Due, b.Currency, s.language)
	if r := b.Reservation; r != nil {
		r.PayBy = r.PayBy.In(zone)
		data["Organiser"], data["PayBy"] = r.Organiser, r.LastMoment().Format(layout)
		data["FullRefund"] = s.say("still_reserved", data)
	}
	texts, ending := s.wordExchange(m, texts, data)
	// A title becomes a mail header, which must be one line.
	m.Title = strings.Join(strings.Fields(s.say(texts+".title", data)), " ")
	m.Text = s.say(texts+".text", data) + ending
	if m.PlayMoney && m.Gift != nil {
		m.Text = s.say("bought_card.play_money", nil) + m.Text
	} else if m.PlayMoney {
		m.Text = s.say("play_money", nil) + m.Text
	}
	return m.Message
}
