package hours

import (
	"io"
	"time"

	"theke/domain/civil"
	"theke/domain/enum"
)

// State says whether a branch is open.
type State string

// The open states.
const (
	Open        State = "open"
	ClosingSoon State = "closingSoon"
	Closed      State = "closed"
)

// Values lists the stored spellings.
func (State) Values() []string {
	return enum.Strings(Open, ClosingSoon, Closed)
}

// MarshalGQL writes the GraphQL enum value.
func (s State) MarshalGQL(w io.Writer) { enum.Write(w, s) }

// UnmarshalGQL reads the GraphQL enum value.
func (s *State) UnmarshalGQL(input any) error { return enum.Read(s, input) }

const (
	closingSoon = 60 * time.Minute
	// A branch that stays open for a whole week has no closing time worth showing.
	aroundTheClock = 8 * 24 * time.Hour
)

// Status is the open state at one instant, and its next change.
type Status struct {
	State      State
	ClosesAt   *time.Time
	NextShift  *Interval
	OpensToday bool
}

// Status works out the open state at an instant.
func (c Calendar) Status(now time.Time, zone *time.Location) Status {
	week := Interval{From: now, To: now.Add(aroundTheClock)}
	open := c(week, zone)
	if len(open) > 0 && open[0].Contains(now) {
		return openUntil(open[0].To, week)
	}

	if len(open) == 0 || open[0].To.Equal(week.To) {
		open = c(Interval{From: now, To: horizon(now, zone)}, zone)
	}
	if len(open) == 0 {
		return Status{State: Closed}
	}
	return Status{
		State:      Closed,
		NextShift:  &open[0],
		OpensToday: civil.DateOf(open[0].From, zone) == civil.DateOf(now, zone),
	}
}

// OpenFrom is the first instant from this one on at which the calendar is open, or nil.
func (c Calendar) OpenFrom(instant time.Time, zone *time.Location) *time.Time {
	switch status := c.Status(instant, zone); {
	case status.State != Closed:
		return &instant
	case status.NextShift != nil:
		return &status.NextShift.From
	}
	return nil
}

// ClosingTime is the end of the current shift, else of today's next. Where there is none, or it
// lasts for another whole day, it is midnight.
func (c Calendar) ClosingTime(now time.Time, zone *time.Location) time.Time {
	midnight := civil.DateOf(now, zone).AddDays(1).Start(zone)
	ahead := Interval{From: now, To: midnight.Add(24 * time.Hour)}
	if open := c(ahead, zone); len(open) > 0 && open[0].From.Before(midnight) && open[0].To.Before(ahead.To) {
		return open[0].To
	}
	return midnight
}

func openUntil(closing time.Time, week Interval) Status {
	switch {
	case closing.Equal(week.To):
		return Status{State: Open}
	case closing.Sub(week.From) <= closingSoon:
		return Status{State: ClosingSoon, ClosesAt: &closing}
	}
	return Status{State: Open, ClosesAt: &closing}
}
