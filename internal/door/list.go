package door

import (
	"context"
	"crypto/sha256"
	"encoding/hex"
	"slices"
	"time"

	"github.com/usher/usher/internal/auth"
	"github.com/usher/usher/internal/base/db"
	"github.com/usher/usher/internal/rules/booking"
)

// OfflineList is what a door needs to judge tickets without usher.
type OfflineList struct {
	At    time.Time    `json:"at" doc:"usher's time, by which a device corrects its clock."`
	Shows []ListedShow `json:"shows" nullable:"false"`
}

// ListedShow is a coming show that has tickets.
type ListedShow struct {
	ID        string         `json:"id"`
	Version   string         `json:"version" doc:"Changes with anything here."`
	OpensAt   time.Time      `json:"opens_at"`
	EndsAt    time.Time      `json:"ends_at"`
	Cancelled bool           `json:"cancelled"`
	Tickets   []ListedTicket `json:"tickets,omitempty" doc:"Left out when the request has this version."`
	Groups    []ListedGroup  `json:"groups,omitempty" doc:"Those among the tickets that have a group's code."`
}

// ListedTicket has all that an online verdict has, and nothing that would get its reader in.
type ListedTicket struct {
	CheckIn
	Hash string `json:"hash" doc:"The SHA-256 of the code as it is printed, in hexadecimal."`
}

func hashOf(code string) string {
	sum := sha256.Sum256([]byte(code))
	return hex.EncodeToString(sum[:])
}

// ReadList lists a cinema's tickets for the shows whose door is open or opens within a day.
// It leaves out the tickets of a show whose version the caller has.
func ReadList(ctx context.Context, q db.Querier, caller auth.Caller, cinemaID string, have []string) (OfflineList, error) {
	if err := caller.Require(cinemaID, auth.Door); err != nil {
		return OfflineList{}, err
	}
	// A door may open a year ahead, which would list the whole programme.
	tickets, err := readTickets(ctx, q, `s.cinema_id = $1 AND s.ends_at > now() - interval '1 hour'
		AND s.starts_at < now() + least(make_interval(days => 1, mins => c.check_in_minutes), interval '7 days')
		ORDER BY s.id, t.id`, cinemaID)
	if err != nil {
		return OfflineList{}, err
	}
	shows, groups := []ListedShow{}, listGroups(tickets)
	for _, t := range tickets {
		if len(shows) == 0 || shows[len(shows)-1].ID != t.ShowID {
			shows = append(shows, ListedShow{ID: t.ShowID, OpensAt: t.OpensAt, EndsAt: t.EndsAt, Cancelled: t.ShowCancelled, Groups: groups[t.ShowID]})
		}
		show := &shows[len(shows)-1]
		show.Tickets = append(show.Tickets, ListedTicket{t.CheckIn, hashOf(t.Code)})
	}
	for i := range shows {
		if shows[i].Version = booking.Digest(shows[i]); slices.Contains(have, shows[i].Version) {
			shows[i].Tickets, shows[i].Groups = nil, nil
		}
	}
	clock, err := db.One[struct{ Now time.Time }](ctx, q, "cinema", `SELECT clock_timestamp() AS now FROM cinemas WHERE id = $1`, cinemaID)
	return OfflineList{At: clock.Now, Shows: shows}, err
}
