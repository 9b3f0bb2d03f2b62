package worktime

import (
	"time"

	"theke/domain/civil"
)

// law is a country's rules for adult employees, without the exceptions that collective agreements
// allow. A limit of zero is not checked.
type law struct {
	// Night is the hours of the clock from nightFrom to nightTo.
	nightFrom, nightTo int
	// breaks are in rising order.
	breaks []breakRule
	// A shorter pause does not count as a break.
	shortestBreak time.Duration
	maxUnbroken   time.Duration
	maxDaily      time.Duration
	dailyRest     time.Duration
	weeklyRest    time.Duration
	holidayWeeks  int
}

// breakRule grants a break to whoever works longer than some time in a day.
type breakRule struct{ beyond, grants time.Duration }

var laws = map[civil.Country]law{
	// Arbeitszeitgesetz §§ 9 to 12a, Arbeitsruhegesetz § 3, Urlaubsgesetz § 2.
	civil.Austria: {
		nightFrom: 22, nightTo: 5,
		breaks:        []breakRule{{6 * time.Hour, 30 * time.Minute}},
		shortestBreak: 10 * time.Minute,
		maxDaily:      12 * time.Hour,
		dailyRest:     11 * time.Hour,
		weeklyRest:    36 * time.Hour,
		holidayWeeks:  5,
	},
	// Arbeitszeitgesetz §§ 2 to 5, Bundesurlaubsgesetz § 3.
	civil.Germany: {
		nightFrom: 23, nightTo: 6,
		breaks:        []breakRule{{6 * time.Hour, 30 * time.Minute}, {9 * time.Hour, 45 * time.Minute}},
		shortestBreak: 15 * time.Minute,
		maxUnbroken:   6 * time.Hour,
		maxDaily:      10 * time.Hour,
		dailyRest:     11 * time.Hour,
		holidayWeeks:  4,
	},
	civil.Switzerland:   {nightFrom: 23, nightTo: 6, dailyRest: 11 * time.Hour, holidayWeeks: 4},
	civil.Liechtenstein: {nightFrom: 23, nightTo: 6, dailyRest: 11 * time.Hour, holidayWeeks: 4},
}

func (l law) breakFor(worked time.Duration) (due time.Duration) {
	for _, rule := range l.breaks {
		if worked > rule.beyond {
			due = rule.grants
		}
	}
	return due
}
