package staff

import (
	"slices"
	"time"

	"github.com/shopspring/decimal"

	"theke/domain/civil"
	"theke/domain/leave"
	"theke/domain/worktime"
	"theke/ent"
)

// Timecard is one employee's days. Hours count on the day on which they fall, so a night shift is
// split at midnight, and so at the end of a month.
type Timecard struct {
	Employee      *ent.User
	Days          []*TimecardDay
	Total         worktime.Tally
	TargetSeconds *int
	WarningCount  int

	period   worktime.Period
	absences []leave.Absence
}

// TimecardDay lists whatever touches one day.
type TimecardDay struct {
	Date    civil.Date
	Holiday string
	// Leave is approved, and takes this day.
	Leave   *ent.LeaveRequest
	Shifts  []*ent.WorkingSchedule
	Entries []TimecardEntry
	Total   worktime.Tally
}

// TimecardEntry is an activity on one of its days. Only the first carries the warnings.
type TimecardEntry struct {
	Activity    *ent.WorkingActivity
	Warnings    []worktime.Warning
	IsCorrected bool
}

// LeaveDays sums the approved leave of one kind.
func (t *Timecard) LeaveDays(kind leave.Kind) decimal.Decimal {
	return leave.Count(t.absences, t.period, leave.Approved, kind)
}

// daysOf picks the card's days among some others.
func (t *Timecard) daysOf(period worktime.Period) []*TimecardDay {
	return slices.DeleteFunc(slices.Clone(t.Days), func(day *TimecardDay) bool { return !period.Contains(day.Date) })
}

// counter fills timecards.
type counter struct {
	period    worktime.Period
	shows     func(branchID int) bool
	now       time.Time
	corrected map[int]bool
	locks     []*ent.MonthLock
	places    map[int]*worktime.Place
}

func (c counter) count(d *diary, activities []*ent.WorkingActivity) *Timecard {
	card := &Timecard{Employee: d.employee, TargetSeconds: c.targetOf(d), period: c.period, absences: d.absences()}
	home := d.home
	if branches := d.employee.Edges.Branches; len(branches) > 0 {
		home = c.placeOf(branches[0])
	}
	for _, date := range c.period.Each() {
		day := &TimecardDay{Date: date, Holiday: home.Holiday(date)}
		if away := d.leaveOn(date); away != nil && away.State == leave.Approved && slices.Contains(away.CountedDays, date) {
			day.Leave = away
		}
		card.Days = append(card.Days, day)
	}
	c.addShifts(card, d.shifts)
	c.addActivities(card, d, activities)
	for _, day := range card.Days {
		card.Total.Add(day.Total)
	}
	return card
}

func (c counter) addShifts(card *Timecard, shifts []*ent.WorkingSchedule) {
	for _, shift := range shifts {
		if !c.shows(shift.BranchID) {
			continue
		}
		place := c.placeOf(shift.Edges.Branch)
		for _, day := range card.daysOf(worktime.DaysOf(shift.Stint().Span(), place.Zone)) {
			day.Shifts = append(day.Shifts, shift)
			day.Total.PlannedSeconds += place.Count(shift.Stint(), day.Date).WorkedSeconds
		}
	}
}

func (c counter) addActivities(card *Timecard, d *diary, activities []*ent.WorkingActivity) {
	stints := pluck(activities, (*ent.WorkingActivity).Stint)
	// Each activity is judged by the law of its own branch, in the light of all the others.
	reviews := map[int][][]worktime.Warning{}
	for i, activity := range activities {
		if !c.shows(activity.BranchID) {
			continue
		}
		place := c.placeOf(activity.Edges.Branch)
		if reviews[activity.BranchID] == nil {
			reviews[activity.BranchID] = place.ReviewClocked(stints, c.now)
		}
		days := worktime.DaysOf(stints[i].Span(), place.Zone)
		warnings := slices.Concat(reviews[activity.BranchID][i], d.leaveWarnings(days))
		for _, day := range card.daysOf(days) {
			day.Entries = append(day.Entries, TimecardEntry{activity, warnings, c.corrected[activity.ID]})
			day.Total.Add(place.Count(stints[i], day.Date))
			card.WarningCount += len(warnings)
			warnings = nil
		}
	}
}

// targetOf goes by today's contract, unless a branch has locked the month with the employee on its sheet.
func (c counter) targetOf(d *diary) *int {
	for _, lock := range c.locks {
		if target, isKept := lock.Basis.TargetSeconds[d.employee.ID]; isKept && c.shows(lock.BranchID) {
			return target
		}
	}
	return d.targetSeconds(c.period)
}

// placeOf is the branch as it is, or as it was when it locked the month.
func (c counter) placeOf(b *ent.Branch) *worktime.Place {
	if c.places[b.ID] != nil {
		return c.places[b.ID]
	}
	c.places[b.ID] = b.Place()
	for _, lock := range c.locks {
		if lock.BranchID == b.ID {
			c.places[b.ID] = lock.Basis.Place()
		}
	}
	return c.places[b.ID]
}
