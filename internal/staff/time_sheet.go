package staff

import (
	"context"
	"maps"
	"slices"
	"time"

	"theke/domain/viewer"
	"theke/domain/worktime"
	"theke/ent"
	"theke/ent/branch"
	"theke/ent/monthlock"
	"theke/ent/predicate"
	"theke/ent/user"
	"theke/ent/workingactivity"
	"theke/ent/workingschedule"
)

// TimeSheet is a month's planned and worked hours.
type TimeSheet struct {
	Month worktime.Month
	Locks []*ent.MonthLock
	Rows  []*Timecard
	Total worktime.Tally
}

// TimeSheet counts a month at one branch, or at all that the viewer manages: for one employee, or
// for everyone who works or has worked there.
func (s *Service) TimeSheet(ctx context.Context, month worktime.Month, branchID, onlyUserID *int) (*TimeSheet, error) {
	branchIDs, err := s.managedBranchIDs(ctx, branchID)
	if err != nil {
		return nil, err
	}
	locks, err := s.locks(ctx, month.Days(), branchIDs...)
	if err != nil {
		return nil, err
	}
	wanted, err := s.onSheet(ctx, month, branchIDs, locks)
	if err != nil {
		return nil, err
	}
	if onlyUserID != nil {
		wanted = user.And(user.Or(worksIn(branchIDs...), wanted), user.ID(*onlyUserID))
	}
	team, err := s.employees(viewer.Unrestricted(ctx), wanted)
	if err != nil {
		return nil, err
	}

	sheet := &TimeSheet{Month: month, Locks: locks}
	sheet.Rows, err = s.timecards(ctx, team, month, func(id int) bool { return slices.Contains(branchIDs, id) })
	for _, card := range sheet.Rows {
		sheet.Total.Add(card.Total)
	}
	return sheet, err
}

// onSheet matches who belongs on a month's sheet. A locked branch keeps those it had, whoever came or left since.
func (s *Service) onSheet(
	ctx context.Context, month worktime.Month, branchIDs []int, locks []*ent.MonthLock,
) (predicate.User, error) {
	open, kept := slices.Clone(branchIDs), []int{}
	for _, lock := range locks {
		open = slices.DeleteFunc(open, func(id int) bool { return id == lock.BranchID })
		kept = slices.AppendSeq(kept, maps.Keys(lock.Basis.TargetSeconds))
	}
	recorded, err := s.recordedAt(ctx, open, month.Days())
	return user.Or(user.And(worksIn(open...), employedIn(month.Days())), user.IDIn(append(kept, recorded...)...)), err
}

// OwnTimecard counts the viewer's days at every branch.
func (s *Service) OwnTimecard(ctx context.Context, month worktime.Month) (*Timecard, error) {
	me, err := s.Employee(ctx, viewer.From(ctx).UserID)
	if err != nil {
		return nil, err
	}
	cards, err := s.timecards(ctx, []*ent.User{me}, month, func(int) bool { return true })
	if err != nil {
		return nil, err
	}
	return cards[0], nil
}

func (s *Service) managedBranchIDs(ctx context.Context, only *int) ([]int, error) {
	switch who := viewer.From(ctx); {
	case only != nil:
		_, err := s.managedBranch(ctx, *only)
		return []int{*only}, err
	case who.Has(viewer.Admin):
		return s.db.Branch.Query().Order(branch.ByID()).IDs(ctx)
	case who.Has(viewer.Manager):
		return who.BranchIDs, nil
	default:
		return nil, who.Refusal()
	}
}

// recordedAt lists the users with an activity or a shift at some branches. The day before counts,
// since its night reaches into the period.
func (s *Service) recordedAt(ctx context.Context, branchIDs []int, period worktime.Period) ([]int, error) {
	eve := period.First.AddDays(-1)
	worked, err := s.db.WorkingActivity.Query().
		Matching(&ent.WorkingActivityFilter{DayFrom: &eve, DayTo: &period.Last}).
		Where(workingactivity.BranchIDIn(branchIDs...)).
		Unique(true).Select(workingactivity.FieldUserID).Ints(ctx)
	if err != nil {
		return nil, err
	}
	scheduled, err := s.db.WorkingSchedule.Query().
		Matching(&ent.WorkingScheduleFilter{DayFrom: &eve, DayTo: &period.Last}).
		Where(workingschedule.BranchIDIn(branchIDs...)).
		Unique(true).Select(workingschedule.FieldUserID).Ints(ctx)
	return append(worked, scheduled...), err
}

// timecards counts a month for each employee, at the branches that are shown.
func (s *Service) timecards(
	ctx context.Context, team []*ent.User, month worktime.Month, shows func(branchID int) bool,
) ([]*Timecard, error) {
	period := month.Days()
	locks, err := s.db.MonthLock.Query().
		Where(monthlock.Month(string(month))).Order(monthlock.ByID()).
		All(viewer.Unrestricted(ctx))
	if err != nil {
		return nil, err
	}
	diaries, err := s.diaries(ctx, team, period)
	if err != nil {
		return nil, err
	}
	around := period.Widen(worktime.ReviewMargin).In(time.UTC)
	activities, err := WithBookings(s.db.WorkingActivity.Query()).
		Where(workingactivity.UserIDIn(pluck(team, userID)...), touching(around)).
		Order(workingactivity.ByStartedAt(), workingactivity.ByID()).
		All(viewer.Unrestricted(ctx))
	if err != nil {
		return nil, err
	}
	corrected, err := s.corrected(ctx, pluck(activities, func(a *ent.WorkingActivity) int { return a.ID }))
	if err != nil {
		return nil, err
	}

	counter := counter{
		period: period, shows: shows, now: s.now(), corrected: corrected, locks: locks, places: map[int]*worktime.Place{},
	}
	activitiesOf := groupBy(activities, func(a *ent.WorkingActivity) int { return a.UserID })
	return pluck(team, func(u *ent.User) *Timecard { return counter.count(diaries[u.ID], activitiesOf[u.ID]) }), nil
}
