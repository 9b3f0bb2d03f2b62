package hours

import (
	"time"

	"theke/domain/civil"
	"theke/domain/fault"
)

const (
	// SlotStep is the distance between two appointments.
	SlotStep = 5 * time.Minute
	// HorizonDays is how far ahead appointments are offered.
	HorizonDays = 180
)

var errClosedThen = fault.New(fault.Closed,
	"Zum ausgewählten Zeitpunkt haben wir leider geschlossen. Bitte wählen Sie einen Termin während unserer Öffnungszeiten.")

// Booking is the appointments open to one cart at one moment.
type Booking struct {
	calendar Calendar
	zone     *time.Location
	bounds   Interval
}

// NewBooking offers the calendar's times from notBefore, or from now if that is later, up to the
// horizon.
func NewBooking(calendar Calendar, zone *time.Location, now, notBefore time.Time) Booking {
	bounds := Interval{From: roundUp(civil.Later(now, notBefore)), To: horizon(now, zone)}
	return Booking{calendar: calendar, zone: zone, bounds: bounds}
}

func horizon(now time.Time, zone *time.Location) time.Time {
	return civil.DateOf(now, zone).AddDays(HorizonDays + 1).Start(zone)
}

func roundUp(instant time.Time) time.Time {
	return instant.Add(SlotStep - time.Nanosecond).Truncate(SlotStep)
}

// windows are the open spans within an interval, each starting on a slot.
func (b Booking) windows(within Interval) []Interval {
	var windows []Interval
	for _, bounded := range (spans{within}).intersect(spans{b.bounds}) {
		for _, open := range b.calendar(bounded, b.zone) {
			if open.From = roundUp(open.From); open.From.Before(open.To) {
				windows = append(windows, open)
			}
		}
	}
	return windows
}

// Except takes intervals out of what is offered.
func (b Booking) Except(taken []Interval) Booking {
	b.calendar = b.calendar.Except(taken)
	return b
}

// Span reaches from the earliest appointment to the horizon.
func (b Booking) Span() Interval { return b.bounds }

// First is the earliest appointment, or false if there is none.
func (b Booking) First() (time.Time, bool) {
	if windows := b.windows(b.bounds); len(windows) > 0 {
		return windows[0].From, true
	}
	return time.Time{}, false
}

// Days lists the days that have a slot.
func (b Booking) Days() []civil.Date {
	var days []civil.Date
	for _, window := range b.windows(b.bounds) {
		last := civil.DateOf(window.To.Add(-time.Nanosecond), b.zone)
		for day := civil.DateOf(window.From, b.zone); day <= last; day = day.AddDays(1) {
			if len(days) == 0 || day > days[len(days)-1] {
				days = append(days, day)
			}
		}
	}
	return days
}

// Slots is the appointments of one day.
type Slots struct {
	Windows []Interval
	Slots   []time.Time
}

// On lists a day's appointments. They are counted in real time, so an hour that a clock change
// removes is never offered.
func (b Booking) On(day civil.Date) Slots {
	found := Slots{Windows: b.windows(Interval{From: day.Start(b.zone), To: day.AddDays(1).Start(b.zone)})}
	for _, window := range found.Windows {
		for slot := window.From; slot.Before(window.To); slot = slot.Add(SlotStep) {
			found.Slots = append(found.Slots, slot)
		}
	}
	return found
}

// Check refuses an appointment that is too early, too far ahead or outside the hours.
func (b Booking) Check(appointment time.Time) error {
	switch {
	case appointment.Before(b.bounds.From):
		return fault.Invalidf("Dieser Termin ist zu früh. Bitte wählen Sie einen Termin ab %s Uhr.",
			civil.German(b.bounds.From, b.zone))
	case !appointment.Before(b.bounds.To):
		return fault.Invalidf("Termine sind höchstens %d Tage im Voraus möglich.", HorizonDays)
	case !b.calendar.IsOpen(appointment, b.zone):
		return errClosedThen
	}
	return nil
}
