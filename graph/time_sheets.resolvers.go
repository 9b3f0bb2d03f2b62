package graph

import (
	"cmp"
	"context"

	"entgo.io/contrib/entgql"

	"theke/domain/worktime"
	"theke/ent"
	"theke/graph/model"
	"theke/internal/staff"
)

func (r *mutationResolver) WorkingActivityCreate(ctx context.Context, input ent.WorkingActivityInput) (*model.WorkingActivityPayload, error) {
	activity, err := r.Staff.CreateActivity(ctx, input)
	return &model.WorkingActivityPayload{WorkingActivity: activity}, err
}

func (r *mutationResolver) WorkingActivityUpdate(ctx context.Context, id int, revision *int, input ent.WorkingActivityInput) (*model.WorkingActivityPayload, error) {
	activity, err := r.Staff.UpdateActivity(ctx, id, revision, input)
	return &model.WorkingActivityPayload{WorkingActivity: activity}, err
}

func (r *mutationResolver) WorkingActivityDelete(ctx context.Context, id int, correctionReason string) (*model.ActionPayload, error) {
	return &model.ActionPayload{}, r.Staff.DeleteActivity(ctx, id, correctionReason)
}

func (r *mutationResolver) TimeSheetLock(ctx context.Context, branchID int, month worktime.Month) (*model.ActionPayload, error) {
	return &model.ActionPayload{}, r.Staff.LockMonth(ctx, branchID, month)
}

func (r *mutationResolver) TimeSheetUnlock(ctx context.Context, branchID int, month worktime.Month) (*model.ActionPayload, error) {
	return &model.ActionPayload{}, r.Staff.UnlockMonth(ctx, branchID, month)
}

func (r *queryResolver) WorkingActivities(ctx context.Context, first int, after *entgql.Cursor[int], filter *ent.WorkingActivityFilter, sort *ent.WorkingActivityOrder) (*ent.WorkingActivityConnection, error) {
	return r.DB.WorkingActivity.Query().Matching(filter).Paginate(ctx, after, &first, nil, nil, ent.WithWorkingActivityOrder(sort))
}

func (r *queryResolver) WorkingActivity(ctx context.Context, id int) (*ent.WorkingActivity, error) {
	return orNull(r.DB.WorkingActivity.Get(ctx, id))
}

func (r *queryResolver) RunningActivities(ctx context.Context, branchID *int) ([]*ent.WorkingActivity, error) {
	return r.Staff.Running(ctx, branchID)
}

func (r *queryResolver) WorkingCorrections(ctx context.Context, first int, after *entgql.Cursor[int], filter *ent.WorkingCorrectionFilter, sort *ent.WorkingCorrectionOrder) (*ent.WorkingCorrectionConnection, error) {
	sort = cmp.Or(sort, &ent.WorkingCorrectionOrder{Direction: entgql.OrderDirectionDesc})
	return r.DB.WorkingCorrection.Query().Matching(filter).Paginate(ctx, after, &first, nil, nil, ent.WithWorkingCorrectionOrder(sort))
}

func (r *queryResolver) WorkingCorrection(ctx context.Context, id int) (*ent.WorkingCorrection, error) {
	return orNull(r.DB.WorkingCorrection.Get(ctx, id))
}

func (r *queryResolver) TimeSheet(ctx context.Context, month worktime.Month, branchID *int, userID *int) (*staff.TimeSheet, error) {
	return r.Staff.TimeSheet(ctx, month, branchID, userID)
}

func (r *queryResolver) OwnTimecard(ctx context.Context, month worktime.Month) (*staff.Timecard, error) {
	return r.Staff.OwnTimecard(ctx, month)
}

func (r *queryResolver) TimeSheetExportURL(ctx context.Context, month worktime.Month, branchID *int, userID *int, rows model.TimeSheetRows, format model.SheetFormat) (string, error) {
	return r.address("/time-sheets/export", parameters{
		"month": given(&month), "branch": given(branchID), "user": given(userID),
		"rows": lower(rows), "format": lower(format),
	}), nil
}

func (r *workingActivityResolver) User(ctx context.Context, obj *ent.WorkingActivity) (*ent.User, error) {
	return employeeByID.load(ctx, obj.UserID)
}

func (r *workingActivityResolver) LooksForgotten(ctx context.Context, obj *ent.WorkingActivity) (bool, error) {
	return obj.Stint().LooksForgotten(r.Clock.Now()), nil
}

func (r *workingCorrectionResolver) User(ctx context.Context, obj *ent.WorkingCorrection) (*ent.User, error) {
	return employeeByID.load(ctx, obj.UserID)
}
