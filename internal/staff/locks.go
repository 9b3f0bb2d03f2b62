package staff

import (
	"context"
	"fmt"

	"theke/domain/fault"
	"theke/domain/hours"
	"theke/domain/viewer"
	"theke/domain/worktime"
	"theke/ent"
	"theke/ent/logentry"
	"theke/ent/monthlock"
	"theke/ent/workingactivity"
)

// LockMonth closes a branch's month. Locking it again changes nothing.
func (s *Service) LockMonth(ctx context.Context, branchID int, month worktime.Month) error {
	return s.change(ctx, func(ctx context.Context) error {
		b, err := s.managedBranch(ctx, branchID)
		if err != nil {
			return err
		}
		if locks, err := s.locks(ctx, month.Days(), branchID); err != nil || len(locks) > 0 {
			return err
		}
		if err := s.refuseWhileClockedIn(ctx, b, month); err != nil {
			return err
		}
		basis, err := s.basisOf(ctx, b, month)
		if err != nil {
			return err
		}
		lock := s.db.MonthLock.Create().
			SetBranch(b).SetMonth(string(month)).SetLockedBy(viewer.From(ctx).Name).SetBasis(basis)
		if err := lock.Exec(ctx); err != nil {
			return err
		}
		return s.logLock(ctx, b, month, "abgeschlossen")
	})
}

func (s *Service) basisOf(ctx context.Context, b *ent.Branch, month worktime.Month) (worktime.Basis, error) {
	basis := worktime.Basis{
		TimeZone: b.TimeZone, Country: b.Country, HolidayRegion: b.HolidayRegion, TargetSeconds: map[int]*int{},
	}
	sheet, err := s.TimeSheet(ctx, month, &b.ID, nil)
	if err != nil {
		return basis, err
	}
	for _, card := range sheet.Rows {
		basis.TargetSeconds[card.Employee.ID] = card.TargetSeconds
	}
	return basis, nil
}

// UnlockMonth opens a branch's month again.
func (s *Service) UnlockMonth(ctx context.Context, branchID int, month worktime.Month) error {
	return s.change(ctx, func(ctx context.Context) error {
		b, err := s.managedBranch(ctx, branchID)
		if err != nil {
			return err
		}
		deleted, err := s.db.MonthLock.Delete().Where(monthlock.BranchID(b.ID), monthlock.Month(string(month))).Exec(ctx)
		if err != nil || deleted == 0 {
			return err
		}
		return s.logLock(ctx, b, month, "wieder geöffnet")
	})
}

func (s *Service) logLock(ctx context.Context, b *ent.Branch, month worktime.Month, verb string) error {
	message := fmt.Sprintf("Arbeitszeiten %s von „%s“ %s", month.German(), b.Name, verb)
	return s.log(ctx, logentry.TypeUpdated, "Branch", b.ID, message)
}

// refuseWhileClockedIn keeps a lock from trapping an activity that could then never end.
func (s *Service) refuseWhileClockedIn(ctx context.Context, b *ent.Branch, month worktime.Month) error {
	span := month.Days().In(b.Zone())
	if span.From.After(s.now()) {
		return nil
	}
	running, err := s.db.WorkingActivity.Query().
		Where(workingactivity.BranchID(b.ID), workingactivity.EndedAtIsNil(), workingactivity.StartedAtLT(span.To)).
		WithUser().First(viewer.Unrestricted(ctx))
	if err != nil {
		return ent.MaskNotFound(err)
	}
	return fault.New(fault.Conflict, "%s ist seit %s noch eingestempelt. Bitte beenden Sie zuerst diese Arbeitszeit.",
		running.Edges.User.DisplayName(), running.Day.German())
}

func (s *Service) locks(ctx context.Context, days worktime.Period, branchIDs ...int) ([]*ent.MonthLock, error) {
	return s.db.MonthLock.Query().
		Where(
			monthlock.BranchIDIn(branchIDs...),
			monthlock.MonthGTE(string(worktime.MonthOf(days.First))),
			monthlock.MonthLTE(string(worktime.MonthOf(days.Last))),
		).
		Order(monthlock.ByMonth(), monthlock.ByBranchID()).
		All(viewer.Unrestricted(ctx))
}

// refuseLockedDays fails if one of the branches has locked a month that the days reach into.
func (s *Service) refuseLockedDays(ctx context.Context, days worktime.Period, branchIDs ...int) error {
	locks, err := s.locks(ctx, days, branchIDs...)
	if len(locks) > 0 {
		return fault.New(fault.Conflict, "Der Monat %s ist abgeschlossen und kann nicht mehr geändert werden.",
			worktime.Month(locks[0].Month).German())
	}
	return err
}

// refuseLocked is refuseLockedDays for a span of time at one branch.
func (s *Service) refuseLocked(ctx context.Context, branchID int, span hours.Interval) error {
	b, err := s.db.Branch.Get(ctx, branchID)
	if err != nil {
		return err
	}
	return s.refuseLockedDays(ctx, worktime.DaysOf(span, b.Zone()), branchID)
}
