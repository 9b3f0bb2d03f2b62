package civil

import "time"

// HoursPerWeek is how many values HourOfWeek has.
const HoursPerWeek = 7 * 24

// HourOfWeek is the hour that a zone's clocks show, counted from 0 on Monday to 167 on Sunday night.
func HourOfWeek(instant time.Time, zone *time.Location) int {
	local := instant.In(zone)
	return (int(local.Weekday())+6)%7*24 + local.Hour()
}

var weekdayNames = [...]string{"Sonntag", "Montag", "Dienstag", "Mittwoch", "Donnerstag", "Freitag", "Samstag"}

// WeekdayName is the German name of a day of the week.
func WeekdayName(day time.Weekday) string { return weekdayNames[day] }
