package demo

import (
	"context"
	"slices"
	"strconv"

	"github.com/shopspring/decimal"

	"theke/domain/civil"
	"theke/domain/hours"
	"theke/domain/viewer"
	"theke/domain/worktime"
	"theke/ent"
)

// member is somebody with a contract and a usual week.
type member struct {
	username, firstName, lastName string
	branch, department            string
	weeklyHours                   string
	// days are the working days, counted from Monday as 0.
	days []int
	// from and to are minutes after midnight; to may lie in the next day.
	from, to, breakMinutes int
}

// worksOn gives public holidays to those who also work on Sundays.
func (m member) worksOn(day civil.Date, place *worktime.Place) bool {
	const sunday = 6
	isUsual := slices.Contains(m.days, (int(day.Weekday())+6)%7)
	return isUsual && (place.Holiday(day) == "" || slices.Contains(m.days, sunday))
}

// Those without a name are among the users that the demo already has.
var team = []member{
	{"filialleitung", "", "", mitte, "Theke", "40", []int{0, 1, 2, 3, 4}, 9 * 60, 17*60 + 30, 30},
	{"service", "", "", mitte, "Theke", "30", []int{3, 4, 5, 6}, 14 * 60, 22 * 60, 30},
	{"kueche", "Karla", "Kostprobe", mitte, "Küche", "40", []int{1, 2, 3, 4, 5}, 7 * 60, 15*60 + 30, 30},
	{"abendkueche", "Paul", "Platzhalter", mitte, "Küche", "32", []int{0, 4, 5, 6}, 15 * 60, 23*60 + 30, 30},
	{"aushilfe", "Toni", "Testesser", mitte, "Theke", "10", []int{2, 5}, 10 * 60, 15 * 60, 0},
	{"backstube", "", "", baeckerei, "Backstube", "38.5", []int{1, 2, 3, 4, 5}, 3 * 60, 11*60 + 15, 30},
	{"pizzaofen", "Nino", "Niemand", pizzeria, "Küche", "30", []int{3, 4, 5, 6}, 17 * 60, 25 * 60, 30},
}

var weekdays = []hours.Type{
	hours.Monday, hours.Tuesday, hours.Wednesday, hours.Thursday, hours.Friday, hours.Saturday, hours.Sunday,
}

func (s *shop) addStaffRecords(ctx context.Context) error {
	if err := s.addContracts(ctx); err != nil {
		return err
	}
	today := civil.DateOf(s.app.Clock.Now(), s.branches[mitte].Zone())
	away, err := s.addLeave(ctx, today)
	if err != nil {
		return err
	}
	tasks, err := s.addTasks(ctx, today)
	if err != nil {
		return err
	}
	return s.addWorkingTime(ctx, today, away, tasks)
}

func (s *shop) addContracts(ctx context.Context) error {
	for i, m := range team {
		var workingDays []hours.Type
		for _, day := range m.days {
			workingDays = append(workingDays, weekdays[day])
		}
		number, weeklyHours := strconv.Itoa(101+i), decimal.RequireFromString(m.weeklyHours)

		var saved *ent.User
		var err error
		if known := s.users[m.username]; known != nil {
			saved, err = known.Update().
				SetPersonnelNumber(number).SetWeeklyHours(weeklyHours).SetWorkingDays(workingDays).Save(ctx)
		} else {
			saved, err = s.db.User.Create().
				SetUsername(m.username).SetFirstName(m.firstName).SetLastName(m.lastName).
				SetRoles([]viewer.Role{viewer.Employee}).AddBranches(s.branches[m.branch]).
				SetPersonnelNumber(number).SetWeeklyHours(weeklyHours).SetWorkingDays(workingDays).Save(ctx)
		}
		if err != nil {
			return err
		}
		s.users[m.username] = saved
	}
	return nil
}
