package worktime

import (
	"time"

	"theke/domain/civil"
	"theke/domain/hours"
)

// Period is a run of days that includes both ends.
type Period struct{ First, Last civil.Date }

// WeekOf is Monday to Sunday around a day.
func WeekOf(day civil.Date) Period { return Period{First: day.Monday(), Last: day.Monday().AddDays(6)} }

// DaysOf is the days that a span touches in a zone. One that ends at midnight stops short of the next.
func DaysOf(span hours.Interval, zone *time.Location) Period {
	last := civil.Later(span.From, span.To.Add(-time.Nanosecond))
	return Period{First: civil.DateOf(span.From, zone), Last: civil.DateOf(last, zone)}
}

// Each lists the days.
func (p Period) Each() []civil.Date {
	var days []civil.Date
	for day := p.First; day <= p.Last; day = day.AddDays(1) {
		days = append(days, day)
	}
	return days
}

// Contains reports whether a day is one of them.
func (p Period) Contains(day civil.Date) bool { return p.First <= day && day <= p.Last }

// Widen adds days at both ends.
func (p Period) Widen(days int) Period {
	return Period{First: p.First.AddDays(-days), Last: p.Last.AddDays(days)}
}

// In is the instants that the days last in a zone.
func (p Period) In(zone *time.Location) hours.Interval {
	return hours.Interval{From: p.First.Start(zone), To: p.Last.AddDays(1).Start(zone)}
}

// MoveTo puts a span on another day, at the same times by the clock on the wall.
func MoveTo(span hours.Interval, day civil.Date, zone *time.Location) hours.Interval {
	at := func(instant time.Time) time.Time {
		local := instant.In(zone)
		return day.AddDays(civil.DaysBetween(span.From, instant, zone)).At(local.Hour()*60+local.Minute(), zone)
	}
	return hours.Interval{From: at(span.From), To: at(span.To)}
}
