package api

import (
	"context"
	"strings"
	"time"

	ics "github.com/arran4/golang-ical"
	"github.com/danielgtaylor/huma/v2"

	"github.com/usher/usher/internal/programme"
	"github.com/usher/usher/internal/rules/booking"
	"github.com/usher/usher/internal/rules/seating"
)

func (s *server) calendarRoute() {
	const path = "/v1/bookings/{id}/calendar"
	rawRoute(s, op{route: "GET " + path, id: "get-booking-calendar", summary: "A booking as an iCalendar file", access: customer,
		refuses: refusals{404: "show_not_found"}},
		func(ctx context.Context, in *byID) (*attachment, error) {
			b, err := s.Office.Booking(ctx, callerOf(ctx), in.ID)
			if err != nil {
				return nil, err
			}
			show, err := s.Office.Programme.Show(ctx, b.ShowID)
			return &attachment{"text/calendar; charset=utf-8", `attachment; filename="` + b.Reference + `.ics"`, s.calendarOf(b, show)}, err
		})
	s.huma.OpenAPI().Paths[path].Get.Responses["200"].Content = map[string]*huma.MediaType{"text/calendar": {}}
}

// calendarOf has no ticket code, since calendars get shared. Its id and sequence make a later file replace an earlier one.
func (s *server) calendarOf(b booking.Booking, show programme.Show) []byte {
	calendar := ics.NewCalendarFor("usher")
	calendar.SetMethod(ics.MethodPublish)
	event := calendar.AddEvent(b.ID + "@usher")
	event.SetSequence(b.Version)
	event.SetDtStampTime(time.Now())
	event.SetStartAt(show.StartsAt)
	event.SetEndAt(show.EndsAt)
	event.SetSummary(show.Movie)
	event.SetLocation(show.Cinema + ", " + show.City)
	event.SetURL(s.PublicURL + "/bookings/" + b.ID)
	facts := []string{b.Reference, show.Screen}
	for _, ticket := range b.Tickets {
		if ticket.Status != booking.Void && !seating.IsPlace(ticket.Seat) {
			facts = append(facts, ticket.Seat)
		}
	}
	event.SetDescription(strings.Join(facts, " · "))
	switch {
	case show.Status == programme.Cancelled || b.EndedReason != nil:
		event.SetStatus(ics.ObjectStatusCancelled)
	case b.Status == booking.Held:
		event.SetStatus(ics.ObjectStatusTentative)
	default:
		event.SetStatus(ics.ObjectStatusConfirmed)
	}
	return []byte(calendar.Serialize(ics.WithNewLineWindows))
}
