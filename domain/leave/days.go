// Package leave counts days off and what remains of a year's holiday.
package leave

import (
	"slices"

	"github.com/shopspring/decimal"

	"theke/domain/civil"
	"theke/domain/hours"
	"theke/domain/worktime"
)

// Week is the weekdays that somebody works on. An empty one means Monday to Friday.
type Week []hours.Type

func (w Week) days() Week {
	if len(w) == 0 {
		return Week{hours.Monday, hours.Tuesday, hours.Wednesday, hours.Thursday, hours.Friday}
	}
	return w
}

// Length is the number of working days in the week.
func (w Week) Length() decimal.Decimal { return decimal.NewFromInt(int64(len(w.days()))) }

// WorkingDays lists the days of a period that are worked on and are no public holiday.
func (w Week) WorkingDays(period worktime.Period, place *worktime.Place) []civil.Date {
	return slices.DeleteFunc(period.Each(), func(day civil.Date) bool {
		return !slices.Contains(w.days(), hours.TypeOn(day)) || place.Holiday(day) != ""
	})
}

// Absence is a request as far as counting goes.
type Absence struct {
	Kind      Kind
	State     State
	IsHalfDay bool
	// CountedDays are the working days in it.
	CountedDays []civil.Date
}

var half = decimal.New(5, -1)

// Days is how many working days it takes.
func (a Absence) Days() decimal.Decimal {
	days := decimal.NewFromInt(int64(len(a.CountedDays)))
	if a.IsHalfDay {
		return days.Mul(half)
	}
	return days
}

// Count sums the days of a period that absences of one state and of some kinds take.
func Count(absences []Absence, period worktime.Period, state State, kinds ...Kind) (sum decimal.Decimal) {
	for _, a := range absences {
		if a.State == state && slices.Contains(kinds, a.Kind) {
			a.CountedDays = slices.DeleteFunc(slices.Clone(a.CountedDays), func(day civil.Date) bool {
				return !period.Contains(day)
			})
			sum = sum.Add(a.Days())
		}
	}
	return sum
}

// TargetSeconds is what a contract asks for in a period: an equal share of the weekly hours for each
// working day that is no holiday and not taken off. Time in lieu is paid for with hours worked before,
// so it takes nothing off.
func (w Week) TargetSeconds(
	weeklyHours decimal.Decimal, period worktime.Period, place *worktime.Place, absences []Absence,
) int {
	days := decimal.NewFromInt(int64(len(w.WorkingDays(period, place))))
	days = days.Sub(Count(absences, period, Approved, Vacation, Sick, Other))
	minutes := weeklyHours.Mul(decimal.NewFromInt(60)).Mul(days).DivRound(w.Length(), 0)
	return max(0, int(minutes.IntPart())*60)
}
