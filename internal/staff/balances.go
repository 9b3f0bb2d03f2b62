package staff

import (
	"cmp"
	"context"
	"fmt"

	"github.com/shopspring/decimal"

	"theke/domain/fault"
	"theke/domain/leave"
	"theke/domain/viewer"
	"theke/domain/worktime"
	"theke/ent"
	"theke/ent/holidayaccount"
	"theke/ent/leaverequest"
	"theke/ent/logentry"
	"theke/ent/user"
)

var (
	checkYear = fault.Between(worktime.FirstYear, worktime.LastYear)
	mostDays  = decimal.NewFromInt(maxLeaveDays)
)

// HolidayBalance is an employee's holiday in one year.
type HolidayBalance struct {
	leave.Balance

	User *ent.User
}

// Balances lists the holiday of the active employees whom the viewer may see, or of one employee,
// in one year or else the current one.
func (s *Service) Balances(ctx context.Context, year, branchID, onlyUserID *int) ([]*HolidayBalance, error) {
	year = cmp.Or(year, new(worktime.YearOf(s.today())))
	if err := checkYear(*year); err != nil {
		return nil, fault.At("year", err)
	}
	wanted := activeOn(s.today())
	if onlyUserID != nil {
		wanted = user.ID(*onlyUserID)
	}
	if branchID != nil {
		wanted = user.And(wanted, worksIn(*branchID))
	}
	team, err := s.employees(ctx, wanted)
	if err != nil {
		return nil, err
	}

	ids := pluck(team, userID)
	accounts, err := s.db.HolidayAccount.Query().Where(holidayaccount.UserIDIn(ids...)).All(ctx)
	if err != nil {
		return nil, err
	}
	requests, err := s.db.LeaveRequest.Query().
		Where(leaverequest.UserIDIn(ids...), leaverequest.KindEQ(leave.Vacation)).
		All(ctx)
	accountsOf := groupBy(accounts, func(a *ent.HolidayAccount) int { return a.UserID })
	requestsOf := groupBy(requests, func(r *ent.LeaveRequest) int { return r.UserID })
	return pluck(team, func(u *ent.User) *HolidayBalance {
		return balanceOf(u, *year, accountsOf[u.ID], requestsOf[u.ID])
	}), err
}

func balanceOf(u *ent.User, year int, accounts []*ent.HolidayAccount, requests []*ent.LeaveRequest) *HolidayBalance {
	byYear := map[int]leave.Account{}
	for _, account := range accounts {
		byYear[account.Year] = leave.Account{Entitlement: account.Entitlement, CarryOver: account.CarryOver}
	}
	statutory := leave.Week(u.WorkingDays).Length().Mul(decimal.NewFromInt(int64(HomeOf(u).HolidayWeeks())))
	return &HolidayBalance{leave.BalanceOf(year, byYear, pluck(requests, (*ent.LeaveRequest).Absence), statutory), u}
}

// HolidayTerms is what an employee is granted in a year.
type HolidayTerms struct {
	leave.Account

	UserID int
	Year   int
}

func (t HolidayTerms) validate() error {
	var failures fault.List
	failures.Add("year", checkYear(t.Year))
	if t.Entitlement.IsNegative() || t.Entitlement.GreaterThan(mostDays) {
		failures.Add("entitlement", fault.Invalidf("Dieser Wert muss zwischen 0 und %d liegen.", maxLeaveDays))
	}
	if t.CarryOver != nil && t.CarryOver.Abs().GreaterThan(mostDays) {
		failures.Add("carryOver", fault.Invalidf("Dieser Wert muss zwischen -%d und %[1]d liegen.", maxLeaveDays))
	}
	return failures.Err()
}

// SetHolidayAccount stores an employee's entitlement and carry-over for a year.
func (s *Service) SetHolidayAccount(ctx context.Context, terms HolidayTerms) (*HolidayBalance, error) {
	if err := cmp.Or(mayDecideFor(ctx, terms.UserID), terms.validate()); err != nil {
		return nil, err
	}
	return exclusively(ctx, s, func(ctx context.Context) (*HolidayBalance, error) {
		employee, err := s.Employee(ctx, terms.UserID)
		if err != nil {
			return nil, err
		}
		ctx = viewer.Unrestricted(ctx)
		earlier := s.db.HolidayAccount.Delete().Where(holidayaccount.UserID(employee.ID), holidayaccount.Year(terms.Year))
		if _, err := earlier.Exec(ctx); err != nil {
			return nil, err
		}
		account := s.db.HolidayAccount.Create().
			SetUser(employee).SetYear(terms.Year).SetEntitlement(terms.Entitlement).SetNillableCarryOver(terms.CarryOver)
		if err := account.Exec(ctx); err != nil {
			return nil, err
		}

		balances, err := s.Balances(ctx, &terms.Year, nil, &employee.ID)
		if err != nil {
			return nil, err
		}
		return balances[0], s.log(ctx, logentry.TypeUpdated, "User", employee.ID, fmt.Sprintf(
			"Urlaubskonto %d von „%s“ geändert: Anspruch %s, Übertrag %s",
			terms.Year, employee.Username, balances[0].Entitlement, balances[0].CarryOver))
	})
}
