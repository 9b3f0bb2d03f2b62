package hours

import (
	"slices"
	"time"

	"theke/domain/civil"
)

// Calendar says when something is open. It is built from entries with Weekly, and combined with
// Any and All.
type Calendar func(within Interval, zone *time.Location) []Interval

// Always is open at all times.
func Always(within Interval, _ *time.Location) []Interval { return []Interval{within} }

// Never is closed at all times.
func Never(Interval, *time.Location) []Interval { return nil }

// From is open from an instant on.
func From(start time.Time) Calendar {
	return func(within Interval, _ *time.Location) []Interval {
		return spans{within}.intersect(spans{{From: start, To: within.To}})
	}
}

// Weekly is open during the entries' shifts. Without entries it is never open.
func Weekly(entries []Entry) Calendar {
	return func(within Interval, zone *time.Location) []Interval {
		var shifts []Interval
		first := civil.DateOf(within.From, zone)
		days := civil.DaysBetween(within.From, within.To, zone)
		// Yesterday's shift may run past midnight.
		for offset := -1; offset <= days; offset++ {
			shifts = append(shifts, ShiftsOn(entries, first.AddDays(offset), zone)...)
		}
		return merge(shifts).intersect(spans{within})
	}
}

// Schedule is when a product or category can be ordered: never while it is switched off, always
// when it has no entries.
func Schedule(isEnabled bool, entries []Entry) Calendar {
	switch {
	case !isEnabled:
		return Never
	case len(entries) == 0:
		return Always
	}
	return Weekly(entries)
}

// Any is open while at least one of the calendars is.
func Any(calendars ...Calendar) Calendar {
	return func(within Interval, zone *time.Location) []Interval {
		var open []Interval
		for _, calendar := range calendars {
			open = append(open, calendar(within, zone)...)
		}
		return merge(open)
	}
}

// All is open while every one of the calendars is.
func All(calendars ...Calendar) Calendar {
	return func(within Interval, zone *time.Location) []Interval {
		open := spans{within}
		for _, calendar := range calendars {
			open = open.intersect(calendar(within, zone))
		}
		return open
	}
}

// Except is closed during the intervals, which may come in any order.
func (c Calendar) Except(closed []Interval) Calendar {
	removed := merge(slices.Clone(closed))
	return func(within Interval, zone *time.Location) []Interval {
		return spans(c(within, zone)).without(removed)
	}
}

// IsOpen reports whether the calendar is open at an instant.
func (c Calendar) IsOpen(instant time.Time, zone *time.Location) bool {
	return len(c(Interval{From: instant, To: instant.Add(time.Nanosecond)}, zone)) > 0
}

// OpenTime is how long the calendar is open within an interval.
func (c Calendar) OpenTime(within Interval, zone *time.Location) time.Duration {
	var total time.Duration
	for _, open := range c(within, zone) {
		total += open.To.Sub(open.From)
	}
	return total
}

// ShiftsOn lists the shifts that start on a day. Entries apply in order: a closed marker clears the
// day so far, hours add to it.
func ShiftsOn(entries []Entry, day civil.Date, zone *time.Location) []Interval {
	weekday := TypeOn(day)
	var shifts []Interval
	for _, entry := range entries {
		switch {
		case !entry.appliesOn(day, weekday):
		case entry.IsClosed:
			shifts = nil
		default:
			from, to := entry.minutes()
			shifts = append(shifts, Interval{From: day.At(from, zone), To: day.At(to, zone)})
		}
	}
	return merge(shifts)
}

// Day is the hours of one calendar day.
type Day struct {
	Date   civil.Date
	Shifts []Interval
}

// Week lists the hours of the ISO week that an instant falls in, Monday first.
func Week(entries []Entry, instant time.Time, zone *time.Location) []*Day {
	monday := civil.DateOf(instant, zone).Monday()
	week := make([]*Day, 7)
	for i := range week {
		date := monday.AddDays(i)
		week[i] = &Day{Date: date, Shifts: ShiftsOn(entries, date, zone)}
	}
	return week
}
