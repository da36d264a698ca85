package api

import (
	"context"

	"github.com/usher/usher/internal/base/page"
	"github.com/usher/usher/internal/notify"
	"github.com/usher/usher/internal/store"
)

func (s *server) inboxRoutes() {
	route(s, op{route: "GET /v1/messages", id: "list-messages", summary: "Read the caller's inbox, newest first",
		access: customer, screen: refuseLink},
		func(ctx context.Context, in *struct {
			page.Request
			Unread   bool   `query:"unread" doc:"Only the unread."`
			Language string `header:"Accept-Language" doc:"Titles and texts are in English or Chinese."`
		}) (notify.Inbox, error) {
			return notify.ReadInbox(ctx, s.Pool, s.MessageTexts, readerOf(ctx), in.Language, in.Unread, in.Request)
		})

	rawRoute(s, op{route: "POST /v1/messages/{id}/read", id: "read-message", summary: "Mark a message as read",
		access: customer, screen: refuseLink},
		func(ctx context.Context, in *byID) (*struct{}, error) {
			return &struct{}{}, s.Store.MarkRead(ctx, readerOf(ctx), in.ID)
		})

	rawRoute(s, op{route: "POST /v1/messages/read", id: "read-all-messages", summary: "Mark every message as read",
		access: customer, screen: refuseLink},
		func(ctx context.Context, _ *struct{}) (*struct{}, error) {
			return &struct{}{}, s.Store.MarkAllRead(ctx, readerOf(ctx))
		})
}

func readerOf(ctx context.Context) store.Reader {
	caller := callerOf(ctx)
	return store.Reader{CustomerID: caller.ID, CinemaIDs: caller.Key.CinemaIDs}
}
