package api

import (
	"context"

	"github.com/danielgtaylor/huma/v2"

	"github.com/usher/usher/internal/door"
)

// ticketImageRoute serves one image at two addresses.
func (s *server) ticketImageRoute() {
	const path = "/v1/tickets/{id}/qr"
	rawRoute(s, op{route: "GET " + path, id: "get-ticket-qr", summary: "A ticket's QR code, as a PNG", access: customer},
		func(ctx context.Context, in *byID) (*bytesReply, error) {
			png, err := door.TicketQR(ctx, s.Pool, callerOf(ctx), in.ID)
			return &bytesReply{"image/png", png}, err
		})

	// An img can send no token, so a ticket's qr_url carries a key.
	rawRoute(s, op{route: "GET " + path + ".png", id: "get-ticket-image", summary: "The image at a ticket's qr_url", access: anyone},
		func(ctx context.Context, in *struct {
			ID  string `path:"id" maxLength:"64"`
			Key string `query:"key" required:"true" maxLength:"64" doc:"As in the ticket's qr_url."`
		}) (*bytesReply, error) {
			png, err := door.TicketQRByKey(ctx, s.Pool, in.ID, in.Key)
			return &bytesReply{"image/png", png}, err
		})

	for _, path := range []string{path, path + ".png"} {
		s.huma.OpenAPI().Paths[path].Get.Responses["200"].Content = map[string]*huma.MediaType{"image/png": {}}
	}
}
