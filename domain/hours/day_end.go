package hours

import (
	"time"

	"theke/domain/civil"
)

// A branch that is still open this long after midnight has begun its next day.
const longestNight = 12 * time.Hour

// DayEnd is when the working day that an instant belongs to is over: at midnight, or when the shift
// that runs past midnight ends. A branch that never closes starts its day at midnight.
func (c Calendar) DayEnd(now time.Time, zone *time.Location) time.Time {
	today := civil.DateOf(now, zone)
	if end := c.nightEnd(today.Start(zone), zone); end.After(now) {
		return end
	}
	return c.nightEnd(today.AddDays(1).Start(zone), zone)
}

func (c Calendar) nightEnd(midnight time.Time, zone *time.Location) time.Time {
	night := Interval{From: midnight.Add(-time.Minute), To: midnight.Add(longestNight)}
	if open := c(night, zone); len(open) > 0 && open[0].From.Before(midnight) && open[0].To.Before(night.To) {
		return open[0].To
	}
	return midnight
}
