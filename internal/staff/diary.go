package staff

import (
	"context"
	"time"

	"theke/domain/civil"
	"theke/domain/hours"
	"theke/domain/leave"
	"theke/domain/viewer"
	"theke/domain/worktime"
	"theke/ent"
	"theke/ent/leaverequest"
	"theke/ent/predicate"
	"theke/ent/workingactivity"
	"theke/ent/workingschedule"
)

// diary is one employee's shifts and leave in and around a period. It spans all branches, because
// rest and weekly hours do; whoever shows its records must pick those that the viewer may see.
type diary struct {
	employee *ent.User
	home     *worktime.Place
	shifts   []*ent.WorkingSchedule
	// leave is approved or still waiting.
	leave []*ent.LeaveRequest
}

// diaries loads a diary for each employee, by their id.
func (s *Service) diaries(ctx context.Context, team []*ent.User, period worktime.Period) (map[int]*diary, error) {
	ctx, ids, around := viewer.Unrestricted(ctx), pluck(team, userID), period.Widen(worktime.ReviewMargin)
	shifts, err := s.db.WorkingSchedule.Query().
		Where(workingschedule.UserIDIn(ids...), planned(around.In(time.UTC))).
		Order(workingschedule.ByStartsAt(), workingschedule.ByID()).
		WithBranch().WithDepartment().
		All(ctx)
	if err != nil {
		return nil, err
	}
	requests, err := s.db.LeaveRequest.Query().Where(leaverequest.UserIDIn(ids...), standingIn(around)).All(ctx)
	if err != nil {
		return nil, err
	}

	shiftsOf := groupBy(shifts, func(shift *ent.WorkingSchedule) int { return shift.UserID })
	leaveOf := groupBy(requests, func(request *ent.LeaveRequest) int { return request.UserID })
	diaries := make(map[int]*diary, len(team))
	for _, u := range team {
		diaries[u.ID] = &diary{employee: u, home: HomeOf(u), shifts: shiftsOf[u.ID], leave: leaveOf[u.ID]}
	}
	return diaries, nil
}

func (d *diary) leaveOn(day civil.Date) *ent.LeaveRequest {
	for _, request := range d.leave {
		if request.Period().Contains(day) {
			return request
		}
	}
	return nil
}

func (d *diary) absences() []leave.Absence { return pluck(d.leave, (*ent.LeaveRequest).Absence) }

// targetSeconds is what the contract asks for in a period, or nil without weekly hours.
func (d *diary) targetSeconds(period worktime.Period) *int {
	if d.employee.WeeklyHours == nil {
		return nil
	}
	week := leave.Week(d.employee.WorkingDays)
	return new(week.TargetSeconds(*d.employee.WeeklyHours, d.employedPart(period), d.home, d.absences()))
}

// employedPart cuts a period down to the days of the employment, which may leave none.
func (d *diary) employedPart(period worktime.Period) worktime.Period {
	if first := d.employee.EmployedFrom; first != nil {
		period.First = max(period.First, *first)
	}
	if last := d.employee.ExpiresOn; last != nil {
		period.Last = min(period.Last, *last)
	}
	return period
}

// leaveWarnings points out work on days off.
func (d *diary) leaveWarnings(days worktime.Period) []worktime.Warning {
	for _, request := range d.leave {
		switch {
		case request.FirstDay > days.Last || request.LastDay < days.First || request.IsHalfDay:
		case request.State == leave.Approved:
			return []worktime.Warning{worktime.NewWarning(worktime.OnLeave, "Fällt in eine genehmigte Abwesenheit.")}
		default:
			return []worktime.Warning{worktime.NewWarning(worktime.OnLeave, "Fällt in eine beantragte Abwesenheit.")}
		}
	}
	return nil
}

// planned matches the shifts that reach into a span.
func planned(span hours.Interval) predicate.WorkingSchedule {
	return workingschedule.And(
		workingschedule.StartsAtLT(span.To),
		workingschedule.EndsAtGT(span.From),
		// This bound lets the index on the start do the work. A clock change can add an hour to a shift.
		workingschedule.StartsAtGT(span.From.Add(-2*worktime.MaxLength)),
	)
}

// touching matches the activities that reach into a span, or still run from before its end.
func touching(span hours.Interval) predicate.WorkingActivity {
	return workingactivity.And(
		workingactivity.StartedAtLT(span.To),
		workingactivity.Or(workingactivity.EndedAtIsNil(), workingactivity.EndedAtGTE(span.From)),
	)
}

// standingIn matches the leave in a period that is approved or still waiting.
func standingIn(period worktime.Period) predicate.LeaveRequest {
	return leaverequest.And(
		leaverequest.StateIn(leave.Requested, leave.Approved),
		leaverequest.FirstDayLTE(period.Last),
		leaverequest.LastDayGTE(period.First),
	)
}
