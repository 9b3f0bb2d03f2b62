package leave_test

import (
	"fmt"
	"testing"

	"theke/domain/civil"
	. "theke/domain/domaintest"
	"theke/domain/hours"
	"theke/domain/leave"
	"theke/domain/worktime"
)

func TestWorkingDays(t *testing.T) {
	// Thursday is Corpus Christi, which Bavaria keeps and Berlin does not.
	week := worktime.WeekOf("2027-05-27")
	count := func(w leave.Week, region string) int {
		return len(w.WorkingDays(week, worktime.NewPlace(Vienna, civil.Germany, region)))
	}
	Equal(t, "Berlin", count(nil, "BE"), 5)
	Equal(t, "Bavaria", count(nil, "BY"), 4)
	Equal(t, "part time", count(leave.Week{hours.Thursday, hours.Saturday}, "BY"), 1)
}

func TestTarget(t *testing.T) {
	away := []leave.Absence{
		{Kind: leave.Vacation, State: leave.Approved, IsHalfDay: true, CountedDays: []civil.Date{"2027-05-24"}},
		{Kind: leave.TimeInLieu, State: leave.Approved, CountedDays: []civil.Date{"2027-05-25"}},
		{Kind: leave.Vacation, State: leave.Requested, CountedDays: []civil.Date{"2027-05-26"}},
	}
	place := worktime.NewPlace(Vienna, civil.Austria, "")
	seconds := leave.Week{}.TargetSeconds(Number("38.5"), worktime.WeekOf("2027-05-27"), place, away)
	Equal(t, "three and a half days of 7:42", seconds, (26*60+57)*60)
}

func TestBalanceCarriesOver(t *testing.T) {
	accounts := map[int]leave.Account{
		2026: {Entitlement: Number("30"), CarryOver: new(Number("2"))},
		2029: {Entitlement: Number("20"), CarryOver: new(Number("0"))},
	}
	away := []leave.Absence{
		{Kind: leave.Vacation, State: leave.Approved, CountedDays: []civil.Date{"2026-12-30", "2026-12-31", "2027-01-04"}},
		{Kind: leave.Vacation, State: leave.Requested, CountedDays: []civil.Date{"2027-03-01"}},
		{Kind: leave.Vacation, State: leave.Declined, CountedDays: []civil.Date{"2027-03-02"}},
		{Kind: leave.Sick, State: leave.Approved, CountedDays: []civil.Date{"2027-03-03"}},
	}
	for year, want := range map[int]string{2025: "25 0 0 0 25", 2026: "30 2 2 0 30", 2027: "30 30 1 1 59", 2029: "20 0 0 0 20"} {
		b := leave.BalanceOf(year, accounts, away, Number("25"))
		Equal(t, fmt.Sprint(year), fmt.Sprint(b.Entitlement, b.CarryOver, b.Approved, b.Requested, b.Remaining()), want)
	}
}
