package orders

import (
	"io"
	"time"

	"theke/domain/enum"
)

// ThrottleMode is how a branch holds orders back.
type ThrottleMode string

// The modes.
const (
	Paused ThrottleMode = "paused"
	Busy   ThrottleMode = "busy"
)

// Values lists the stored spellings.
func (ThrottleMode) Values() []string { return enum.Strings(Paused, Busy) }

// MarshalGQL writes the GraphQL enum value.
func (m ThrottleMode) MarshalGQL(w io.Writer) { enum.Write(w, m) }

// UnmarshalGQL reads the GraphQL enum value.
func (m *ThrottleMode) UnmarshalGQL(input any) error { return enum.Read(m, input) }

// Throttle stops or slows one order type of a branch for a while. Its zero value does neither.
type Throttle struct {
	OrderType    Type
	Mode         ThrottleMode
	ExtraMinutes int
	EndsAt       time.Time
	// ResumesAt is when the branch is first open after a pause. It is nil in busy mode, and when no
	// shift follows.
	ResumesAt *time.Time
}

// Throttles is a branch's throttles, at most one per order type.
type Throttles []Throttle

// At leaves out those that have ended.
func (all Throttles) At(now time.Time) Throttles {
	var running Throttles
	for _, throttle := range all {
		if throttle.EndsAt.After(now) {
			running = append(running, throttle)
		}
	}
	return running
}

// On is the throttle that holds an order type back now, or the zero value.
func (all Throttles) On(orderType Type, now time.Time) Throttle {
	for _, throttle := range all {
		if throttle.OrderType == orderType && throttle.EndsAt.After(now) {
			return throttle
		}
	}
	return Throttle{}
}

// Delay moves the instant at which an order would otherwise be ready.
func (t Throttle) Delay(ready time.Time) time.Time {
	if t.Mode == Paused && ready.Before(t.EndsAt) {
		return t.EndsAt
	}
	return ready.Add(time.Duration(t.ExtraMinutes) * time.Minute)
}
