package demo

import "theke/domain/hours"

var workdays = []hours.Type{hours.Monday, hours.Tuesday, hours.Wednesday, hours.Thursday, hours.Friday}

// open is the same hours on each of the days.
func open(from, to string, days ...hours.Type) []hours.Entry {
	entries := make([]hours.Entry, len(days))
	for i, day := range days {
		entries[i] = hours.Entry{Type: day, From: from, To: to}
	}
	return entries
}
