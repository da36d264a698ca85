package web

import (
	"net/http"

	"github.com/usher/usher/internal/notify"
)

func (s *site) moviegoerPages() {
	s.accountPages()
	// Without the storefront too, mail links to a booking's page and checkouts return to it.
	s.page("/bookings/{id}", "booking", loadBooking)
	s.page("/bookings/{id}/exchange", "exchange", loadExchange)
	s.receiptPages()
	if s.StaffOnly {
		s.mux.Handle("GET /{$}", http.RedirectHandler("/staff", http.StatusSeeOther))
		return
	}
	s.page("/{$}", "movies", loadMovies)
	s.page("/movies", "movies", loadMovies)
	s.page("/movies/{$}", "movies", loadMovies)
	s.searchEngineRoutes()
	s.cardShopPages()
	s.page("/movies/{id}", "movie", loadMovie)
	s.page("/shows/{id}", "show", loadShow)
	s.page("/shows/{id}/queue", "queue", loadQueue)
	s.page("/bookings", "bookings", loadBookings)
	s.page("/inbox", "inbox", func(v *visit) (any, error) {
		if !v.Customer() {
			return nil, errSignIn
		}
		return read[notify.Inbox](v, "/v1/messages?limit=20&cursor=%s", v.Query("cursor"))
	})
	s.page("/gift-cards/balance", "card-balance", nil)
	s.page("/register", "register", nil)
}
