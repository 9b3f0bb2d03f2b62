package graph

import (
	"context"

	"theke/ent"
	"theke/graph/generated"
	"theke/graph/model"
)

func (r *employeeResolver) TimeClockAccess(ctx context.Context, obj *ent.User) (*ent.Token, error) {
	return timeClockTokenByUser.load(ctx, obj.ID)
}

func (r *mutationResolver) TimeClockLinkCreate(ctx context.Context, userID int) (*model.TimeClockLinkPayload, error) {
	link, err := r.TimeClocks.CreateLink(ctx, userID)
	return &model.TimeClockLinkPayload{URL: &link}, err
}

func (r *mutationResolver) TimeClockLinkRevoke(ctx context.Context, userID int) (*model.ActionPayload, error) {
	return &model.ActionPayload{}, r.TimeClocks.RevokeLinks(ctx, userID)
}

func (r *queryResolver) Employees(ctx context.Context, branchID *int) ([]*ent.User, error) {
	return r.Staff.Employees(ctx, branchID)
}

func (r *Resolver) Employee() generated.EmployeeResolver { return &employeeResolver{r} }

type employeeResolver struct{ *Resolver }
