package graph

import (
	"context"

	"entgo.io/contrib/entgql"

	"theke/domain/civil"
	"theke/ent"
	"theke/graph/model"
	"theke/internal/staff"
)

func (r *mutationResolver) WorkingScheduleCreate(ctx context.Context, input ent.WorkingScheduleInput) (*model.WorkingSchedulePayload, error) {
	shift, err := r.Staff.CreateShift(ctx, input)
	return &model.WorkingSchedulePayload{WorkingSchedule: shift}, err
}

func (r *mutationResolver) WorkingScheduleUpdate(ctx context.Context, id int, revision *int, input ent.WorkingScheduleInput) (*model.WorkingSchedulePayload, error) {
	shift, err := r.Staff.UpdateShift(ctx, id, revision, input)
	return &model.WorkingSchedulePayload{WorkingSchedule: shift}, err
}

func (r *mutationResolver) WorkingScheduleDelete(ctx context.Context, id int) (*model.ActionPayload, error) {
	return &model.ActionPayload{}, r.Staff.DeleteShift(ctx, id)
}

func (r *mutationResolver) WorkingScheduleMove(ctx context.Context, id int, userID int, day civil.Date) (*model.WorkingSchedulePayload, error) {
	shift, err := r.Staff.MoveShift(ctx, id, userID, day)
	return &model.WorkingSchedulePayload{WorkingSchedule: shift}, err
}

func (r *mutationResolver) WorkingScheduleCopy(ctx context.Context, id int, userID int, day civil.Date) (*model.WorkingSchedulePayload, error) {
	shift, err := r.Staff.CopyShift(ctx, id, userID, day)
	return &model.WorkingSchedulePayload{WorkingSchedule: shift}, err
}

func (r *mutationResolver) ShiftPlanCopy(ctx context.Context, input staff.WeekCopy) (*model.ShiftPlanCopyPayload, error) {
	week, err := r.Staff.CopyWeek(ctx, input)
	return &model.ShiftPlanCopyPayload{Week: week}, err
}

func (r *queryResolver) WorkingSchedules(ctx context.Context, first int, after *entgql.Cursor[int], filter *ent.WorkingScheduleFilter, sort *ent.WorkingScheduleOrder) (*ent.WorkingScheduleConnection, error) {
	return r.DB.WorkingSchedule.Query().Matching(filter).Paginate(ctx, after, &first, nil, nil, ent.WithWorkingScheduleOrder(sort))
}

func (r *queryResolver) WorkingSchedule(ctx context.Context, id int) (*ent.WorkingSchedule, error) {
	return orNull(r.DB.WorkingSchedule.Get(ctx, id))
}

func (r *queryResolver) ShiftPlan(ctx context.Context, branchID int, week civil.Date) (*staff.Plan, error) {
	return r.Staff.Plan(ctx, branchID, week)
}

func (r *workingScheduleResolver) User(ctx context.Context, obj *ent.WorkingSchedule) (*ent.User, error) {
	return employeeByID.load(ctx, obj.UserID)
}
