package staff

import (
	"context"
	"time"

	"github.com/99designs/gqlgen/graphql"

	"theke/domain/civil"
	"theke/domain/fault"
	"theke/domain/viewer"
	"theke/domain/worktime"
	"theke/ent"
	"theke/ent/department"
	"theke/ent/workingactivity"
)

var errClockedIn = fault.New(fault.Conflict, "Diese Person ist bereits eingestempelt.").At("endedAt")

// CreateActivity enters working time by hand.
func (s *Service) CreateActivity(ctx context.Context, in ent.WorkingActivityInput) (*ent.WorkingActivity, error) {
	return exclusively(ctx, s, func(ctx context.Context) (*ent.WorkingActivity, error) {
		if err := s.bookOnTasksProject(ctx, &in); err != nil {
			return nil, err
		}
		created, err := s.db.WorkingActivity.CreateFrom(ctx, in)
		if err != nil {
			return nil, explainSecondRunning(err)
		}
		if err := s.checkActivity(ctx, created, true); err != nil {
			return nil, err
		}
		return created, s.noteCorrection(ctx, nil, created, created.CorrectionReason)
	})
}

// UpdateActivity changes an activity. Changing its times, its employee or its branch needs a reason.
func (s *Service) UpdateActivity(
	ctx context.Context, id int, revision *int, in ent.WorkingActivityInput,
) (*ent.WorkingActivity, error) {
	return exclusively(ctx, s, func(ctx context.Context) (*ent.WorkingActivity, error) {
		before, err := s.unlockedActivity(ctx, id)
		if err != nil {
			return nil, err
		}
		if err := s.bookOnTasksProject(ctx, &in); err != nil {
			return nil, err
		}
		after, err := s.db.WorkingActivity.UpdateFrom(ctx, id, revision, in)
		if err != nil {
			return nil, explainSecondRunning(err)
		}

		isCorrection := !before.Stint().Equal(after.Stint()) ||
			before.UserID != after.UserID || before.BranchID != after.BranchID
		if err := s.checkActivity(ctx, after, isCorrection); err != nil || !isCorrection {
			return after, err
		}
		// The column may still hold the reason of an earlier correction.
		if in.CorrectionReason.Value() == nil || after.CorrectionReason == "" {
			return nil, fault.New(fault.Required, "Bitte geben Sie den Grund der Korrektur an.").At("correctionReason")
		}
		return after, s.noteCorrection(ctx, before, after, after.CorrectionReason)
	})
}

// DeleteActivity deletes an activity. Its times live on in the correction.
func (s *Service) DeleteActivity(ctx context.Context, id int, reason string) error {
	return s.change(ctx, func(ctx context.Context) error {
		before, err := s.unlockedActivity(ctx, id)
		if err != nil {
			return err
		}
		if err := s.db.WorkingActivity.Remove(ctx, id); err != nil {
			return err
		}
		return s.noteCorrection(ctx, before, nil, reason)
	})
}

// Running lists who is clocked in, at one branch or at all that the viewer sees, earliest first.
func (s *Service) Running(ctx context.Context, branchID *int) ([]*ent.WorkingActivity, error) {
	return WithBookings(s.db.WorkingActivity.Query()).
		Matching(&ent.WorkingActivityFilter{BranchID: branchID}).
		Where(workingactivity.EndedAtIsNil()).
		Order(workingactivity.ByStartedAt()).
		All(ctx)
}

// WithBookings loads what activities are booked on along with them.
func WithBookings(query *ent.WorkingActivityQuery) *ent.WorkingActivityQuery {
	return query.WithBranch().WithDepartment().WithProject().WithTask()
}

func (s *Service) unlockedActivity(ctx context.Context, id int) (*ent.WorkingActivity, error) {
	activity, err := s.db.WorkingActivity.Get(ctx, id)
	if err != nil {
		return nil, err
	}
	return activity, s.refuseLocked(ctx, activity.BranchID, activity.Stint().Span())
}

// explainSecondRunning names the cause behind the only unique index on activities.
func explainSecondRunning(err error) error {
	if fault.Is(err, fault.AlreadyUsed) {
		return errClockedIn
	}
	return err
}

// bookOnTasksProject lets the hours on a task count for its project too.
func (s *Service) bookOnTasksProject(ctx context.Context, in *ent.WorkingActivityInput) error {
	if in.TaskID.Value() == nil || in.ProjectID.Value() != nil {
		return nil
	}
	task, err := s.db.Task.Get(ctx, *in.TaskID.Value())
	if err == nil {
		in.ProjectID = graphql.OmittableOf(task.ProjectID)
	}
	return ent.MaskNotFound(err)
}

func (s *Service) checkActivity(ctx context.Context, a *ent.WorkingActivity, hasNewTimes bool) error {
	if err := s.checkDepartment(ctx, a.BranchID, a.DepartmentID); err != nil || !hasNewTimes {
		return err
	}
	if err := a.Stint().Validate(s.now()); err != nil {
		return err
	}
	if err := s.refuseLocked(ctx, a.BranchID, a.Stint().Until(s.now()).Span()); err != nil {
		return err
	}
	return s.refuseOverlap(ctx, a, s.now())
}

func (s *Service) checkDepartment(ctx context.Context, branchID int, departmentID *int) error {
	if departmentID == nil {
		return nil
	}
	fits, err := s.db.Department.Query().Where(department.ID(*departmentID), department.BranchID(branchID)).Exist(ctx)
	if err == nil && !fits {
		return fault.Invalidf("Die Abteilung gehört zu einer anderen Filiale.").At("departmentId")
	}
	return err
}

// refuseOverlap keeps an hour from being paid twice. What still runs is taken to last until some time.
func (s *Service) refuseOverlap(ctx context.Context, a *ent.WorkingActivity, until time.Time) error {
	span := a.Stint().Until(until).Span()
	others, err := s.db.WorkingActivity.Query().
		Where(workingactivity.UserID(a.UserID), workingactivity.IDNEQ(a.ID), touching(span)).
		WithBranch().
		All(viewer.Unrestricted(ctx))
	for _, other := range others {
		if worktime.Overlap(span, other.Stint().Until(until).Span()) {
			return fault.New(fault.Conflict, "Die Zeit überschneidet sich mit der Arbeitszeit ab %s Uhr.",
				civil.German(other.StartedAt, other.Edges.Branch.Zone())).At("startedAt")
		}
	}
	return err
}
