package notify

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	html "html/template"
	text "text/template"

	"github.com/wneessen/go-mail"

	"github.com/usher/usher/internal/auth"
	"github.com/usher/usher/internal/base/db"
	"github.com/usher/usher/internal/books/receipt"
	"github.com/usher/usher/internal/brand"
	"github.com/usher/usher/internal/door"
	"github.com/usher/usher/internal/rules/booking"
)

var (
	textLetter = text.Must(text.ParseFS(wordingFiles, "wording/mail.txt"))
	htmlLetter = html.Must(html.ParseFS(wordingFiles, "wording/mail.html"))
)

// letter is a message as the mail templates see it.
type letter struct {
	Message
	Language, Link, LinkText, AtTheDoor, Colon string
	Tickets                                    []letterTicket
	Brand                                      brand.Brand
	// Button has the colours of the link.
	Button   brand.Palette
	Legal    []legalLink
	Receipts []receipt.Paper
}

type legalLink struct{ Text, URL string }

type letterTicket struct {
	Seat, Code, Image string
	Label             string `db:"-"`
}

func (c *Courier) sendMail(ctx context.Context, m message) error {
	l, err := c.write(ctx, m)
	if err != nil {
		return err
	}
	msg := mail.NewMsg(mail.WithNoDefaultUserAgent())
	if msg.To(m.Email) != nil {
		return fmt.Errorf("%w: the address is malformed", ErrUndeliverable)
	}
	msg.Subject(l.Title)
	msg.SetGenHeader("Auto-Submitted", "auto-generated")
	err = errors.Join(msg.SetBodyTextTemplate(textLetter, l), msg.AddAlternativeHTMLTemplate(htmlLetter, l))
	for _, ticket := range l.Tickets {
		png, qrErr := door.QR(ticket.Code)
		err = errors.Join(err, qrErr, msg.EmbedReader(ticket.Image, bytes.NewReader(png)))
	}
	if l.Brand.Logo != nil {
		err = errors.Join(err, msg.EmbedReader("logo.png", bytes.NewReader(l.Brand.Logo)))
	}
	if err != nil {
		return err
	}
	return c.mailer.send(ctx, m.ID, msg)
}

func (c *Courier) write(ctx context.Context, m message) (letter, error) {
	s := speakerFor(c.Texts, m.Language)
	l := letter{
		Message: s.word(m), Language: s.language,
		LinkText: s.say("open_booking", nil), AtTheDoor: s.say("at_the_door", nil), Colon: s.say("colon", nil),
	}
	switch m.Kind {
	case passwordReset, auth.InvitationMessage:
		l.LinkText = s.say("choose_password", nil)
	case auth.VerificationMessage:
		l.LinkText = s.say("verify_address", nil)
	}
	var err error
	if l.Brand, err = brand.Read(ctx, c.pool); err != nil {
		return l, err
	}
	if l.Receipts, err = c.receiptsOf(ctx, s, m); err != nil {
		return l, err
	}
	l.Button, _ = brand.PaletteOf(cmp.Or(l.Brand.Color, "#1c1a22"))
	for _, link := range l.Brand.Links() {
		l.Legal = append(l.Legal, legalLink{s.say(link.Kind+"_link", nil), link.URL})
	}
	// The tickets of a cancelled show may not have been voided yet.
	l.Tickets, err = db.All[letterTicket](ctx, c.pool, `
		SELECT seat, code, 'ticket-' || t.id || '.png' AS image FROM tickets t JOIN shows ON shows.id = show_id
		WHERE booking_id = $1 AND t.status = 'valid' AND shows.status <> 'cancelled'
		ORDER BY number`, m.Booking.ID)
	if err != nil {
		return l, err
	}
	for i, ticket := range l.Tickets {
		// A name in words, such as Row 5 Seat 3, needs no "Seat" in front.
		if l.Tickets[i].Label = s.seats(ticket.Seat); l.Tickets[i].Label == ticket.Seat {
			l.Tickets[i].Label = s.say("seat", map[string]any{"Seat": ticket.Seat})
		}
	}
	if err := c.encloseBoughtCard(ctx, s, m, &l); err != nil {
		return l, err
	}
	l.addGroup(s, m)
	if err := c.encloseGoodwill(ctx, s, m, &l); err != nil {
		return l, err
	}
	if s.err != nil {
		return l, fmt.Errorf("%w: %w", ErrUndeliverable, s.err)
	}
	l.Link, err = c.link(ctx, m)
	return l, err
}

// addGroup puts a group's code first. Hundreds of images would get a mail refused, so a large group's tickets stay on its page.
func (l *letter) addGroup(s *speaker, m message) {
	if m.Booking.Reservation != nil {
		l.LinkText = s.say("open_reservation", nil)
	}
	if m.GroupCode == "" || len(l.Tickets) == 0 {
		return
	}
	group := letterTicket{Code: m.GroupCode, Image: "group.png", Label: s.say("group", map[string]any{"SeatCount": len(l.Tickets)})}
	if len(l.Tickets) > booking.PartySeats {
		l.Tickets = nil
	}
	l.Tickets, l.AtTheDoor = append([]letterTicket{group}, l.Tickets...), s.say("group_at_the_door", nil)
}

// link puts its token in the fragment, which browsers send to no server or log.
func (c *Courier) link(ctx context.Context, m message) (string, error) {
	switch {
	case m.Kind == passwordReset:
		token, err := c.people.NewResetToken(ctx, m.UserID)
		return c.publicURL + "/reset#token=" + token, err
	case m.Kind == auth.InvitationMessage:
		token, err := c.people.NewInvitationToken(ctx, m.InvitationID)
		return auth.InvitationURL(c.publicURL, token), err
	case m.Kind == auth.VerificationMessage:
		token, err := c.people.NewVerificationToken(ctx, m.UserID)
		return c.publicURL + "/account#verify=" + token, err
	case m.UserID == "":
		return "", nil
	case m.Guest:
		token, err := c.people.NewLink(ctx, m.UserID, m.Booking.ID, m.Booking.StartsAt)
		return c.bookingURL(m) + "#token=" + token, err
	}
	return c.bookingURL(m), nil
}
