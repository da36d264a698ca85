package api_test

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestAGuestWhoRegistersKeepsTheirBookings(t *testing.T) {
	t.Parallel()
	s := newSale(t)
	guest := client{site: s, token: "owner"}

	account := guest.register("mei@example.com")

	account.get("/v1/tickets/ticket/qr").want(200)
	inbox := account.get("/v1/messages", "Accept-Language", "zh-CN")
	assert.Equal(t, "《Night Ferry》购票成功", inbox.items()[0]["title"])
	assert.EqualValues(t, 1, inbox.json()["unread"])
	guest.isSignedOut()
	client{site: s, token: "link"}.get("/v1/tickets/ticket/qr").want(200)
}

func TestOnlyAGuestBringsBookingsToTheAccountTheySignInTo(t *testing.T) {
	t.Parallel()
	s := newSale(t)
	guest, link := client{site: s, token: "owner"}, client{site: s, token: "link"}
	s.admin().do("PUT", "/v1/shows/show/waiting-room", obj{"admit_per_minute": 1, "max_active": 1}).want(200)
	guest.post("/v1/shows/show/queue", nil).want(200)
	mei, kim := s.anyone().register("mei@example.com"), s.anyone().register("kim@example.com")
	link.signIn("kim@example.com", passphrase).want(201)
	guest.signIn("kim@example.com", "guess").want(401)

	guest.signIn("mei@example.com", passphrase).want(201)
	mei.signIn("kim@example.com", passphrase).want(201)

	mei.get("/v1/tickets/ticket/qr").want(200)
	link.get("/v1/tickets/ticket/qr").want(200)
	guest.get("/v1/tickets/ticket/qr").want(404)
	kim.get("/v1/tickets/ticket/qr").want(404)
	assert.Equal(t, []string{mei.id}, s.column(`SELECT customer_id FROM queue_places`))
}

func TestSomeoneElsesResetLinkTakesNothingFromAGuest(t *testing.T) {
	t.Parallel()
	s := newSale(t)
	guest := client{site: s, token: "owner"}
	token, err := s.People.NewResetToken(t.Context(), s.anyone().register("eve@example.com").id)
	require.NoError(t, err)

	reply := guest.post("/v1/password-resets/confirm", obj{"token": token, "password": passphrase}, "Origin", s.PublicURL)

	s.session(reply, 200).get("/v1/tickets/ticket/qr").want(404)
	guest.get("/v1/tickets/ticket/qr").want(200)
	assert.Empty(t, reply.Header().Values("Set-Cookie"), "the browser would buy for that account")
}

func TestSigningInKeepsTheBetterOfTwoPlacesInAQueue(t *testing.T) {
	t.Parallel()
	s := newSale(t)
	const queue = "/v1/shows/show/queue"
	s.admin().do("PUT", "/v1/shows/show/waiting-room", obj{"admit_per_minute": 1, "max_active": 1}).want(200)
	admitted, first, mei, last := s.guest(), s.guest(), s.anyone().register("mei@example.com"), s.guest()
	for _, customer := range []client{admitted, first, mei, last} {
		customer.post(queue, nil).want(200)
	}
	// No one else is called, however slow the test.
	s.exec(`UPDATE waiting_rooms SET next_admission_at = now() + '1h'`)
	bring := func(guest client, status string, position float64) {
		t.Helper()
		guest.signIn("mei@example.com", passphrase).want(201)
		assert.EventuallyWithT(t, func(t *assert.CollectT) {
			assert.Subset(t, mei.get(queue).json(), obj{"status": status, "position": position})
		}, time.Minute, 20*time.Millisecond)
	}

	bring(last, "waiting", 2)
	bring(first, "waiting", 1)
	bring(admitted, "admitted", 0)

	s.exec(`UPDATE queue_places SET admitted_until = now()`)
	latecomer := s.guest()
	latecomer.post(queue, nil).want(200)
	bring(latecomer, "waiting", 4)
}
