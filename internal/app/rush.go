package app

import (
	"context"

	"github.com/usher/usher/internal/wiring"
)

// Rush is the flags for opening night.
type Rush struct {
	RedisURL string `placeholder:"URL" help:"Shares the rush gate between API processes."`
}

func (r *Rush) wire(context.Context, *wiring.API) error { return nil }
