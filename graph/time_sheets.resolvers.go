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

func (r *queryResolver) WorkingActivities(ctx context.Context) {
	return r.DB.WorkingActivity.Query().Matching(filter).Paginate(ctx, after, &first, nil, nil, ent.WithWorkingActivityOrder(sort))
}

func (r *queryResolver) WorkingActivity(ctx context.Context) {
	return orNull(r.DB.WorkingActivity.Get(ctx, id))
}

func (r *queryResolver) RunningActivities(ctx context.Context) {
	return r.Staff.Running(ctx, branchID)
}

func (r *queryResolver) WorkingCorrections(ctx context.Context) {
	sort = cmp.Or(sort, &ent.WorkingCorrectionOrder{Direction: entgql.OrderDirectionDesc})
	return r.DB.WorkingCorrection.Query().Matching(filter).Paginate(ctx, after, &first, nil, nil, ent.WithWorkingCorrectionOrder(sort))
}

func (r *queryResolver) WorkingCorrection(ctx context.Context) {
	return orNull(r.DB.WorkingCorrection.Get(ctx, id))
}

func (r *queryResolver) TimeSheet(ctx context.Context) {
	return r.Staff.TimeSheet(ctx, month, branchID, userID)
}

func (r *queryResolver) OwnTimecard(ctx context.Context) {
	return r.Staff.OwnTimecard(ctx, month.Days())
}

func (r *mutationResolver) WorkingActivityCreate(ctx context.Context) {
	activity, err := r.Staff.CreateActivity(ctx, input)
	return &model.WorkingActivityPayload{WorkingActivity: activity}, err
}

func (r *mutationResolver) WorkingActivityUpdate(ctx context.Context) {
	activity, err := r.Staff.UpdateActivity(ctx, id, revision, input)
	return &model.WorkingActivityPayload{WorkingActivity: activity}, err
}

func (r *mutationResolver) WorkingActivityDelete(ctx context.Context) {
	return &model.ActionPayload{}, r.Staff.DeleteActivity(ctx, id, correctionReason)
}

func (r *mutationResolver) TimeSheetLock(ctx context.Context) {
	return &model.ActionPayload{}, r.Staff.LockMonth(ctx, branchID, month)
}

func (r *mutationResolver) TimeSheetUnlock(ctx context.Context) {
	return &model.ActionPayload{}, r.Staff.UnlockMonth(ctx, branchID, month)
}

func (r *workingActivityResolver) User(ctx context.Context) {
	return employeeByID.load(ctx, obj.UserID)
}

func (r *workingActivityResolver) LooksForgotten(ctx context.Context) {
	return obj.Stint().LooksForgotten(r.Clock.Now()), nil
}

func (r *workingCorrectionResolver) User(ctx context.Context) {
	return employeeByID.load(ctx, obj.UserID)
}
