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

func (r *queryResolver) WorkingSchedules(ctx context.Context) {
	return r.DB.WorkingSchedule.Query().Matching(filter).Paginate(ctx, after, &first, nil, nil, ent.WithWorkingScheduleOrder(sort))
}

func (r *queryResolver) WorkingSchedule(ctx context.Context) {
	return orNull(r.DB.WorkingSchedule.Get(ctx, id))
}

func (r *queryResolver) ShiftPlan(ctx context.Context) {
	return r.Staff.Plan(ctx, branchID, week)
}

func (r *mutationResolver) WorkingScheduleCreate(ctx context.Context) {
	shift, err := r.Staff.CreateShift(ctx, input)
	return &model.WorkingSchedulePayload{WorkingSchedule: shift}, err
}

func (r *mutationResolver) WorkingScheduleUpdate(ctx context.Context) {
	shift, err := r.Staff.UpdateShift(ctx, id, revision, input)
	return &model.WorkingSchedulePayload{WorkingSchedule: shift}, err
}

func (r *mutationResolver) WorkingScheduleDelete(ctx context.Context) {
	return &model.ActionPayload{}, r.Staff.DeleteShift(ctx, id)
}

func (r *mutationResolver) WorkingScheduleMove(ctx context.Context) {
	shift, err := r.Staff.MoveShift(ctx, id, userID, day)
	return &model.WorkingSchedulePayload{WorkingSchedule: shift}, err
}

func (r *mutationResolver) WorkingScheduleCopy(ctx context.Context) {
	shift, err := r.Staff.CopyShift(ctx, id, userID, day)
	return &model.WorkingSchedulePayload{WorkingSchedule: shift}, err
}

func (r *mutationResolver) ShiftPlanCopy(ctx context.Context) {
	week, err := r.Staff.CopyWeek(ctx, input)
	return &model.ShiftPlanCopyPayload{Week: week}, err
}

func (r *workingScheduleResolver) User(ctx context.Context) {
	return employeeByID.load(ctx, obj.UserID)
}
