package graph

import (
	"cmp"
	"context"

	"entgo.io/contrib/entgql"

	"theke/domain/civil"
	"theke/domain/leave"
	"theke/domain/worktime"
	"theke/ent"
	"theke/ent/task"
	"theke/graph/model"
	"theke/internal/staff"
	"theke/internal/timeclock"
)

func (r *queryResolver) TimeClock(ctx context.Context) {
	return r.TimeClocks.Overview(ctx, timeclock.Key{Username: username, Token: token})
}

func (r *queryResolver) TimeClockActivities(ctx context.Context) {
	return r.TimeClocks.Activities(ctx, timeclock.Key{Username: username, Token: token}, from, to)
}

func (r *queryResolver) TimeClockShifts(ctx context.Context) {
	return r.TimeClocks.Shifts(ctx, timeclock.Key{Username: username, Token: token}, from, to)
}

func (r *queryResolver) TimeClockHours(ctx context.Context) {
	return r.TimeClocks.Hours(ctx, timeclock.Key{Username: username, Token: token}, month)
}

func (r *mutationResolver) TimeClockStart(ctx context.Context) {
	activity, err := r.TimeClocks.Start(ctx, timeclock.Key{Username: username, Token: token}, input)
	return &model.TimeClockActivityPayload{Activity: activity}, err
}

func (r *mutationResolver) TimeClockPause(ctx context.Context) {
	activity, err := r.TimeClocks.Step(ctx, timeclock.Key{Username: username, Token: token}, worktime.Pause)
	return &model.TimeClockActivityPayload{Activity: activity}, err
}

func (r *mutationResolver) TimeClockResume(ctx context.Context) {
	activity, err := r.TimeClocks.Step(ctx, timeclock.Key{Username: username, Token: token}, worktime.Resume)
	return &model.TimeClockActivityPayload{Activity: activity}, err
}

func (r *mutationResolver) TimeClockEnd(ctx context.Context) {
	activity, err := r.TimeClocks.Step(ctx, timeclock.Key{Username: username, Token: token}, worktime.End)
	return &model.TimeClockActivityPayload{Activity: activity}, err
}

func (r *mutationResolver) TimeClockLeaveRequest(ctx context.Context) {
	return &model.ActionPayload{}, r.TimeClocks.RequestLeave(ctx, timeclock.Key{Username: username, Token: token}, input)
}

func (r *mutationResolver) TimeClockLeaveCancel(ctx context.Context) {
	return &model.ActionPayload{}, r.TimeClocks.WithdrawLeave(ctx, timeclock.Key{Username: username, Token: token}, id)
}

func (r *mutationResolver) TimeClockTaskMove(ctx context.Context) {
	return &model.ActionPayload{}, r.TimeClocks.MoveTask(ctx, timeclock.Key{Username: username, Token: token}, id, status)
}
