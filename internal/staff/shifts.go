package staff

import (
	"context"
	"slices"
	"time"

	"github.com/99designs/gqlgen/graphql"

	"theke/domain/civil"
	"theke/domain/fault"
	"theke/domain/leave"
	"theke/domain/worktime"
	"theke/ent"
	"theke/ent/workingschedule"
)

// CreateShift plans a shift. Overlaps and short rest are allowed; the plan warns of them.
func (s *Service) CreateShift(ctx context.Context, in ent.WorkingScheduleInput) (*ent.WorkingSchedule, error) {
	return exclusively(ctx, s, func(ctx context.Context) (*ent.WorkingSchedule, error) {
		created, err := s.db.WorkingSchedule.CreateFrom(ctx, in)
		if err != nil {
			return nil, err
		}
		return created, s.checkShift(ctx, created)
	})
}

// UpdateShift changes a shift.
func (s *Service) UpdateShift(
	ctx context.Context, id int, revision *int, in ent.WorkingScheduleInput,
) (*ent.WorkingSchedule, error) {
	return exclusively(ctx, s, func(ctx context.Context) (*ent.WorkingSchedule, error) {
		if err := s.refuseLockedShift(ctx, id); err != nil {
			return nil, err
		}
		updated, err := s.db.WorkingSchedule.UpdateFrom(ctx, id, revision, in)
		if err != nil {
			return nil, err
		}
		return updated, s.checkShift(ctx, updated)
	})
}

// DeleteShift deletes a shift.
func (s *Service) DeleteShift(ctx context.Context, id int) error {
	return s.change(ctx, func(ctx context.Context) error {
		if err := s.refuseLockedShift(ctx, id); err != nil {
			return err
		}
		return s.db.WorkingSchedule.Remove(ctx, id)
	})
}

// MoveShift gives a shift to an employee on a day, at the same times by the branch's clock.
func (s *Service) MoveShift(ctx context.Context, id, userID int, day civil.Date) (*ent.WorkingSchedule, error) {
	shift, err := s.db.WorkingSchedule.Query().Where(workingschedule.ID(id)).WithBranch().Only(ctx)
	if err != nil {
		return nil, err
	}
	return s.UpdateShift(ctx, id, &shift.Revision, placed(shift, shift.Edges.Branch.Zone(), userID, day))
}

// CopyShift is MoveShift that leaves the original where it is.
func (s *Service) CopyShift(ctx context.Context, id, userID int, day civil.Date) (*ent.WorkingSchedule, error) {
	shift, err := s.db.WorkingSchedule.Query().Where(workingschedule.ID(id)).WithBranch().Only(ctx)
	if err != nil {
		return nil, err
	}
	return s.CreateShift(ctx, placed(shift, shift.Edges.Branch.Zone(), userID, day))
}

// WeekCopy asks for one week's shifts to be repeated in another.
type WeekCopy struct {
	BranchID     int
	DepartmentID *int
	// From and To are any day of their weeks.
	From, To civil.Date
}

// CopiedWeek says what became of a week's shifts.
type CopiedWeek struct{ Copied, Skipped int }

// CopyWeek repeats a week's shifts. It passes over those whose employee has left, is on leave or
// already has a shift at that time, so that asking twice copies once.
func (s *Service) CopyWeek(ctx context.Context, in WeekCopy) (*CopiedWeek, error) {
	var failures fault.List
	failures.Add("from", worktime.CheckDay(in.From))
	failures.Add("to", worktime.CheckDay(in.To))
	if err := failures.Err(); err != nil {
		return nil, err
	}
	return exclusively(ctx, s, func(ctx context.Context) (*CopiedWeek, error) {
		b, err := s.managedBranch(ctx, in.BranchID)
		if err != nil {
			return nil, err
		}
		source, target := worktime.WeekOf(in.From), worktime.WeekOf(in.To)
		shifts, err := s.db.WorkingSchedule.Query().
			Matching(&ent.WorkingScheduleFilter{
				BranchID: &b.ID, DepartmentID: in.DepartmentID, DayFrom: &source.First, DayTo: &source.Last,
			}).
			Order(workingschedule.ByStartsAt()).
			All(ctx)
		if err != nil {
			return nil, err
		}
		return s.repeat(ctx, b, shifts, target)
	})
}

func (s *Service) repeat(
	ctx context.Context, b *ent.Branch, shifts []*ent.WorkingSchedule, week worktime.Period,
) (*CopiedWeek, error) {
	team, err := s.Employees(ctx, &b.ID)
	if err != nil {
		return nil, err
	}
	diaries, err := s.diaries(ctx, team, week)
	if err != nil {
		return nil, err
	}

	var result CopiedWeek
	for _, shift := range shifts {
		day := week.First.AddDays(slices.Index(worktime.WeekOf(shift.Day).Each(), shift.Day))
		in := placed(shift, b.Zone(), shift.UserID, day)
		if d := diaries[shift.UserID]; d == nil || !d.isFree(day, *in.StartsAt.Value(), *in.EndsAt.Value()) {
			result.Skipped++
			continue
		}
		if _, err := s.CreateShift(ctx, in); err != nil {
			return nil, err
		}
		result.Copied++
	}
	return &result, nil
}

func (d *diary) isFree(day civil.Date, from, to time.Time) bool {
	if away := d.leaveOn(day); away != nil && away.State == leave.Approved && !away.IsHalfDay {
		return false
	}
	if !d.employedPart(worktime.WeekOf(day)).Contains(day) {
		return false
	}
	return !slices.ContainsFunc(d.shifts, func(other *ent.WorkingSchedule) bool {
		return worktime.Overlap(other.Stint().Span(), worktime.Planned(from, to, 0).Span())
	})
}

func placed(shift *ent.WorkingSchedule, zone *time.Location, userID int, day civil.Date) ent.WorkingScheduleInput {
	span := worktime.MoveTo(shift.Stint().Span(), day, zone)
	return ent.WorkingScheduleInput{
		UserID:       graphql.OmittableOf(&userID),
		BranchID:     graphql.OmittableOf(&shift.BranchID),
		DepartmentID: graphql.OmittableOf(shift.DepartmentID),
		StartsAt:     graphql.OmittableOf(new(span.From.UTC())),
		EndsAt:       graphql.OmittableOf(new(span.To.UTC())),
		BreakMinutes: graphql.OmittableOf(&shift.BreakMinutes),
		Comment:      graphql.OmittableOf(&shift.Comment),
	}
}

func (s *Service) refuseLockedShift(ctx context.Context, id int) error {
	shift, err := s.db.WorkingSchedule.Get(ctx, id)
	if err != nil {
		return err
	}
	return s.refuseLocked(ctx, shift.BranchID, shift.Stint().Span())
}

func (s *Service) checkShift(ctx context.Context, shift *ent.WorkingSchedule) error {
	if err := worktime.ValidateShift(shift.StartsAt, shift.EndsAt, shift.BreakMinutes); err != nil {
		return err
	}
	if err := s.checkDepartment(ctx, shift.BranchID, shift.DepartmentID); err != nil {
		return err
	}
	return s.refuseLocked(ctx, shift.BranchID, shift.Stint().Span())
}
