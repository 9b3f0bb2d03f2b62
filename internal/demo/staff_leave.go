package demo

import (
	"context"

	"github.com/shopspring/decimal"

	"theke/domain/civil"
	"theke/domain/leave"
	"theke/domain/worktime"
	"theke/ent"
)

// addLeave stores the holiday accounts and some requests, and returns the requests.
func (s *shop) addLeave(ctx context.Context, today civil.Date) ([]*ent.LeaveRequest, error) {
	var accounts []*ent.HolidayAccountCreate
	for i, m := range team {
		accounts = append(accounts, s.db.HolidayAccount.Create().
			SetUser(s.users[m.username]).SetYear(worktime.YearOf(today)).
			SetEntitlement(decimal.NewFromInt(int64(5*len(m.days)))).SetCarryOver(decimal.NewFromInt(int64(i*3%5))))
	}
	if err := s.db.HolidayAccount.CreateBulk(accounts...).Exec(ctx); err != nil {
		return nil, err
	}

	place, monday := s.branches[mitte].Place(), today.Monday()
	request := func(username string, kind leave.Kind, state leave.State, from, to int, note string) *ent.LeaveRequestCreate {
		user, period := s.users[username], worktime.Period{First: monday.AddDays(from), Last: monday.AddDays(to)}
		create := s.db.LeaveRequest.Create().
			SetUser(user).SetKind(kind).SetState(state).SetComment(note).SetFirstDay(period.First).SetLastDay(period.Last).
			SetCountedDays(leave.Week(user.WorkingDays).WorkingDays(period, place))
		if state != leave.Requested {
			create.SetDecidedBy(s.users["inhaberin"].DisplayName())
		}
		return create
	}
	return s.db.LeaveRequest.CreateBulk(
		request("kueche", leave.Vacation, leave.Approved, -27, -23, "Wandern in der Steiermark"),
		request("backstube", leave.Sick, leave.Approved, -13, -11, ""),
		request("abendkueche", leave.Vacation, leave.Approved, 4, 6, "Hochzeit der Schwester"),
		request("service", leave.Vacation, leave.Requested, 12, 13, "Verlängertes Wochenende"),
		request("pizzaofen", leave.Vacation, leave.Requested, 24, 34, "Familienbesuch"),
		request("aushilfe", leave.Vacation, leave.Declined, 16, 19, "").SetAnswer("In dieser Woche haben wir zwei Feiern."),
	).Save(ctx)
}
