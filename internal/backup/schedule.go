package backup

import (
	"time"

	"theke/domain/civil"
)

const (
	day = 24 * time.Hour
	// firstMonday is where intervals of several days count from.
	firstMonday civil.Date = "2001-01-01"
)

// Schedule says when a server makes backups. Without a Folder it makes none.
type Schedule struct {
	Folder string
	// Every is less than a day, or whole days.
	Every time.Duration
	// At is the Viennese time of day from which the intervals count, in minutes after midnight.
	At int
	// Keep is how many of the newest archives stay in the folder.
	Keep int
}

// around returns the last due time that is not after now, and the one that follows it. It depends on
// nothing else, so all nodes agree.
func (s Schedule) around(now time.Time) (last, next time.Time) {
	zone := civil.Zone(civil.DefaultZone)
	date := civil.DateOf(now, zone)
	if date.At(s.At, zone).After(now) {
		date = date.AddDays(-1)
	}
	start := func(days int) time.Time { return date.AddDays(days).At(s.At, zone) }

	if days := int(s.Every / day); days > 0 {
		passed := civil.DaysBetween(firstMonday.Start(zone), date.Start(zone), zone) % days
		return start(-passed), start(days - passed)
	}
	last = start(0).Add(now.Sub(start(0)).Truncate(s.Every))
	if next = last.Add(s.Every); next.After(start(1)) {
		next = start(1)
	}
	return last, next
}
