// Package hours turns weekly opening hours and schedules into spans of time, open states and
// appointment slots. Every function takes the branch's zone; none reads a clock.
package hours

import (
	"io"
	"regexp"
	"strconv"
	"strings"

	"theke/domain/civil"
	"theke/domain/enum"
	"theke/domain/fault"
)

// Type is the days that an entry applies to.
type Type string

// The entry types.
const (
	Once      Type = "once"
	Daily     Type = "daily"
	Monday    Type = "monday"
	Tuesday   Type = "tuesday"
	Wednesday Type = "wednesday"
	Thursday  Type = "thursday"
	Friday    Type = "friday"
	Saturday  Type = "saturday"
	Sunday    Type = "sunday"
)

// Values lists the stored spellings.
func (Type) Values() []string {
	return enum.Strings(Once, Daily, Monday, Tuesday, Wednesday, Thursday, Friday, Saturday, Sunday)
}

// MarshalGQL writes the GraphQL enum value.
func (t Type) MarshalGQL(w io.Writer) { enum.Write(w, t) }

// UnmarshalGQL reads the GraphQL enum value.
func (t *Type) UnmarshalGQL(input any) error { return enum.Read(t, input) }

// TypeOn is the type of the entries for a day's weekday.
func TypeOn(day civil.Date) Type { return Type(strings.ToLower(day.Weekday().String())) }

// Entry is one line of opening hours or of a schedule.
type Entry struct {
	Type     Type        `json:"type"`
	Date     *civil.Date `json:"date,omitempty"`
	IsClosed bool        `json:"isClosed,omitempty"`
	From     string      `json:"from,omitempty"`
	To       string      `json:"to,omitempty"`
}

const (
	minutesPerDay = 24 * 60
	maxEntries    = 1000
)

var (
	clockTime = regexp.MustCompile(`^([01]\d|2[0-3]):[0-5]\d$`)
	errTime   = fault.Invalidf("Dieser Wert ist keine gültige Uhrzeit (HH:MM).")
)

// Validate checks a list of entries.
func Validate(entries []Entry) error {
	if err := fault.AtMost(maxEntries, len(entries)); err != nil {
		return err
	}
	return fault.Each(entries, Entry.validate)
}

func (e Entry) validate() error {
	var failures fault.List
	if e.Type == Once && e.Date == nil {
		failures.Add("date", fault.ErrBlank)
	}
	if !e.IsClosed && !clockTime.MatchString(e.From) {
		failures.Add("from", errTime)
	}
	if !e.IsClosed && !clockTime.MatchString(e.To) && e.To != "24:00" {
		failures.Add("to", errTime)
	}
	return failures.Err()
}

func (e Entry) appliesOn(day civil.Date, weekday Type) bool {
	return e.Type == Daily || e.Type == weekday || (e.Type == Once && e.Date != nil && *e.Date == day)
}

// minutes counts from the midnight that the shift starts after, so the end may pass 24:00.
func (e Entry) minutes() (from, to int) {
	from, to = parseClock(e.From), parseClock(e.To)
	if to <= from {
		to += minutesPerDay
	}
	return from, to
}

func parseClock(clock string) int {
	hourText, minuteText, _ := strings.Cut(clock, ":")
	hour, _ := strconv.Atoi(hourText)
	minute, _ := strconv.Atoi(minuteText)
	return hour*60 + minute
}
