package bill

// Lot is the tickets of a bill that have one type and one price.
type Lot struct {
	Type  string
	Count int
	// Price is that of one, and Sum that of all.
	Price, Sum int64
}

// Lots adds up a group's tickets, which are too many to list.
func (lines Lines) Lots() (lots []Lot) {
	places := map[Lot]int{}
	for _, line := range lines.Of(Ticket) {
		lot := Lot{Type: line.Type, Price: line.Price}
		if _, known := places[lot]; !known {
			places[lot], lots = len(lots), append(lots, lot)
		}
		lots[places[lot]].Count++
		lots[places[lot]].Sum += lot.Price
	}
	return lots
}
