package civil

import "time"

// German formats an instant as DD.MM.YYYY HH:mm in a zone.
func German(instant time.Time, zone *time.Location) string {
	return instant.In(zone).Format("02.01.2006 15:04")
}

// Later is the later of two instants.
func Later(a, b time.Time) time.Time {
	if a.After(b) {
		return a
	}
	return b
}

// Earlier is the earlier of two instants.
func Earlier(a, b time.Time) time.Time {
	if a.Before(b) {
		return a
	}
	return b
}
