package demo

import (
	"context"
	"slices"
	"time"

	"theke/domain/civil"
	"theke/domain/hours"
	"theke/domain/leave"
	"theke/domain/worktime"
	"theke/ent"
	"theke/ent/task"
)

// SQLite's driver binds a statement's values in quadratic time, so short statements are faster.
const rowsPerInsert = 12

// roster collects the shifts and the times worked, from last month to the end of next week.
type roster struct {
	shop       *shop
	now        time.Time
	lastMonth  worktime.Period
	shifts     []*ent.WorkingScheduleCreate
	activities []*ent.WorkingActivityCreate
}

func (s *shop) addWorkingTime(ctx context.Context, today civil.Date, away []*ent.LeaveRequest, tasks []*ent.Task) error {
	departments, err := s.db.Department.Query().All(ctx)
	if err != nil {
		return err
	}
	thisMonth := worktime.MonthOf(today).Days()
	r := &roster{shop: s, now: s.app.Clock.Now(), lastMonth: worktime.MonthOf(thisMonth.First.AddDays(-1)).Days()}
	days := worktime.Period{First: r.lastMonth.First, Last: today.Monday().AddDays(13)}

	for _, m := range team {
		user, branch := s.users[m.username], s.branches[m.branch]
		place := branch.Place()
		post := post{member: m, user: user, branch: branch}
		post.department = departments[slices.IndexFunc(departments, func(d *ent.Department) bool {
			return d.BranchID == branch.ID && d.Name == m.department
		})]
		for _, t := range tasks {
			if t.AssigneeID != nil && *t.AssigneeID == user.ID && t.ProjectID != nil && t.Status != task.StatusOpen {
				post.task = t
			}
		}
		for i, day := range days.Each() {
			isAway := slices.ContainsFunc(away, func(request *ent.LeaveRequest) bool {
				return request.UserID == user.ID && request.State == leave.Approved && request.Period().Contains(day)
			})
			if !isAway && m.worksOn(day, place) {
				r.add(post, day, i)
			}
		}
	}

	for shifts := range slices.Chunk(r.shifts, rowsPerInsert) {
		if err := s.db.WorkingSchedule.CreateBulk(shifts...).Exec(ctx); err != nil {
			return err
		}
	}
	for activities := range slices.Chunk(r.activities, rowsPerInsert) {
		if err := s.db.WorkingActivity.CreateBulk(activities...).Exec(ctx); err != nil {
			return err
		}
	}
	return nil
}

// post is a member with their stored records.
type post struct {
	member

	user       *ent.User
	branch     *ent.Branch
	department *ent.Department
	task       *ent.Task
}

// add plans the nth day's shift, and has it worked as far as it lies in the past.
func (r *roster) add(p post, day civil.Date, nth int) {
	from, to := day.At(p.from, p.branch.Zone()), day.AddDays(p.to/(24*60)).At(p.to%(24*60), p.branch.Zone())
	planned := worktime.Planned(from, to, p.breakMinutes)
	r.shifts = append(r.shifts, r.shop.db.WorkingSchedule.Create().
		SetUser(p.user).SetBranch(p.branch).SetDepartment(p.department).
		SetStartsAt(from).SetEndsAt(to).SetBreakMinutes(p.breakMinutes).
		SetDay(day).SetPlannedSeconds(worktime.Seconds(planned.Worked())))

	worked := r.asWorked(p, planned, day, nth)
	if worked.StartedAt.After(r.now) {
		return
	}
	if worked.EndedAt.After(r.now) {
		worked.EndedAt = nil
		worked.Breaks = slices.DeleteFunc(worked.Breaks, func(b hours.Interval) bool { return b.To.After(r.now) })
	}
	activity := r.shop.db.WorkingActivity.Create().
		SetUser(p.user).SetBranch(p.branch).SetDepartment(p.department).
		SetStartedAt(worked.StartedAt).SetNillableEndedAt(worked.EndedAt).SetBreaks(worked.Breaks).
		SetDay(day).SetWorkedSeconds(worktime.Seconds(worked.Worked()))
	if p.task != nil && nth%17 == 0 {
		activity.SetTask(p.task).SetNillableProjectID(p.task.ProjectID)
	}
	r.activities = append(r.activities, activity)
}

// asWorked strays from the plan by some minutes, and in the middle of last month by more.
func (r *roster) asWorked(p post, planned worktime.Stint, day civil.Date, nth int) worktime.Stint {
	stray := time.Duration((nth*7+p.user.ID*5)%12) * time.Minute
	worked := planned.Tidy()
	worked.StartedAt = planned.StartedAt.Add(-stray / 2).Truncate(time.Minute)
	worked.EndedAt = new(planned.EndedAt.Add(stray))

	week := worktime.WeekOf(r.lastMonth.First.AddDays(14))
	switch {
	case p.username == "service" && day == week.First.AddDays(4):
		worked.Breaks = []hours.Interval{}
	case p.username == "pizzaofen" && day == week.First.AddDays(5):
		worked.Breaks[0].To = worked.Breaks[0].From.Add(15 * time.Minute)
	case p.username == "aushilfe" && day == week.First.AddDays(2):
		worked.EndedAt = new(worked.EndedAt.Add(17 * time.Hour))
	}
	return worked
}
