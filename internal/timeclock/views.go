package timeclock

import (
	"time"

	"theke/domain/civil"
	"theke/domain/worktime"
	"theke/ent"
	"theke/ent/task"
)

// Named is a branch, department, project or task, as far as a time clock needs to know it.
type Named struct {
	ID   int
	Name string
}

// Activity is one of the owner's stretches of work.
type Activity struct {
	worktime.Stint

	ID  int
	Day civil.Date
	// WorkedSeconds counts up to now while it runs.
	WorkedSeconds  int
	LooksForgotten bool
	Comment        string
	TimeZone       string
	Branch         Named
	Project, Task  *Named
}

// IsPaused reports whether a break is running.
func (a *Activity) IsPaused() bool { return a.PausedAt != nil }

func activityOf(a *ent.WorkingActivity, now time.Time) *Activity {
	shown := &Activity{
		Stint: a.Stint(), ID: a.ID, Day: a.Day, Comment: a.Comment,
		WorkedSeconds:  worktime.Seconds(a.Stint().Until(now).Worked()),
		LooksForgotten: a.Stint().LooksForgotten(now),
		TimeZone:       a.Edges.Branch.TimeZone,
		Branch:         Named{a.BranchID, a.Edges.Branch.Name},
		Project:        projectOf(a.Edges.Project),
	}
	if t := a.Edges.Task; t != nil {
		shown.Task = &Named{t.ID, t.Name}
	}
	return shown
}

// Shift is one of the owner's planned shifts.
type Shift struct {
	ID               int
	Day              civil.Date
	StartsAt, EndsAt time.Time
	BreakMinutes     int
	PlannedSeconds   int
	Comment          string
	TimeZone         string
	Branch           Named
	Department       *Named
}

func shiftOf(s *ent.WorkingSchedule) *Shift {
	shown := &Shift{
		ID: s.ID, Day: s.Day, StartsAt: s.StartsAt, EndsAt: s.EndsAt, Comment: s.Comment,
		BreakMinutes: s.BreakMinutes, PlannedSeconds: s.PlannedSeconds,
		TimeZone: s.Edges.Branch.TimeZone, Branch: Named{s.BranchID, s.Edges.Branch.Name},
	}
	if d := s.Edges.Department; d != nil {
		shown.Department = &Named{d.ID, d.Name}
	}
	return shown
}

// Task is one of the owner's tasks.
type Task struct {
	Named

	Description string
	Status      task.Status
	DueOn       *civil.Date
	Project     *Named
}

func taskOf(t *ent.Task) *Task {
	return &Task{Named{t.ID, t.Name}, t.Description, t.Status, t.DueOn, projectOf(t.Edges.Project)}
}

func projectOf(p *ent.Project) *Named {
	if p == nil {
		return nil
	}
	return &Named{p.ID, p.Name}
}

func shown[T, V any](rows []T, show func(T) V) []V {
	views := make([]V, len(rows))
	for i, row := range rows {
		views[i] = show(row)
	}
	return views
}
