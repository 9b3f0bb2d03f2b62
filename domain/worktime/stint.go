// Package worktime counts working time: what lies between clocking in and out, which day and which
// surcharge it belongs to, and where it breaks the law on breaks and rest.
package worktime

import (
	"time"

	"theke/domain/hours"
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
