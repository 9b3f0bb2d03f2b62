package orders_test

import (
	"testing"
	"time"

	"pgregory.net/rapid"

	"theke/domain/civil"
	. "theke/domain/domaintest"
	"theke/domain/orders"
)

func TestSlotsGoByTheClockOnTheWall(t *testing.T) {
	for _, c := range []struct {
		minutes     int
		at, between string
	}{
		{15, "2027-02-10 12:14", "12:00 12:15"},
		{15, "2027-02-10 12:15", "12:15 12:30"},
		{50, "2027-02-10 23:59", "23:20 00:00"},
		{120, "2027-03-28 12:30", "12:00 14:00"},
		{120, "2027-03-28 03:30", "03:00 04:00"},
		{120, "2027-10-31 12:30", "12:00 14:00"},
	} {
		slot := (&orders.SlotCapacity{Minutes: c.minutes}).Slot(At(c.at), Vienna)
		Equal(t, c.at, slot.From.In(Vienna).Format("15:04 ")+slot.To.In(Vienna).Format("15:04"), c.between)
	}
}

func TestEveryInstantLiesInExactlyOneSlot(t *testing.T) {
	Property(t, func(t *rapid.T) {
		capacity := &orders.SlotCapacity{Minutes: 5 * rapid.IntRange(1, 288).Draw(t, "steps")}
		zone := civil.Zone(rapid.SampledFrom([]string{"Europe/Vienna", "Europe/London", "Asia/Kathmandu"}).Draw(t, "zone"))
		eve := rapid.SampledFrom([]string{"2027-02-09 22:00", "2027-03-27 22:00", "2027-10-30 22:00"}).Draw(t, "eve")
		instant := At(eve).Add(time.Duration(rapid.IntRange(0, 30*60*60).Draw(t, "seconds")) * time.Second)

		slot := capacity.Slot(instant, zone)
		Equal(t, "contains the instant", slot.Contains(instant), true)
		Equal(t, "slot of its start", capacity.Slot(slot.From, zone), slot)
		Equal(t, "slot of its last second", capacity.Slot(slot.To.Add(-time.Second), zone), slot)
		Equal(t, "start of the next", capacity.Slot(slot.To, zone).From, slot.To)
	})
}
