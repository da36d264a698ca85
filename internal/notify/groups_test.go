package notify

import (
	"testing"

	"github.com/stretchr/testify/require"
)

func TestAGroupsMailHasOneCodeAndAShortListOfSeats(t *testing.T) {
	t.Parallel()
	o := openOffice(t, Config{})
	o.exec(`
		UPDATE bookings SET group_code = 'CODE-GR0P', seats = seats || ARRAY(SELECT 'G' || generate_series(4, 300));
		INSERT INTO tickets (id, booking_id, show_id, number, seat, price, code) SELECT n, 'b1', 'show1', n, 'G' || n, 0, n FROM generate_series(4, 300) n`)

	l, _ := o.letter("booking_confirmed")

	require.Equal(t, []letterTicket{{Code: "CODE-GR0P", Image: "group.png", Label: "Group of 299"}}, l.Tickets)
	require.Contains(t, l.Text, "G9, G10 and more, 300 in all.")
}

func TestAnOrganiserIsToldWhatToPayAndByWhen(t *testing.T) {
	t.Parallel()
	o := openOffice(t, Config{})
	o.exec(`DELETE FROM tickets; UPDATE bookings SET status = 'held', paid_at = NULL, usual_hold = '8 min', organiser = 'Riverside School', expires_at = '2027-03-02 00:00+08'`)

	for language, deadline := range map[string]string{"en": "Mon 1 Mar 2027 at 23:59", "zh": "2027年3月1日 23:59"} {
		o.exec(`UPDATE bookings SET language = $1`, language)
		for _, kind := range []string{"reservation_made", "reservation_reminder", "reservation_moved", "show_moved"} {
			l, _ := o.letter(kind)
			require.Contains(t, l.Text, deadline, kind)
			require.Contains(t, l.Link, "/bookings/b1#token=")
		}
		l, _ := o.letter("reservation_cancelled")
		require.Contains(t, l.Text, "K7M2-9QXD")
	}
}
