package booking

import "slices"

// ItemOf is what a ticket was sold as.
func (b Booking) ItemOf(t Ticket) Item { return b.Items[t.Number-1] }

// TicketAt is the ticket of an item, by its index, or nil while there is none.
func (b Booking) TicketAt(i int) *Ticket {
	if i >= len(b.Tickets) {
		return nil
	}
	return &b.Tickets[i]
}

// LiveSeats are those whose tickets have not been refunded.
func (b Booking) LiveSeats() (seats []string) {
	for _, t := range b.Tickets {
		if t.Status != Void {
			seats = append(seats, t.Seat)
		}
	}
	return seats
}

// CountTickets counts those with a status.
func (b Booking) CountTickets(status TicketStatus) (count int) {
	for _, t := range b.Tickets {
		if t.Status == status {
			count++
		}
	}
	return count
}

// ValidTickets are those that are neither used nor void.
func (b Booking) ValidTickets() []Ticket {
	return slices.DeleteFunc(slices.Clone(b.Tickets), func(t Ticket) bool { return t.Status != Valid })
}
