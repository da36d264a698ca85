package api

import (
	"context"
	"strings"

	"github.com/gin-gonic/gin"

	"github.com/usher/usher/internal/auth"
	"github.com/usher/usher/internal/base/problem"
)

func (s *server) honourKeptLinks() {
	s.engine.Use(func(c *gin.Context) {
		if err := s.useKeptLink(c); err != nil {
			fail(c, err)
		}
	})
}

// useKeptLink lets a browser reach a booking by the link that it has opened, when its own token doesn't.
// The request then goes on as if the link had been its bearer token.
func (s *server) useKeptLink(c *gin.Context) error {
	if !strings.HasPrefix(c.FullPath(), "/v1/bookings/:id") || c.GetHeader("Authorization") != "" {
		return nil
	}
	id := c.Param("id")
	token := auth.LinksOf(c.Request).Token(id)
	if token == "" {
		return nil
	}
	ctx, cancel := context.WithTimeout(c.Request.Context(), requestTimeout)
	defer cancel()
	link, err := s.People.Identify(ctx, token)
	if err != nil || link.OnlyBooking != id {
		return unlessRefusal(err)
	}
	own, err := Identify(s.People, c.Request)
	if err == nil {
		_, err = s.Office.Booking(ctx, own, id)
	}
	if problem.Code(err) != "" {
		c.Request.Header.Set("Authorization", "Bearer "+token)
	}
	return unlessRefusal(err)
}

func unlessRefusal(err error) error {
	if problem.Code(err) != "" {
		return nil
	}
	return err
}
