package worktime

import (
	"slices"
	"time"

	"theke/domain/civil"
	"theke/domain/hours"
)

const (
	// ReviewMargin is how many days before and after a period Review needs to see to judge it.
	ReviewMargin = 8
	// sameDayGap is how soon work must go on after midnight to belong to the evening before.
	sameDayGap = 2 * time.Hour
)

// workingDay is stints that follow each other without a daily rest between them.
type workingDay struct {
	// first and last are indexes of stints.
	first, last int
	span        hours.Interval
	work        []hours.Interval
}

// Review checks one person's stints, in the order of their starts, against the place's law. It
// returns the warnings of each. What concerns a whole day or week is told on its last stint.
func (p *Place) Review(stints []Stint) [][]Warning {
	warnings := make([][]Warning, len(stints))
	for i, stint := range stints {
		for j := i + 1; j < len(stints) && stints[j].StartedAt.Before(stint.Span().To); j++ {
			if Overlap(stint.Span(), stints[j].Span()) {
				overlap := []Warning{NewWarning(Overlapping, "Überschneidet sich mit einem anderen Eintrag.")}
				warnings[i], warnings[j] = overlap, slices.Clone(overlap)
			}
		}
	}

	law, days := p.law(), p.workingDays(stints)
	for i, day := range days {
		if i > 0 {
			if rest := day.span.From.Sub(days[i-1].span.To); rest < law.dailyRest {
				warnings[day.first] = append(warnings[day.first], NewWarning(ShortRest,
					"Nur %s Ruhezeit davor; vorgeschrieben sind %s", german(rest), german(law.dailyRest)))
			}
		}
		warnings[day.last] = append(warnings[day.last], law.reviewDay(day)...)
		if p.endsWeekWithoutRest(days, i) {
			warnings[day.last] = append(warnings[day.last], NewWarning(ShortRest,
				"In dieser Woche fehlt die Wochenruhe von %s", german(law.weeklyRest)))
		}
	}
	return warnings
}

// ReviewClocked adds to Review what can go wrong with times that were recorded rather than planned.
func (p *Place) ReviewClocked(stints []Stint, now time.Time) [][]Warning {
	warnings := p.Review(stints)
	for i, stint := range stints {
		switch {
		case stint.EndedAt != nil && minute(*stint.EndedAt).After(now):
			warnings[i] = append(warnings[i], NewWarning(InTheFuture, "Das Ende liegt in der Zukunft."))
		case stint.LooksForgotten(now):
			// Whatever else the law says about it is only a consequence.
			warnings[i] = []Warning{NewWarning(ForgottenClockOut, "Vermutlich wurde das Ausstempeln vergessen.")}
		}
	}
	return warnings
}

func (p *Place) workingDays(stints []Stint) []workingDay {
	var days []workingDay
	for i, stint := range stints {
		span := stint.Span()
		if len(days) == 0 || !p.continues(days[len(days)-1], span.From) {
			days = append(days, workingDay{first: i, span: span})
		}
		day := &days[len(days)-1]
		day.last, day.span.To = i, civil.Later(day.span.To, span.To)
		day.work = append(day.work, stint.work()...)
	}
	return days
}

// continues takes a split shift for one working day with a long break.
func (p *Place) continues(day workingDay, start time.Time) bool {
	gap := start.Sub(day.span.To)
	return gap < sameDayGap || (gap < p.law().dailyRest && civil.DaysBetween(day.span.From, start, p.Zone) == 0)
}

func (l law) reviewDay(day workingDay) []Warning {
	worked, rested, unbroken := l.measure(day.work)
	var warnings []Warning
	if due := l.breakFor(worked); rested < due {
		warnings = append(warnings, NewWarning(ShortBreak, "Bei %s Arbeit fehlen %d der vorgeschriebenen %d Minuten Pause.",
			german(worked), (due-rested)/time.Minute, due/time.Minute))
	} else if l.maxUnbroken > 0 && unbroken > l.maxUnbroken {
		warnings = append(warnings, NewWarning(ShortBreak,
			"%s ohne Pause; erlaubt sind %s", german(unbroken), german(l.maxUnbroken)))
	}
	if l.maxDaily > 0 && worked > l.maxDaily {
		warnings = append(warnings, NewWarning(LongDay,
			"%s Arbeit an einem Tag; erlaubt sind %s", german(worked), german(l.maxDaily)))
	}
	return warnings
}

// measure sums a day's work and the breaks that count, and finds the longest work between two of them.
func (l law) measure(work []hours.Interval) (worked, rested, longestUnbroken time.Duration) {
	slices.SortFunc(work, func(a, b hours.Interval) int { return a.From.Compare(b.From) })
	var unbroken time.Duration
	var reached time.Time
	for i, part := range work {
		if gap := part.From.Sub(reached); i > 0 && gap > 0 && gap >= l.shortestBreak {
			rested, unbroken = rested+gap, 0
		}
		// Shifts that overlap are not worked twice.
		added := max(0, part.To.Sub(civil.Later(part.From, reached)))
		worked, unbroken, reached = worked+added, unbroken+added, civil.Later(reached, part.To)
		longestUnbroken = max(longestUnbroken, unbroken)
	}
	return worked, rested, longestUnbroken
}

// endsWeekWithoutRest reports whether a day is the last of a week that no weekly rest reaches into.
func (p *Place) endsWeekWithoutRest(days []workingDay, i int) bool {
	due := p.law().weeklyRest
	week := WeekOf(civil.DateOf(days[i].span.From, p.Zone)).In(p.Zone)
	if due == 0 || (i+1 < len(days) && week.Contains(days[i+1].span.From)) {
		return false
	}
	// Nothing is known of the time before the first day and after the last, so it counts as free.
	free := hours.Interval{From: week.From.Add(-due)}
	for _, day := range days {
		if free.To = day.span.From; length(free) >= due && Overlap(free, week) {
			return false
		}
		free.From = day.span.To
	}
	return !free.From.Before(week.To.Add(-time.Minute))
}
