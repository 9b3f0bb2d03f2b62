package staff

import (
	"context"
	"slices"

	"theke/domain/civil"
	"theke/domain/fault"
	"theke/domain/viewer"
	"theke/domain/worktime"
	"theke/ent"
	"theke/ent/user"
	"theke/ent/workingschedule"
)

// Plan is one week of a branch's shifts.
type Plan struct {
	Days []PlanDay
	Rows []PlanRow
}

// PlanDay is a column of the plan.
type PlanDay struct {
	Date     civil.Date
	Holiday  string
	IsLocked bool
}

// PlanRow is one employee's week.
type PlanRow struct {
	Employee *ent.User
	Shifts   []PlannedShift
	Leave    []*ent.LeaveRequest
	// DaysElsewhere are those with a shift at another branch.
	DaysElsewhere []civil.Date
	// PlannedSeconds counts the shifts at every branch.
	PlannedSeconds int
	TargetSeconds  *int
}

// PlannedShift is a shift with what speaks against it.
type PlannedShift struct {
	Shift    *ent.WorkingSchedule
	Warnings []worktime.Warning
}

// Plan shows the week around a day, with a row for everyone who works at the branch or has a shift there.
func (s *Service) Plan(ctx context.Context, branchID int, day civil.Date) (*Plan, error) {
	if err := worktime.CheckDay(day); err != nil {
		return nil, fault.At("week", err)
	}
	b, err := s.managedBranch(ctx, branchID)
	if err != nil {
		return nil, err
	}
	week, place := worktime.WeekOf(day), b.Place()
	scheduled, err := s.db.WorkingSchedule.Query().
		Matching(&ent.WorkingScheduleFilter{BranchID: &b.ID, DayFrom: &week.First, DayTo: &week.Last}).
		Unique(true).Select(workingschedule.FieldUserID).Ints(ctx)
	if err != nil {
		return nil, err
	}
	team, err := s.employees(viewer.Unrestricted(ctx),
		user.Or(user.And(worksIn(b.ID), employedIn(week)), user.IDIn(scheduled...)))
	if err != nil {
		return nil, err
	}
	diaries, err := s.diaries(ctx, team, week)
	if err != nil {
		return nil, err
	}
	locks, err := s.locks(ctx, week, b.ID)
	if err != nil {
		return nil, err
	}

	return &Plan{
		Days: pluck(week.Each(), func(day civil.Date) PlanDay {
			locksDay := func(lock *ent.MonthLock) bool { return worktime.Month(lock.Month) == worktime.MonthOf(day) }
			return PlanDay{Date: day, Holiday: place.Holiday(day), IsLocked: slices.ContainsFunc(locks, locksDay)}
		}),
		Rows: pluck(team, func(u *ent.User) PlanRow { return diaries[u.ID].planRow(b.ID, place, week) }),
	}, nil
}

func (d *diary) planRow(branchID int, place *worktime.Place, week worktime.Period) PlanRow {
	row := PlanRow{Employee: d.employee, TargetSeconds: d.targetSeconds(week)}
	for _, request := range d.leave {
		if request.FirstDay <= week.Last && request.LastDay >= week.First {
			row.Leave = append(row.Leave, request)
		}
	}

	warnings := place.Review(pluck(d.shifts, (*ent.WorkingSchedule).Stint))
	for i, shift := range d.shifts {
		if !week.Contains(shift.Day) {
			continue
		}
		row.PlannedSeconds += shift.PlannedSeconds
		if shift.BranchID != branchID {
			row.DaysElsewhere = append(row.DaysElsewhere, shift.Day)
			continue
		}
		onLeave := d.leaveWarnings(worktime.DaysOf(shift.Stint().Span(), place.Zone))
		row.Shifts = append(row.Shifts, PlannedShift{Shift: shift, Warnings: slices.Concat(onLeave, warnings[i])})
	}
	return row
}
