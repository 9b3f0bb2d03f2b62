package worktime

import (
	"io"
	"strconv"
	"time"

	"theke/domain/civil"
	"theke/domain/fault"
)

// The years for which public holidays are known, and so the years that times and leave can lie in.
const (
	FirstYear = 2000
	LastYear  = 2100
)

// Month is a calendar month as YYYY-MM. Months compare and sort as text.
type Month string

// ParseMonth reads YYYY-MM.
func ParseMonth(text string) (Month, error) {
	parsed, err := time.Parse("2006-01", text)
	if err != nil {
		return "", fault.Invalidf("Dieser Wert ist kein gültiger Monat (JJJJ-MM).")
	}
	return Month(text), checkYear(parsed)
}

// MonthOf is the month that a day lies in.
func MonthOf(day civil.Date) Month { return Month(day[:len("2006-01")]) }

// YearOf is the year that a day lies in.
func YearOf(day civil.Date) int { return day.Start(time.UTC).Year() }

// CheckDay refuses a day outside the years that are known.
func CheckDay(day civil.Date) error { return checkYear(day.Start(time.UTC)) }

// Days is the whole month.
func (m Month) Days() Period {
	first := civil.Date(m + "-01")
	return Period{First: first, Last: civil.DateOf(first.Start(time.UTC).AddDate(0, 1, -1), time.UTC)}
}

// German formats the month as MM/YYYY.
func (m Month) German() string { return m.Days().First.Start(time.UTC).Format("01/2006") }

// MarshalGQL writes the scalar Month.
func (m Month) MarshalGQL(w io.Writer) { _, _ = io.WriteString(w, strconv.Quote(string(m))) }

// UnmarshalGQL reads the scalar Month.
func (m *Month) UnmarshalGQL(input any) (err error) {
	text, _ := input.(string)
	*m, err = ParseMonth(text)
	return err
}
