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

func (r *queryResolver) Employees(ctx context.Context) {
	return r.Staff.Employees(ctx, branchID)
}

func (r *mutationResolver) TimeClockLinkCreate(ctx context.Context) {
	link, err := r.TimeClocks.CreateLink(ctx, userID)
	return &model.TimeClockLinkPayload{URL: &link}, err
}

func (r *mutationResolver) TimeClockLinkRevoke(ctx context.Context) {
	return &model.ActionPayload{}, r.TimeClocks.RevokeLinks(ctx, userID)
}

func (r *employeeResolver) TimeClockAccess(ctx context.Context) {
	return timeClockTokenByUser.load(ctx, obj.ID)
}
