// Package worktime counts working time: what lies between clocking in and out, which day and which
// surcharge it belongs to, and where it breaks the law on breaks and rest.
//
// Time is counted by the minutes that a clock shows, so that a time sheet adds up as it is printed.
package worktime

import (
	"slices"
	"time"

	"theke/domain/civil"
	"theke/domain/fault"
	"theke/domain/hours"
)

const (
	// MaxLength is the longest shift or activity that can be entered by hand.
	MaxLength = 24 * time.Hour
	// forgottenAfter is how long somebody can be clocked in before it looks like an oversight.
	forgottenAfter = 16 * time.Hour
	maxBreaks      = 50
)

var (
	errEndBeforeStart = fault.Invalidf("Das Ende muss nach dem Beginn liegen.")
	errTooLong        = fault.Invalidf("Zwischen Beginn und Ende dürfen höchstens 24 Stunden liegen.")
	errYear           = fault.Invalidf("Das Jahr muss zwischen %d und %d liegen.", FirstYear, LastYear)
)

// Stint is a stretch of work with its breaks.
type Stint struct {
	StartedAt time.Time `json:"startedAt"`
	// EndedAt is nil while it runs.
	EndedAt *time.Time `json:"endedAt"`
	// Breaks are the finished ones, in order.
	Breaks []hours.Interval `json:"breaks"`
	// PausedAt is when the running break began.
	PausedAt *time.Time `json:"pausedAt,omitempty"`
}

// Planned is the stint that a shift stands for, with its break in the middle.
func Planned(from, to time.Time, breakMinutes int) Stint {
	stint := Stint{StartedAt: from, EndedAt: &to}
	if rest := time.Duration(breakMinutes) * time.Minute; rest > 0 {
		start := minute(from.Add((to.Sub(from) - rest) / 2))
		stint.Breaks = []hours.Interval{{From: start, To: start.Add(rest)}}
	}
	return stint
}

// Until is the stint as it would be if it ended now. One that has ended stays as it is.
func (s Stint) Until(now time.Time) Stint {
	if s.EndedAt == nil {
		s.EndedAt = new(civil.Later(now, s.lastStep()))
	}
	return s.Tidy()
}

// Tidy puts the breaks in order, and closes a running break once the stint has ended.
func (s Stint) Tidy() Stint {
	breaks := make([]hours.Interval, len(s.Breaks))
	for i, b := range s.Breaks {
		breaks[i] = hours.Interval{From: b.From.UTC(), To: b.To.UTC()}
	}
	slices.SortStableFunc(breaks, func(a, b hours.Interval) int { return a.From.Compare(b.From) })
	if s.EndedAt != nil && s.PausedAt != nil {
		isCovered := len(breaks) > 0 && breaks[len(breaks)-1].To.After(*s.PausedAt)
		if !isCovered && s.PausedAt.Before(*s.EndedAt) && !s.PausedAt.Before(s.StartedAt) {
			breaks = append(breaks, hours.Interval{From: s.PausedAt.UTC(), To: s.EndedAt.UTC()})
		}
		s.PausedAt = nil
	}
	s.Breaks = breaks
	return s
}

// Span reaches from the start to the end. It is empty while the stint runs.
func (s Stint) Span() hours.Interval {
	span := hours.Interval{From: minute(s.StartedAt), To: minute(s.StartedAt)}
	if s.EndedAt != nil {
		span.To = minute(*s.EndedAt)
	}
	return span
}

// Worked is the length without breaks, and zero while the stint runs.
func (s Stint) Worked() time.Duration { return within(s.work(), s.Span()) }

// work is the span without the breaks.
func (s Stint) work() []hours.Interval {
	rest := s.Span()
	var parts []hours.Interval
	for _, b := range s.Breaks {
		parts = append(parts, hours.Interval{From: rest.From, To: civil.Earlier(minute(b.From), rest.To)})
		rest.From = civil.Later(rest.From, minute(b.To))
	}
	return slices.DeleteFunc(append(parts, rest), func(part hours.Interval) bool { return length(part) <= 0 })
}

// LooksForgotten reports whether somebody probably did not clock out when they left.
func (s Stint) LooksForgotten(now time.Time) bool {
	return length(s.Until(now).Span()) > forgottenAfter
}

// Equal compares two stints by the minute.
func (s Stint) Equal(other Stint) bool {
	same := func(a, b hours.Interval) bool {
		return minute(a.From).Equal(minute(b.From)) && minute(a.To).Equal(minute(b.To))
	}
	return (s.EndedAt == nil) == (other.EndedAt == nil) && same(s.Span(), other.Span()) &&
		slices.EqualFunc(s.Breaks, other.Breaks, same)
}

// Validate checks times that were entered by hand. The breaks must be in order.
func (s Stint) Validate(now time.Time) error {
	var failures fault.List
	failures.Add("startedAt", checkYear(s.StartedAt))
	switch {
	case s.EndedAt != nil:
		failures.Add("endedAt", checkLength(s.Span()))
	case s.StartedAt.After(now):
		failures.Add("startedAt", fault.Invalidf("Eine laufende Arbeitszeit kann nicht in der Zukunft beginnen."))
	case s.PausedAt != nil && minute(*s.PausedAt).Before(minute(s.StartedAt)):
		failures.Add("startedAt", fault.Invalidf("Der Beginn muss vor der laufenden Pause liegen."))
	}
	if len(failures) == 0 {
		failures.Add("breaks", s.Until(now).checkBreaks(now, s.EndedAt == nil))
	}
	return failures.Err()
}

func (s Stint) checkBreaks(now time.Time, isRunning bool) error {
	if err := fault.AtMost(maxBreaks, len(s.Breaks)); err != nil {
		return err
	}
	span, previousEnd := s.Span(), time.Time{}
	for _, b := range s.Breaks {
		from, to := minute(b.From), minute(b.To)
		switch {
		case to.Before(from):
			return fault.Invalidf("Eine Pause muss nach ihrem Beginn enden.")
		case from.Before(span.From) || to.After(span.To) || (isRunning && to.After(now)):
			return fault.Invalidf("Pausen müssen zwischen Beginn und Ende der Arbeitszeit liegen.")
		case from.Before(previousEnd):
			return fault.Invalidf("Pausen dürfen sich nicht überschneiden.")
		}
		previousEnd = to
	}
	return nil
}

// ValidateShift checks the times of a planned shift.
func ValidateShift(from, to time.Time, breakMinutes int) error {
	var failures fault.List
	span := Planned(from, to, 0).Span()
	failures.Add("startsAt", checkYear(from))
	failures.Add("endsAt", checkLength(span))
	if len(failures) == 0 && time.Duration(breakMinutes)*time.Minute >= length(span) {
		failures.Add("breakMinutes", fault.Invalidf("Die Pause muss kürzer als die Schicht sein."))
	}
	return failures.Err()
}

func checkLength(span hours.Interval) error {
	switch {
	case length(span) <= 0:
		return errEndBeforeStart
	case length(span) > MaxLength:
		return errTooLong
	}
	return nil
}

func checkYear(instant time.Time) error {
	if year := instant.UTC().Year(); year < FirstYear || year > LastYear {
		return errYear
	}
	return nil
}
