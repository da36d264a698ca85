package booking

import (
	"strings"
	"time"

	"github.com/usher/usher/internal/base/problem"
)

// SaleTerms name the cinema's terms of sale. Without a URL there are none.
type SaleTerms struct {
	URL     string `json:"url"`
	Version string `json:"version"`
}

// AcceptedTerms are the terms of sale that a booking was made on.
type AcceptedTerms struct {
	SaleTerms
	AcceptedAt time.Time `json:"accepted_at"`
}

// ID changes with the terms, so that nobody accepts terms that came after their page was drawn.
func (t SaleTerms) ID() string {
	if t.URL == "" {
		return ""
	}
	return Digest("terms", t)
}

// Accepting records the terms in force, which a customer must have accepted by their ID.
// A seller's customer stands at a counter, and is not asked.
func (o Order) Accepting(inForce SaleTerms, acceptedID string) (Order, error) {
	switch acceptedID = strings.TrimSpace(acceptedID); {
	case inForce.URL == "" || o.SalesChannel() != Online:
		return o, nil
	case acceptedID == "":
		return o, problem.Invalid("terms_not_accepted", "accept_terms",
			"The customer must accept the terms at %s. Then send the terms_id of GET /v1/brand as accept_terms.", inForce.URL)
	case acceptedID != inForce.ID():
		return o, problem.Conflict("terms_changed", "These are not the terms in force. Read GET /v1/brand, and ask the customer again.")
	}
	o.SaleTerms = &inForce
	return o, nil
}
