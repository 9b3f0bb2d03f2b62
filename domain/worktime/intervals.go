package worktime

import (
	"fmt"
	"time"

	"theke/domain/civil"
	"theke/domain/hours"
)

// Overlap reports whether two intervals share any time.
func Overlap(a, b hours.Interval) bool { return common(a, b) > 0 }

// Seconds is a duration as it is stored and sent.
func Seconds(d time.Duration) int { return int(d / time.Second) }

// within is how much of some intervals lies inside a window.
func within(intervals []hours.Interval, window hours.Interval) (sum time.Duration) {
	for _, interval := range intervals {
		sum += common(interval, window)
	}
	return sum
}

func common(a, b hours.Interval) time.Duration {
	return max(0, civil.Earlier(a.To, b.To).Sub(civil.Later(a.From, b.From)))
}

func length(interval hours.Interval) time.Duration { return interval.To.Sub(interval.From) }

func minute(instant time.Time) time.Time { return instant.Truncate(time.Minute) }

// german writes a duration as "7:30 Std.".
func german(d time.Duration) string {
	return fmt.Sprintf("%d:%02d Std.", d/time.Hour, d%time.Hour/time.Minute)
}
