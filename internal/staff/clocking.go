package staff

import (
	"context"
	"time"

	"theke/domain/fault"
	"theke/domain/hours"
	"theke/domain/viewer"
	"theke/domain/worktime"
	"theke/ent"
	"theke/ent/branch"
	"theke/ent/project"
	"theke/ent/task"
	"theke/ent/workingactivity"
	"theke/ent/workingschedule"
)

// earlyForShift is how long before a shift clocking in is taken to be for it.
const earlyForShift = 2 * time.Hour

// Booking is what an employee may say when they clock in.
type Booking struct {
	// BranchID is nil for the branch of the shift that is due, or else the employee's first.
	BranchID  *int
	ProjectID *int
	TaskID    *int
	Comment   string
}

// ClockIn starts an activity of the viewer's, now.
func (s *Service) ClockIn(ctx context.Context, booking Booking) (*ent.WorkingActivity, error) {
	return exclusively(ctx, s, func(ctx context.Context) (*ent.WorkingActivity, error) {
		if running, err := s.OwnRunning(ctx); err != nil {
			return nil, err
		} else if running != nil {
			return nil, worktime.ErrAlreadyRunning
		}
		now := s.now()
		create := s.db.WorkingActivity.Create().
			SetUserID(viewer.From(ctx).UserID).SetStartedAt(now).SetComment(booking.Comment)
		if err := s.chooseWorkplace(ctx, create, booking.BranchID); err != nil {
			return nil, err
		}
		if err := s.chooseWork(ctx, create, booking); err != nil {
			return nil, err
		}

		// Employees may write no activity themselves, since they could then choose its times.
		started, err := create.Save(viewer.Unrestricted(ctx))
		if err != nil {
			return nil, err
		}
		if err := s.refuseLocked(ctx, started.BranchID, started.Stint().Span()); err != nil {
			return nil, err
		}
		return started, s.refuseOverlap(ctx, started, now.Add(time.Minute))
	})
}

// Clock takes a step on the viewer's running activity, now.
func (s *Service) Clock(ctx context.Context, step worktime.Step) (*ent.WorkingActivity, error) {
	return exclusively(ctx, s, func(ctx context.Context) (*ent.WorkingActivity, error) {
		running, err := s.OwnRunning(ctx)
		if err != nil {
			return nil, err
		}
		if running == nil {
			return nil, worktime.ErrNotRunning
		}
		next, err := step(running.Stint(), s.now())
		if err != nil {
			return nil, err
		}
		if err := s.refuseLocked(ctx, running.BranchID, next.Until(s.now()).Span()); err != nil {
			return nil, err
		}

		update := running.Update().SetBreaks(next.Breaks).SetNillableEndedAt(next.EndedAt).SetNillablePausedAt(next.PausedAt)
		if next.PausedAt == nil {
			update.ClearPausedAt()
		}
		return update.Save(viewer.Unrestricted(ctx))
	})
}

// OwnRunning is the viewer's running activity, or nil.
func (s *Service) OwnRunning(ctx context.Context) (*ent.WorkingActivity, error) {
	running, err := WithBookings(s.db.WorkingActivity.Query()).
		Where(workingactivity.UserID(viewer.From(ctx).UserID), workingactivity.EndedAtIsNil()).
		Only(ctx)
	return running, ent.MaskNotFound(err)
}

// Workplaces lists where the viewer can clock in: their branches, with that of a due shift first.
func (s *Service) Workplaces(ctx context.Context) ([]*ent.Branch, error) {
	shift, err := s.dueShift(ctx)
	if err != nil {
		return nil, err
	}
	others := s.db.Branch.Query().Where(branch.IDIn(viewer.From(ctx).BranchIDs...)).Order(branch.ByID())
	if shift == nil {
		return others.All(ctx)
	}
	rest, err := others.Where(branch.IDNEQ(shift.BranchID)).All(ctx)
	return append([]*ent.Branch{shift.Edges.Branch}, rest...), err
}

func (s *Service) dueShift(ctx context.Context) (*ent.WorkingSchedule, error) {
	soon := hours.Interval{From: s.now(), To: s.now().Add(earlyForShift)}
	shift, err := s.db.WorkingSchedule.Query().
		Where(workingschedule.UserID(viewer.From(ctx).UserID), planned(soon)).
		Order(workingschedule.ByStartsAt()).
		WithBranch().
		First(ctx)
	return shift, ent.MaskNotFound(err)
}

func (s *Service) chooseWorkplace(ctx context.Context, create *ent.WorkingActivityCreate, wanted *int) error {
	workplaces, err := s.Workplaces(ctx)
	if err != nil {
		return err
	}
	if len(workplaces) == 0 {
		return fault.New(fault.Conflict, "Sie sind keiner Filiale zugeordnet. Bitte wenden Sie sich an Ihre Leitung.")
	}
	for _, workplace := range workplaces {
		if wanted != nil && *wanted != workplace.ID {
			continue
		}
		create.SetBranch(workplace)
		shift, err := s.dueShift(ctx)
		if shift != nil && shift.BranchID == workplace.ID {
			create.SetNillableDepartmentID(shift.DepartmentID)
		}
		return err
	}
	return fault.ErrUnknownRecord.At("branchId")
}

func (s *Service) chooseWork(ctx context.Context, create *ent.WorkingActivityCreate, booking Booking) error {
	if booking.TaskID != nil {
		chosen, err := s.db.Task.Query().Where(task.ID(*booking.TaskID)).Only(ctx)
		switch {
		case ent.IsNotFound(err):
			return fault.ErrUnknownRecord.At("taskId")
		case err != nil:
			return err
		case chosen.ProjectID != nil && booking.ProjectID != nil && *chosen.ProjectID != *booking.ProjectID:
			return fault.Invalidf("Die Aufgabe gehört zu einem anderen Projekt.").At("taskId")
		}
		create.SetTask(chosen).SetNillableProjectID(chosen.ProjectID)
	}
	if booking.ProjectID == nil {
		return nil
	}
	isOpen, err := s.db.Project.Query().Where(project.ID(*booking.ProjectID), project.IsEnabled(true)).Exist(ctx)
	if err == nil && !isOpen {
		return fault.ErrUnknownRecord.At("projectId")
	}
	create.SetProjectID(*booking.ProjectID)
	return err
}
