package timeclock

import (
	"cmp"
	"context"

	"theke/domain/civil"
	"theke/domain/fault"
	"theke/domain/worktime"
	"theke/ent"
	"theke/ent/workingactivity"
	"theke/ent/workingschedule"
	"theke/internal/staff"
)

const (
	// defaultDays is how far a list reaches from today when it is given no end.
	defaultDays = 62
	maxRows     = 2000
)

// Activities lists the owner's activities that began on some days, earliest first.
func (s *Service) Activities(ctx context.Context, key Key, from, to *civil.Date) ([]*Activity, error) {
	ctx, _, err := s.open(ctx, key)
	if err != nil {
		return nil, err
	}
	days, err := s.period(from, to)
	if err != nil {
		return nil, err
	}
	activities, err := staff.WithBookings(s.db.WorkingActivity.Query()).
		Matching(&ent.WorkingActivityFilter{DayFrom: &days.First, DayTo: &days.Last}).
		Order(workingactivity.ByStartedAt(), workingactivity.ByID()).
		Limit(maxRows).
		All(ctx)
	return shown(activities, func(a *ent.WorkingActivity) *Activity { return activityOf(a, s.clock.Now()) }), err
}

// Shifts lists the owner's shifts that begin on some days, earliest first.
func (s *Service) Shifts(ctx context.Context, key Key, from, to *civil.Date) ([]*Shift, error) {
	ctx, _, err := s.open(ctx, key)
	if err != nil {
		return nil, err
	}
	days, err := s.period(from, to)
	if err != nil {
		return nil, err
	}
	shifts, err := s.db.WorkingSchedule.Query().
		Matching(&ent.WorkingScheduleFilter{DayFrom: &days.First, DayTo: &days.Last}).
		Order(workingschedule.ByStartsAt(), workingschedule.ByID()).
		Limit(maxRows).
		WithBranch().WithDepartment().
		All(ctx)
	return shown(shifts, shiftOf), err
}

// Hours is the owner's month in sums.
type Hours struct {
	Total         worktime.Tally
	TargetSeconds *int
}

// Hours sums one of the owner's months as the time sheet does.
func (s *Service) Hours(ctx context.Context, key Key, month worktime.Month) (*Hours, error) {
	ctx, _, err := s.open(ctx, key)
	if err != nil {
		return nil, err
	}
	card, err := s.staff.OwnTimecard(ctx, month)
	if err != nil {
		return nil, err
	}
	return &Hours{Total: card.Total, TargetSeconds: card.TargetSeconds}, nil
}

func (s *Service) period(from, to *civil.Date) (worktime.Period, error) {
	today := civil.DateOf(s.clock.Now(), civil.Zone(civil.DefaultZone))
	days := worktime.Period{First: today, Last: today}.Widen(defaultDays)
	if from != nil && to != nil && *to < *from {
		return days, fault.Invalidf("Der letzte Tag darf nicht vor dem ersten liegen.").At("to")
	}
	return worktime.Period{First: *cmp.Or(from, &days.First), Last: *cmp.Or(to, &days.Last)}, nil
}
