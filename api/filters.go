package api

import (
	"context"
	"time"

	"github.com/usher/usher/internal/auth"
	"github.com/usher/usher/internal/base/db"
	"github.com/usher/usher/internal/base/tidy"
	"github.com/usher/usher/internal/rules/schedule"
)

// cinemasInView is the cinema asked for, or else those where the caller has the role: nil for all.
func (s *server) cinemasInView(ctx context.Context, cinemaID string, roles ...auth.Role) ([]string, error) {
	caller := callerOf(ctx)
	if cinemaID == "" {
		if ids, all := caller.Cinemas(roles...); !all {
			return ids, nil
		}
		return nil, nil
	}
	if err := caller.Require(cinemaID, roles...); err != nil {
		return nil, err
	}
	// A mistyped id must not pass for a cinema that sold nothing.
	_, err := db.One[struct{ ID string }](ctx, s.Pool, "cinema", `SELECT id FROM cinemas WHERE id = $1`, cinemaID)
	return []string{cinemaID}, err
}

// dayOrNone reads an optional date. A blank is the zero time.
func dayOrNone(field, typed string) (time.Time, error) {
	if tidy.Line(typed) == "" {
		return time.Time{}, nil
	}
	return schedule.ParseDate(field, typed)
}
