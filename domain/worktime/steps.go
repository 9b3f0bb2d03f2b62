package worktime

import (
	"slices"
	"time"

	"theke/domain/civil"
	"theke/domain/fault"
	"theke/domain/hours"
)

// The steps that a time clock cannot take.
var (
	ErrAlreadyRunning = fault.New(fault.Conflict, "Sie sind bereits eingestempelt.")
	ErrNotRunning     = fault.New(fault.Conflict, "Sie sind nicht eingestempelt.")
	ErrAlreadyPaused  = fault.New(fault.Conflict, "Sie sind bereits in der Pause.")
	ErrNotPaused      = fault.New(fault.Conflict, "Sie sind nicht in der Pause.")
)

// Step is what one button of a time clock does to the running stint.
type Step func(running Stint, now time.Time) (Stint, error)

// Pause begins a break.
func Pause(s Stint, now time.Time) (Stint, error) {
	if s.PausedAt != nil {
		return s, ErrAlreadyPaused
	}
	s.PausedAt = new(civil.Later(now, s.lastStep()))
	return s, nil
}

// Resume ends the running break.
func Resume(s Stint, now time.Time) (Stint, error) {
	if s.PausedAt == nil {
		return s, ErrNotPaused
	}
	finished := hours.Interval{From: *s.PausedAt, To: civil.Later(now, *s.PausedAt)}
	s.Breaks, s.PausedAt = append(slices.Clone(s.Breaks), finished), nil
	return s, nil
}

// End clocks out, which also ends a running break.
func End(s Stint, now time.Time) (Stint, error) { return s.Until(now), nil }

// lastStep is the earliest that the next step can be dated, even if the server's clock was set back.
func (s Stint) lastStep() time.Time {
	last := s.StartedAt
	for _, b := range s.Breaks {
		last = civil.Later(last, b.To)
	}
	if s.PausedAt != nil {
		last = civil.Later(last, *s.PausedAt)
	}
	return last
}
