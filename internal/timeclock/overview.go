package timeclock

import (
	"context"
	"time"

	"entgo.io/ent/dialect/sql"

	"theke/domain/civil"
	"theke/domain/leave"
	"theke/domain/worktime"
	"theke/ent"
	"theke/ent/leaverequest"
	"theke/ent/project"
	"theke/ent/task"
	"theke/internal/staff"
)

const (
	maxListed = 200
	// doneShownFor is how long a finished task stays on the phone, so that a slip can be undone.
	doneShownFor = 7 * 24 * time.Hour
)

// Overview is what a time clock shows of its owner.
type Overview struct {
	ID                  int
	Username            string
	Name                string
	FirstName, LastName string
	Now                 time.Time
	Today               civil.Date
	WorkingActivity     *Activity
	Branches            []Named
	Projects            []*Named
	Tasks               []*Task
	LeaveRequests       []*ent.LeaveRequest
	HolidayBalance      leave.Balance
}

// Overview loads what the key's owner sees first.
func (s *Service) Overview(ctx context.Context, key Key) (*Overview, error) {
	ctx, owner, err := s.open(ctx, key)
	if err != nil {
		return nil, err
	}
	o := &Overview{
		ID: owner.ID, Username: owner.Username, Name: owner.DisplayName(),
		FirstName: owner.FirstName, LastName: owner.LastName, Now: s.clock.Now(),
	}
	if o.Today, err = s.today(ctx, owner); err != nil {
		return nil, err
	}
	for _, add := range []func(context.Context, *Overview) error{s.addClock, s.addWork, s.addLeave} {
		if err := add(ctx, o); err != nil {
			return nil, err
		}
	}
	return o, nil
}

func (s *Service) today(ctx context.Context, owner *ent.User) (civil.Date, error) {
	employee, err := s.staff.Employee(ctx, owner.ID)
	if err != nil {
		return "", err
	}
	return civil.DateOf(s.clock.Now(), staff.HomeOf(employee).Zone), nil
}

func (s *Service) addClock(ctx context.Context, o *Overview) error {
	running, err := s.staff.OwnRunning(ctx)
	if err != nil {
		return err
	}
	if running != nil {
		o.WorkingActivity = activityOf(running, o.Now)
	}
	workplaces, err := s.staff.Workplaces(ctx)
	o.Branches = shown(workplaces, func(b *ent.Branch) Named { return Named{b.ID, b.Name} })
	return err
}

func (s *Service) addWork(ctx context.Context, o *Overview) error {
	projects, err := s.db.Project.Query().Where(project.IsEnabled(true)).Order(project.BySearch()).Limit(maxListed).All(ctx)
	if err != nil {
		return err
	}
	tasks, err := s.db.Task.Query().
		Where(task.Or(task.StatusNEQ(task.StatusDone), task.UpdatedAtGT(o.Now.Add(-doneShownFor)))).
		Order(task.ByDueOn(sql.OrderNullsLast()), task.ByID()).
		Limit(maxListed).
		WithProject().
		All(ctx)
	o.Projects, o.Tasks = shown(projects, projectOf), shown(tasks, taskOf)
	return err
}

func (s *Service) addLeave(ctx context.Context, o *Overview) error {
	balances, err := s.staff.Balances(ctx, new(worktime.YearOf(o.Today)), nil, &o.ID)
	if err != nil {
		return err
	}
	o.HolidayBalance = balances[0].Balance
	o.LeaveRequests, err = s.db.LeaveRequest.Query().
		Where(leaverequest.LastDayGTE(o.Today.AddDays(-365))).
		Order(leaverequest.ByFirstDay(sql.OrderDesc()), leaverequest.ByID(sql.OrderDesc())).
		Limit(maxListed).
		All(ctx)
	return err
}
