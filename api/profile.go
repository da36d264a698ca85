package api

import (
	"bytes"
	"context"
	"runtime/pprof"
	"time"

	"github.com/usher/usher/internal/auth"
	"github.com/usher/usher/internal/base/problem"
)

func (s *server) profileRoute() {
	rawRoute(s, op{route: "GET /debug/cpu-profile", id: "get-cpu-profile", summary: "Profile this process, for go tool pprof",
		access: staff(auth.Admin), timeout: 2 * time.Minute},
		func(ctx context.Context, in *struct {
			Seconds int `query:"seconds" default:"10" minimum:"1" maximum:"60"`
		}) (*bytesReply, error) {
			if err := callerOf(ctx).Require("", auth.Admin); err != nil {
				return nil, err
			}
			var profile bytes.Buffer
			if pprof.StartCPUProfile(&profile) != nil {
				return nil, problem.Conflict("profile_in_progress", "A profile is being taken already.")
			}
			select {
			case <-time.After(time.Duration(in.Seconds) * time.Second):
			case <-ctx.Done():
			case <-s.ctx.Done():
			}
			pprof.StopCPUProfile()
			return &bytesReply{"application/octet-stream", profile.Bytes()}, nil
		})
}
