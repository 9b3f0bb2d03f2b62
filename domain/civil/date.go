// Package civil has calendar days, weekdays, time zones and countries.
package civil

import (
	"io"
	"strconv"
	"time"

	"theke/domain/fault"
)

// Date is a calendar day as YYYY-MM-DD. Dates compare and sort as text, in Go and in SQL.
type Date string

var errDate = fault.Invalidf("Dieser Wert ist kein gültiges Datum (JJJJ-MM-TT).")

// ParseDate reads YYYY-MM-DD.
func ParseDate(text string) (Date, error) {
	if _, err := time.Parse(time.DateOnly, text); err != nil {
		return "", errDate
	}
	return Date(text), nil
}

// DateOf is the day that an instant falls on in a zone.
func DateOf(instant time.Time, zone *time.Location) Date {
	return Date(instant.In(zone).Format(time.DateOnly))
}

// DaysBetween is how many midnights pass in a zone from one instant to another. Unlike comparing
// dates, it stays right beyond the year 9999.
func DaysBetween(from, to time.Time, zone *time.Location) int {
	midnight := func(instant time.Time) time.Time {
		year, month, day := instant.In(zone).Date()
		return time.Date(year, month, day, 0, 0, 0, 0, time.UTC)
	}
	return int(midnight(to).Sub(midnight(from)) / (24 * time.Hour))
}

func (d Date) utc() time.Time {
	midnight, _ := time.Parse(time.DateOnly, string(d))
	return midnight
}

// AddDays moves the date forwards, or backwards when days is negative.
func (d Date) AddDays(days int) Date { return DateOf(d.utc().AddDate(0, 0, days), time.UTC) }

// Weekday is the day of the week.
func (d Date) Weekday() time.Weekday { return d.utc().Weekday() }

// Monday is the first day of the date's ISO week.
func (d Date) Monday() Date { return d.AddDays(-(int(d.Weekday()) + 6) % 7) }

// At is the instant when the zone's clocks show that many minutes after the day's midnight.
// A time that a clock change skips gives the instant of the change.
func (d Date) At(minutes int, zone *time.Location) time.Time {
	year, month, day := d.utc().Date()
	instant := time.Date(year, month, day, 0, minutes, 0, 0, zone)

	const minutesPerDay = 24 * 60
	if instant.Hour()*60+instant.Minute() == minutes%minutesPerDay {
		return instant
	}
	start, end := instant.ZoneBounds()
	if end.IsZero() || instant.Sub(start) < end.Sub(instant) {
		return start
	}
	return end
}

// Start is the day's first instant in a zone.
func (d Date) Start(zone *time.Location) time.Time { return d.At(0, zone) }

// German formats the date as DD.MM.YYYY.
func (d Date) German() string { return d.utc().Format("02.01.2006") }

// MarshalGQL writes the scalar Date.
func (d Date) MarshalGQL(w io.Writer) { _, _ = io.WriteString(w, strconv.Quote(string(d))) }

// UnmarshalGQL reads the scalar Date.
func (d *Date) UnmarshalGQL(input any) (err error) {
	text, _ := input.(string)
	*d, err = ParseDate(text)
	return err
}
