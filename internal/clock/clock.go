// Package clock is where the server gets the time, so that tests can set it.
package clock

import "time"

// Clock tells the time.
type Clock func() time.Time

// System is the real time.
func System() time.Time { return time.Now() }

// Now is the time as the databases store it: in UTC, to the microsecond.
func (c Clock) Now() time.Time { return c().UTC().Truncate(time.Microsecond) }
