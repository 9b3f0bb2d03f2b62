package timeclock

import (
	"context"

	"theke/domain/leave"
	"theke/domain/worktime"
	"theke/ent"
	"theke/ent/task"
	"theke/ent/workingactivity"
	"theke/internal/staff"
)

// Start clocks the key's owner in.
func (s *Service) Start(ctx context.Context, key Key, booking staff.Booking) (*Activity, error) {
	ctx, _, err := s.open(ctx, key)
	if err != nil {
		return nil, err
	}
	started, err := s.staff.ClockIn(ctx, booking)
	if err != nil {
		return nil, err
	}
	return s.show(ctx, started)
}

// Step pauses, resumes or ends the running activity.
func (s *Service) Step(ctx context.Context, key Key, step worktime.Step) (*Activity, error) {
	ctx, _, err := s.open(ctx, key)
	if err != nil {
		return nil, err
	}
	changed, err := s.staff.Clock(ctx, step)
	if err != nil {
		return nil, err
	}
	return s.show(ctx, changed)
}

func (s *Service) show(ctx context.Context, saved *ent.WorkingActivity) (*Activity, error) {
	loaded, err := staff.WithBookings(s.db.WorkingActivity.Query()).Where(workingactivity.ID(saved.ID)).Only(ctx)
	if err != nil {
		return nil, err
	}
	return activityOf(loaded, s.clock.Now()), nil
}

// RequestLeave files a request for the key's owner.
func (s *Service) RequestLeave(ctx context.Context, key Key, wish staff.LeaveWish) error {
	ctx, _, err := s.open(ctx, key)
	if err == nil {
		_, err = s.staff.RequestLeave(ctx, nil, wish, false)
	}
	return err
}

// WithdrawLeave cancels one of the owner's requests that still waits.
func (s *Service) WithdrawLeave(ctx context.Context, key Key, id int) error {
	ctx, _, err := s.open(ctx, key)
	if err == nil {
		_, err = s.staff.DecideLeave(ctx, id, leave.Canceled, "")
	}
	return err
}

// MoveTask sets the status of one of the owner's tasks.
func (s *Service) MoveTask(ctx context.Context, key Key, id int, status task.Status) error {
	ctx, _, err := s.open(ctx, key)
	if err == nil {
		_, err = s.staff.MoveTask(ctx, id, status)
	}
	return err
}
