package graph

import (
	"context"

	"theke/domain/civil"
	"theke/domain/worktime"
	"theke/ent/task"
	"theke/graph/model"
	"theke/internal/staff"
	"theke/internal/timeclock"
)

func (r *mutationResolver) TimeClockStart(ctx context.Context, username string, token string, input staff.Booking) (*model.TimeClockActivityPayload, error) {
	activity, err := r.TimeClocks.Start(ctx, timeclock.Key{Username: username, Token: token}, input)
	return &model.TimeClockActivityPayload{Activity: activity}, err
}

func (r *mutationResolver) TimeClockPause(ctx context.Context, username string, token string) (*model.TimeClockActivityPayload, error) {
	activity, err := r.TimeClocks.Step(ctx, timeclock.Key{Username: username, Token: token}, worktime.Pause)
	return &model.TimeClockActivityPayload{Activity: activity}, err
}

func (r *mutationResolver) TimeClockResume(ctx context.Context, username string, token string) (*model.TimeClockActivityPayload, error) {
	activity, err := r.TimeClocks.Step(ctx, timeclock.Key{Username: username, Token: token}, worktime.Resume)
	return &model.TimeClockActivityPayload{Activity: activity}, err
}

func (r *mutationResolver) TimeClockEnd(ctx context.Context, username string, token string) (*model.TimeClockActivityPayload, error) {
	activity, err := r.TimeClocks.Step(ctx, timeclock.Key{Username: username, Token: token}, worktime.End)
	return &model.TimeClockActivityPayload{Activity: activity}, err
}

func (r *mutationResolver) TimeClockLeaveRequest(ctx context.Context, username string, token string, input staff.LeaveWish) (*model.ActionPayload, error) {
	return &model.ActionPayload{}, r.TimeClocks.RequestLeave(ctx, timeclock.Key{Username: username, Token: token}, input)
}

func (r *mutationResolver) TimeClockLeaveCancel(ctx context.Context, username string, token string, id int) (*model.ActionPayload, error) {
	return &model.ActionPayload{}, r.TimeClocks.WithdrawLeave(ctx, timeclock.Key{Username: username, Token: token}, id)
}

func (r *mutationResolver) TimeClockTaskMove(ctx context.Context, username string, token string, id int, status task.Status) (*model.ActionPayload, error) {
	return &model.ActionPayload{}, r.TimeClocks.MoveTask(ctx, timeclock.Key{Username: username, Token: token}, id, status)
}

func (r *queryResolver) TimeClock(ctx context.Context, username string, token string) (*timeclock.Overview, error) {
	return r.TimeClocks.Overview(ctx, timeclock.Key{Username: username, Token: token})
}

func (r *queryResolver) TimeClockActivities(ctx context.Context, username string, token string, from *civil.Date, to *civil.Date) ([]*timeclock.Activity, error) {
	return r.TimeClocks.Activities(ctx, timeclock.Key{Username: username, Token: token}, from, to)
}

func (r *queryResolver) TimeClockShifts(ctx context.Context, username string, token string, from *civil.Date, to *civil.Date) ([]*timeclock.Shift, error) {
	return r.TimeClocks.Shifts(ctx, timeclock.Key{Username: username, Token: token}, from, to)
}

func (r *queryResolver) TimeClockHours(ctx context.Context, username string, token string, month worktime.Month) (*timeclock.Hours, error) {
	return r.TimeClocks.Hours(ctx, timeclock.Key{Username: username, Token: token}, month)
}
