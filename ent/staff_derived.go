package ent

import (
	"github.com/shopspring/decimal"

	"theke/domain/leave"
	"theke/domain/worktime"
)

// Hand-written: what the rules on working time and leave see of the records.

// Place is the branch as a place of work.
func (b *Branch) Place() *worktime.Place {
	return worktime.NewPlace(b.Zone(), b.Country, b.HolidayRegion)
}

// Stint is the activity's times.
func (a *WorkingActivity) Stint() worktime.Stint {
	return worktime.Stint{StartedAt: a.StartedAt, EndedAt: a.EndedAt, Breaks: a.Breaks, PausedAt: a.PausedAt}
}

// Stint is the work that the shift plans.
func (s *WorkingSchedule) Stint() worktime.Stint {
	return worktime.Planned(s.StartsAt, s.EndsAt, s.BreakMinutes)
}

// Period is the request's days, worked on or not.
func (r *LeaveRequest) Period() worktime.Period {
	return worktime.Period{First: r.FirstDay, Last: r.LastDay}
}

// Absence is the request as far as counting goes.
func (r *LeaveRequest) Absence() leave.Absence {
	return leave.Absence{Kind: r.Kind, State: r.State, IsHalfDay: r.IsHalfDay, CountedDays: r.CountedDays}
}

// Days is how many working days the request takes.
func (r *LeaveRequest) Days() decimal.Decimal { return r.Absence().Days() }
