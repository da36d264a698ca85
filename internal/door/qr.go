package door

import (
	"bytes"
	"context"
	"crypto/subtle"
	"encoding/base64"
	"image"
	"image/color"
	"image/draw"
	"image/png"

	"github.com/boombuler/barcode"
	"github.com/boombuler/barcode/qr"
	"github.com/jackc/pgx/v5/pgxpool"

	"github.com/usher/usher/internal/auth"
	"github.com/usher/usher/internal/base/db"
	"github.com/usher/usher/internal/base/problem"
	"github.com/usher/usher/internal/rules/booking"
)

const (
	pixelsPerModule = 10
	// The standard asks for four blank modules all round. Without them a code
	// can't be read off a page or a mail in dark mode.
	quietZone = 4 * pixelsPerModule
)

// QR draws a ticket's code as a PNG.
func QR(code string) ([]byte, error) {
	// A ticket's code fits the smallest symbol at level M.
	symbol, err := qr.Encode(code, qr.M, qr.Auto)
	if err != nil {
		return nil, err
	}
	side := symbol.Bounds().Dx() * pixelsPerModule
	if symbol, err = barcode.Scale(symbol, side, side); err != nil {
		return nil, err
	}
	picture := image.NewPaletted(image.Rect(0, 0, side+2*quietZone, side+2*quietZone), color.Palette{color.White, color.Black})
	draw.Draw(picture, picture.Bounds().Inset(quietZone), symbol, image.Point{}, draw.Src)
	var file bytes.Buffer
	err = png.Encode(&file, picture)
	return file.Bytes(), err
}

// QRDataURL is QR as the address of an image.
func QRDataURL(code string) (string, error) {
	file, err := QR(code)
	return "data:image/png;base64," + base64.StdEncoding.EncodeToString(file), err
}

// TicketQRByKey draws a ticket's code for whoever has its qr_url.
func TicketQRByKey(ctx context.Context, q db.Querier, ticketID, key string) ([]byte, error) {
	t, err := db.One[struct{ Code string }](ctx, q, "ticket", `SELECT code FROM tickets WHERE id = $1`, ticketID)
	if err != nil {
		return nil, err
	}
	if subtle.ConstantTimeCompare([]byte(key), []byte(booking.QRKey(t.Code))) != 1 {
		return nil, problem.NotFound("ticket")
	}
	return QR(t.Code)
}

// TicketQR draws a ticket's code for whoever may see its booking.
func TicketQR(ctx context.Context, pool *pgxpool.Pool, caller auth.Caller, ticketID string) ([]byte, error) {
	t, err := db.One[struct {
		Code string
		booking.Parties
	}](ctx, pool, "ticket", `
		SELECT t.code, t.booking_id, s.cinema_id, coalesce(b.customer_id, '') AS customer_id, coalesce(b.seller_id, '') AS seller_id,
		       coalesce(b.made_by_link, '') AS made_by_link
		FROM tickets t JOIN bookings b ON b.id = t.booking_id JOIN shows s ON s.id = b.show_id WHERE t.id = $1`, ticketID)
	if err != nil {
		return nil, err
	}
	if !caller.MaySee(t.Parties) {
		return nil, problem.NotFound("ticket")
	}
	return QR(t.Code)
}
