package graph

import (
	"context"

	"entgo.io/contrib/entgql"

	"theke/domain/hours"
	"theke/ent"
	"theke/graph/model"
)

func (r *branchResolver) Images(ctx context.Context, obj *ent.Branch) ([]*ent.Image, error) {
	return loadAll(ctx, imageByID, obj.ImageIds)
}

func (r *branchResolver) OpeningStatus(ctx context.Context, obj *ent.Branch) (*hours.Status, error) {
	return r.status(hours.Weekly(obj.OpeningHours), obj), nil
}

func (r *mutationResolver) DivisionCreate(ctx context.Context, input ent.DivisionInput) (*model.DivisionPayload, error) {
	division, err := r.DB.Division.CreateFrom(ctx, input)
	return &model.DivisionPayload{Division: division}, err
}

func (r *mutationResolver) DivisionUpdate(ctx context.Context, id int, revision *int, input ent.DivisionInput) (*model.DivisionPayload, error) {
	division, err := r.DB.Division.UpdateFrom(ctx, id, revision, input)
	return &model.DivisionPayload{Division: division}, err
}

func (r *mutationResolver) DivisionDelete(ctx context.Context, id int) (*model.ActionPayload, error) {
	return &model.ActionPayload{}, r.DB.Division.Remove(ctx, id)
}

func (r *mutationResolver) BranchCreate(ctx context.Context, input ent.BranchInput) (*model.BranchPayload, error) {
	branch, err := r.DB.Branch.CreateFrom(ctx, input)
	return &model.BranchPayload{Branch: branch}, err
}

func (r *mutationResolver) BranchUpdate(ctx context.Context, id int, revision *int, input ent.BranchInput) (*model.BranchPayload, error) {
	branch, err := r.DB.Branch.UpdateFrom(ctx, id, revision, input)
	return &model.BranchPayload{Branch: branch}, err
}

func (r *mutationResolver) BranchDelete(ctx context.Context, id int) (*model.ActionPayload, error) {
	return &model.ActionPayload{}, r.DB.Branch.Remove(ctx, id)
}

func (r *mutationResolver) DepartmentCreate(ctx context.Context, input ent.DepartmentInput) (*model.DepartmentPayload, error) {
	department, err := r.DB.Department.CreateFrom(ctx, input)
	return &model.DepartmentPayload{Department: department}, err
}

func (r *mutationResolver) DepartmentUpdate(ctx context.Context, id int, revision *int, input ent.DepartmentInput) (*model.DepartmentPayload, error) {
	department, err := r.DB.Department.UpdateFrom(ctx, id, revision, input)
	return &model.DepartmentPayload{Department: department}, err
}

func (r *mutationResolver) DepartmentDelete(ctx context.Context, id int) (*model.ActionPayload, error) {
	return &model.ActionPayload{}, r.DB.Department.Remove(ctx, id)
}

func (r *mutationResolver) TableCreate(ctx context.Context, input ent.DiningTableInput) (*model.TablePayload, error) {
	table, err := r.DB.DiningTable.CreateFrom(ctx, input)
	return &model.TablePayload{Table: table}, err
}

func (r *mutationResolver) TableUpdate(ctx context.Context, id int, revision *int, input ent.DiningTableInput) (*model.TablePayload, error) {
	table, err := r.DB.DiningTable.UpdateFrom(ctx, id, revision, input)
	return &model.TablePayload{Table: table}, err
}

func (r *mutationResolver) TableDelete(ctx context.Context, id int) (*model.ActionPayload, error) {
	return &model.ActionPayload{}, r.DB.DiningTable.Remove(ctx, id)
}

func (r *queryResolver) Divisions(ctx context.Context, first int, after *entgql.Cursor[int], filter *ent.DivisionFilter, sort *ent.DivisionOrder) (*ent.DivisionConnection, error) {
	return r.DB.Division.Query().Matching(filter).Paginate(ctx, after, &first, nil, nil, ent.WithDivisionOrder(sort))
}

func (r *queryResolver) Division(ctx context.Context, id int) (*ent.Division, error) {
	return orNull(r.DB.Division.Get(ctx, id))
}

func (r *queryResolver) Branches(ctx context.Context, first int, after *entgql.Cursor[int], filter *ent.BranchFilter, sort *ent.BranchOrder) (*ent.BranchConnection, error) {
	return r.DB.Branch.Query().Matching(filter).Paginate(ctx, after, &first, nil, nil, ent.WithBranchOrder(sort))
}

func (r *queryResolver) Branch(ctx context.Context, id int) (*ent.Branch, error) {
	return orNull(r.DB.Branch.Get(ctx, id))
}

func (r *queryResolver) Departments(ctx context.Context, first int, after *entgql.Cursor[int], filter *ent.DepartmentFilter, sort *ent.DepartmentOrder) (*ent.DepartmentConnection, error) {
	return r.DB.Department.Query().Matching(filter).Paginate(ctx, after, &first, nil, nil, ent.WithDepartmentOrder(sort))
}

func (r *queryResolver) Department(ctx context.Context, id int) (*ent.Department, error) {
	return orNull(r.DB.Department.Get(ctx, id))
}

func (r *queryResolver) Tables(ctx context.Context, first int, after *entgql.Cursor[int], filter *ent.DiningTableFilter, sort *ent.TableOrder) (*ent.TableConnection, error) {
	return r.DB.DiningTable.Query().Matching(filter).Paginate(ctx, after, &first, nil, nil, ent.WithTableOrder(sort))
}

func (r *queryResolver) Table(ctx context.Context, id int) (*ent.DiningTable, error) {
	return orNull(r.DB.DiningTable.Get(ctx, id))
}
