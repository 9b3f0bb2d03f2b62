package orders

import (
	"time"

	"theke/domain/civil"
	"theke/domain/fault"
	"theke/domain/hours"
)

const (
	maxSlotMinutes = 24 * 60
	maxSlotPlaces  = 10_000

	// PromiseReach is how far a promised time may lie from the moment at which an order without an
	// appointment was placed, for the order to stay in that moment's slot.
	PromiseReach = 2 * time.Hour
)

// SlotCapacity limits how many orders of each type fall due within a span of minutes. A nil limit
// is no limit.
type SlotCapacity struct {
	Minutes  int  `json:"minutes"`
	Takeaway *int `json:"takeaway"`
	Delivery *int `json:"delivery"`
	DineIn   *int `json:"dineIn"`
}

// Validate accepts nil, which is no limit at all.
func (c *SlotCapacity) Validate() error {
	if c == nil {
		return nil
	}
	var failures fault.List
	step := int(hours.SlotStep.Minutes())
	if c.Minutes < step || c.Minutes > maxSlotMinutes || c.Minutes%step != 0 {
		failures.Add("minutes",
			fault.Invalidf("Ein Zeitfenster dauert %d bis %d Minuten, in Schritten von %[1]d.", step, maxSlotMinutes))
	}
	for _, orderType := range []Type{Takeaway, Delivery, DineIn} {
		if places, isLimited := c.Places(orderType); isLimited {
			failures.Add(string(orderType), fault.Between(1, maxSlotPlaces)(places))
		}
	}
	return failures.Err()
}

// Places is how many orders of a type fit into a slot, or false if there is no limit.
func (c *SlotCapacity) Places(orderType Type) (int, bool) {
	var limit *int
	switch {
	case c == nil:
	case orderType == Takeaway:
		limit = c.Takeaway
	case orderType == Delivery:
		limit = c.Delivery
	case orderType == DineIn:
		limit = c.DineIn
	}
	if limit == nil {
		return 0, false
	}
	return *limit, true
}

// Slot is the slot that an instant falls in. Slots go by the clock on the wall, from midnight. The
// next midnight and a clock change each end one early, so no two overlap.
func (c *SlotCapacity) Slot(instant time.Time, zone *time.Location) hours.Interval {
	local := instant.In(zone)
	minute := local.Hour()*60 + local.Minute()
	from := local.Truncate(time.Minute).Add(-time.Duration(minute%c.Minutes) * time.Minute)
	to := from.Add(time.Duration(c.Minutes) * time.Minute)

	lastChange, nextChange := local.ZoneBounds()
	if from.Before(lastChange) {
		from = lastChange
	}
	for _, end := range []time.Time{nextChange, civil.DateOf(instant, zone).AddDays(1).Start(zone)} {
		if end.After(instant) && end.Before(to) {
			to = end
		}
	}
	return hours.Interval{From: from.UTC(), To: to.UTC()}
}

// Full lists the slots that have no place left, given the instant at which each order counts.
func (c *SlotCapacity) Full(orderType Type, held []time.Time, zone *time.Location) []hours.Interval {
	places, _ := c.Places(orderType)
	taken := map[int64]int{}
	var full []hours.Interval
	for _, instant := range held {
		slot := c.Slot(instant, zone)
		if taken[slot.From.Unix()]++; taken[slot.From.Unix()] == places {
			full = append(full, slot)
		}
	}
	return full
}

// CountsAt is the instant whose slot an order takes a place in. If a promised time moved an order
// that is wanted as soon as possible, accepting it would make room for the next without end.
func CountsAt(placed, due time.Time, hasWish bool) time.Time {
	if !hasWish && due.Sub(placed).Abs() < PromiseReach {
		return placed
	}
	return due
}
