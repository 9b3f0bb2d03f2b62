package hours_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"pgregory.net/rapid"

	"theke/domain/civil"
	. "theke/domain/domaintest"
	"theke/domain/fault"
	"theke/domain/hours"
)

func once(date civil.Date, from, to string) hours.Entry {
	return hours.Entry{Type: hours.Once, Date: &date, From: from, To: to}
}

func closedOn(date civil.Date) hours.Entry {
	return hours.Entry{Type: hours.Once, Date: &date, IsClosed: true}
}

func booking(now string, leadTime time.Duration, entries ...hours.Entry) hours.Booking {
	return hours.NewBooking(hours.Weekly(entries), Vienna, At(now), At(now).Add(leadTime))
}

func slotsOn(b hours.Booking, day civil.Date) []string {
	var slots []string
	for _, slot := range b.On(day).Slots {
		slots = append(slots, slot.In(Vienna).Format("15:04"))
	}
	return slots
}

func joined(slots []string) string { return strings.Join(slots, " ") }

func TestAHolidayWeeksAheadHasNoSlots(t *testing.T) {
	b := booking("2027-12-01 10:00", 0, daily("08:00", "18:00"), closedOn("2027-12-24"))

	Equal(t, "slots on the 24th", len(slotsOn(b, "2027-12-24")), 0)
	Equal(t, "slots on the 23rd", len(slotsOn(b, "2027-12-23")), 10*12)
	Equal(t, "the 24th is listed", slices.Contains(b.Days(), "2027-12-24"), false)
	Equal(t, "the 23rd is listed", slices.Contains(b.Days(), "2027-12-23"), true)
	Equal(t, "refused as closed", fault.Is(b.Check(At("2027-12-24 10:00")), fault.Closed), true)
}

func TestSpecialHoursReplaceTheDay(t *testing.T) {
	b := booking("2027-12-01 10:00", 0, daily("08:00", "18:00"), closedOn("2027-12-24"), once("2027-12-24", "08:00", "12:00"))

	windows := b.On("2027-12-24").Windows
	Equal(t, "windows", len(windows), 1)
	Equal(t, "window", clock(windows[0].From)+" to "+clock(windows[0].To), "Fri 08:00 to Fri 12:00")
}

func TestLeadTimeRunsPastMidnight(t *testing.T) {
	b := booking("2027-02-08 22:00", 90*time.Minute, daily("18:00", "03:00"))

	Equal(t, "tonight", joined(slotsOn(b, "2027-02-08")), "23:30 23:35 23:40 23:45 23:50 23:55")
	Equal(t, "after midnight", joined(slotsOn(b, "2027-02-09")[:2]), "00:00 00:05")
	Equal(t, "too early", b.Check(At("2027-02-08 23:25")).Error(),
		"Dieser Termin ist zu früh. Bitte wählen Sie einen Termin ab 08.02.2027 23:30 Uhr.")
}

func TestSlotsRoundUp(t *testing.T) {
	Equal(t, "a short window", joined(slotsOn(booking("2027-02-08 08:00", 0, daily("12:05", "12:20")), "2027-02-08")), "12:05 12:10 12:15")
	Equal(t, "from now", joined(slotsOn(booking("2027-02-08 12:06", 0, daily("12:05", "12:20")), "2027-02-08")), "12:10 12:15")
	Equal(t, "days with no round time", len(booking("2027-02-08 08:00", 0, daily("12:01", "12:04")).Days()), 0)
}

func TestALunchDishIsBookedForLunch(t *testing.T) {
	now := At("2027-02-08 20:00")
	both := hours.All(hours.Weekly([]hours.Entry{daily("08:00", "22:00")}), hours.Weekly([]hours.Entry{daily("11:00", "14:00")}))
	b := hours.NewBooking(both, Vienna, now, now)

	Refused(t, b.Check(At("2027-02-09 12:00")))
	Refused(t, b.Check(At("2027-02-09 18:00")), "")
}

func TestClockChanges(t *testing.T) {
	Equal(t, "spring", slotsOn(booking("2027-03-27 08:00", 0, daily("11:00", "14:00")), "2027-03-28")[0], "11:00")
	Equal(t, "autumn", slotsOn(booking("2027-10-30 08:00", 0, daily("11:00", "14:00")), "2027-10-31")[0], "11:00")

	night := slotsOn(booking("2027-03-27 08:00", 0, daily("00:00", "04:00")), "2027-03-28")
	Equal(t, "around the missing hour", joined(night[23:25]), "01:55 03:00")
	Equal(t, "02:30 is offered", slices.Contains(night, "02:30"), false)

	Equal(t, "opening in the missing hour",
		joined(slotsOn(booking("2027-03-27 08:00", 0, daily("02:30", "03:10")), "2027-03-28")), "03:00 03:05")
}

func TestHorizon(t *testing.T) {
	b := booking("2027-01-01 10:00", 0, daily("00:00", "24:00"))

	days := b.Days()
	Equal(t, "last day", days[len(days)-1], "2027-06-30")
	Refused(t, b.Check(At("2027-06-30 23:55")))
	Refused(t, b.Check(At("2027-07-01 00:00")), "")
	Equal(t, "days after a longer lead time", len(booking("2027-01-01 10:00", 200*24*time.Hour, daily("00:00", "24:00")).Days()), 0)
}

func drawEntries(t *rapid.T, today civil.Date) []hours.Entry {
	clockTime := rapid.Map(rapid.IntRange(0, 24*60-1), func(m int) string { return fmt.Sprintf("%02d:%02d", m/60, m%60) })
	return rapid.SliceOfN(rapid.Custom(func(t *rapid.T) hours.Entry {
		return hours.Entry{
			Type:     hours.Type(rapid.SampledFrom(hours.Daily.Values()).Draw(t, "type")),
			Date:     new(today.AddDays(rapid.IntRange(-1, 4).Draw(t, "date"))),
			IsClosed: rapid.SampledFrom([]bool{false, false, false, true}).Draw(t, "isClosed"),
			From:     clockTime.Draw(t, "from"),
			To:       clockTime.Draw(t, "to"),
		}
	}), 1, 8).Draw(t, "entries")
}

func TestExactlyTheOfferedSlotsAreAccepted(t *testing.T) {
	Property(t, func(t *rapid.T) {
		zone := civil.Zone(rapid.SampledFrom([]string{"Europe/Vienna", "America/New_York", "Asia/Kathmandu"}).Draw(t, "zone"))
		// The days before each of these zones changes its clocks, and an ordinary one.
		today := rapid.SampledFrom([]civil.Date{"2027-03-27", "2027-10-30", "2027-03-13", "2027-11-06", "2027-12-30"}).Draw(t, "today")
		now := today.Start(zone).Add(time.Duration(rapid.IntRange(0, 24*60*60-1).Draw(t, "second")) * time.Second)
		ready := now.Add(time.Duration(rapid.IntRange(0, 36*60).Draw(t, "lead")) * time.Minute)
		b := hours.NewBooking(hours.Weekly(drawEntries(t, today)), zone, now, ready)

		day := today.AddDays(rapid.IntRange(0, 2).Draw(t, "day"))
		offered := b.On(day).Slots
		Equal(t, "the day is listed", slices.Contains(b.Days(), day), len(offered) > 0)

		var accepted []time.Time
		for slot := day.Start(zone); civil.DateOf(slot, zone) == day; slot = slot.Add(hours.SlotStep) {
			if b.Check(slot) == nil {
				accepted = append(accepted, slot)
			}
		}
		if !slices.EqualFunc(offered, accepted, time.Time.Equal) {
			t.Errorf("offered %v, accepted %v", offered, accepted)
		}
		if len(offered) > 0 && offered[0].Before(ready) {
			t.Errorf("%v is before %v", offered[0], ready)
		}
	})
}
