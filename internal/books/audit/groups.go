package audit

var groupChecks = []check{
	{NoSeatLocked, "reservation_outlasts_show", `
		SELECT b.id AS booking_id, b.show_id, '' AS seat, format('reserved until %s, but the show starts at %s', b.expires_at, s.starts_at) AS detail
		FROM bookings b JOIN shows s ON s.id = b.show_id WHERE b.status = 'held' AND b.usual_hold IS NOT NULL AND b.expires_at > s.starts_at`},
}
