package api

import (
	"context"
	"net/http"
)

type tokenReply struct {
	Token string `json:"token"`
}

func (s *server) peopleRoutes() {
	route(s, op{route: "POST /v1/guests", id: "create-guest", summary: "Become a customer without an account",
		access: anyone, status: http.StatusCreated},
		func(ctx context.Context, _ *struct{}) (tokenReply, error) {
			token, err := s.People.NewGuest(ctx)
			return tokenReply{token}, err
		})
}
