package records

import (
	"context"
	"errors"
	"time"

	"theke/domain/civil"
	"theke/domain/leave"
	"theke/domain/viewer"
	"theke/domain/worktime"
	"theke/ent"
	"theke/ent/leaverequest"
	"theke/ent/predicate"
	"theke/ent/workingactivity"
	"theke/ent/workingcorrection"
)

// installWorkingTime keeps the columns that statistics sum up, and keeps deletions elsewhere from
// changing a time sheet. The rules on entering times are in internal/staff.
func (r rules) installWorkingTime() {
	r.db.WorkingActivity.Use(derived(r.deriveActivity))
	r.db.WorkingSchedule.Use(derived(r.deriveShift))
	r.db.User.Use(guarded(r.keepUsersPayroll))
	r.db.Branch.Use(guarded(r.keepBranchsPayroll))
	r.db.Department.Use(r.keptByHours(workingactivity.DepartmentID,
		"Für die Abteilung sind Arbeitszeiten erfasst. Sie können sie stattdessen umbenennen."))
	r.db.Project.Use(checked(checkProject), r.keptByHours(workingactivity.ProjectID,
		"Auf das Projekt sind Arbeitszeiten gebucht. Sie können es stattdessen abschließen."))
	r.db.Task.Use(checked(r.checkTask), r.keptByHours(workingactivity.TaskID,
		"Auf die Aufgabe sind Arbeitszeiten gebucht. Sie können sie stattdessen als erledigt markieren."))
}

// derived fills in a record's day and length, unless the write brings them along.
func derived[M interface{ Day() (civil.Date, bool) }](derive func(context.Context, M) error) ent.Hook {
	return around(func(ctx context.Context, m ent.Mutation, next ent.Mutator) (ent.Value, error) {
		_, hasDay := m.(M).Day()
		if !hasDay && m.Op().Is(ent.OpCreate|ent.OpUpdateOne) && len(changes(m)) > 0 {
			if err := derive(viewer.Unrestricted(ctx), m.(M)); err != nil {
				return nil, err
			}
		}
		return next.Mutate(ctx, m)
	})
}

// afterwards is the value that a column will have.
func afterwards[T any](
	ctx context.Context, m ent.Mutation, written func() (T, bool), stored func(context.Context) (T, error),
) (T, error) {
	if value, isSet := written(); isSet || m.Op().Is(ent.OpCreate) {
		return value, nil
	}
	return stored(ctx)
}

// instantAfterwards is afterwards for an instant that may be null.
func instantAfterwards(ctx context.Context, m ent.Mutation, column string) (*time.Time, error) {
	if value, isSet := m.Field(column); isSet {
		return new(value.(time.Time)), nil
	}
	if m.Op().Is(ent.OpCreate) || m.FieldCleared(column) {
		return nil, nil
	}
	stored, err := m.OldField(ctx, column)
	instant, _ := stored.(*time.Time)
	return instant, err
}

func (r rules) deriveActivity(ctx context.Context, m *ent.WorkingActivityMutation) error {
	branchID, errBranch := afterwards(ctx, m, m.BranchID, m.OldBranchID)
	start, errStart := afterwards(ctx, m, m.StartedAt, m.OldStartedAt)
	breaks, errBreaks := afterwards(ctx, m, m.Breaks, m.OldBreaks)
	end, errEnd := instantAfterwards(ctx, m, workingactivity.FieldEndedAt)
	pause, errPause := instantAfterwards(ctx, m, workingactivity.FieldPausedAt)
	if err := errors.Join(errBranch, errStart, errBreaks, errEnd, errPause); err != nil {
		return err
	}
	branch, err := r.db.Branch.Get(ctx, branchID)
	if err != nil {
		return err
	}

	stint := worktime.Stint{StartedAt: start, EndedAt: end, Breaks: breaks, PausedAt: pause}.Tidy()
	if pause != nil && stint.PausedAt == nil {
		m.ClearPausedAt()
	}
	m.SetBreaks(stint.Breaks)
	m.SetDay(civil.DateOf(start, branch.Zone()))
	m.SetWorkedSeconds(worktime.Seconds(stint.Worked()))
	return nil
}

func (r rules) deriveShift(ctx context.Context, m *ent.WorkingScheduleMutation) error {
	branchID, errBranch := afterwards(ctx, m, m.BranchID, m.OldBranchID)
	start, errStart := afterwards(ctx, m, m.StartsAt, m.OldStartsAt)
	end, errEnd := afterwards(ctx, m, m.EndsAt, m.OldEndsAt)
	breakMinutes, errBreak := afterwards(ctx, m, m.BreakMinutes, m.OldBreakMinutes)
	if err := errors.Join(errBranch, errStart, errEnd, errBreak); err != nil {
		return err
	}
	branch, err := r.db.Branch.Get(ctx, branchID)
	if err != nil {
		return err
	}
	m.SetDay(civil.DateOf(start, branch.Zone()))
	m.SetPlannedSeconds(worktime.Seconds(worktime.Planned(start, end, breakMinutes).Worked()))
	return nil
}

func (r rules) keptByHours(bookedOn func(id int) predicate.WorkingActivity, message string) ent.Hook {
	return guarded(func(ctx context.Context, id int) error {
		return refuseIfAny(ctx, message, r.db.WorkingActivity.Query().Where(bookedOn(id)).Exist)
	})
}

func (r rules) keepUsersPayroll(ctx context.Context, id int) error {
	return refuseIfAny(ctx,
		"Für den Benutzer sind Abwesenheiten oder Korrekturen erfasst. Sie können ihn stattdessen deaktivieren.",
		r.db.LeaveRequest.Query().Where(leaverequest.UserID(id), leaverequest.StateEQ(leave.Approved)).Exist,
		r.db.WorkingCorrection.Query().Where(workingcorrection.UserID(id)).Exist)
}

func (r rules) keepBranchsPayroll(ctx context.Context, id int) error {
	return refuseIfAny(ctx,
		"Für die Filiale sind Korrekturen von Arbeitszeiten erfasst. Sie können sie stattdessen verbergen.",
		r.db.WorkingCorrection.Query().Where(workingcorrection.BranchID(id)).Exist)
}
