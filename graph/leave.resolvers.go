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

func (r *queryResolver) LeaveRequests(ctx context.Context) {
	return r.DB.LeaveRequest.Query().Matching(filter).Paginate(ctx, after, &first, nil, nil, ent.WithLeaveRequestOrder(sort))
}

func (r *queryResolver) LeaveRequest(ctx context.Context) {
	return orNull(r.DB.LeaveRequest.Get(ctx, id))
}

func (r *queryResolver) HolidayBalances(ctx context.Context) {
	return r.Staff.Balances(ctx, year, branchID, userID)
}

func (r *mutationResolver) LeaveRequestCreate(ctx context.Context) {
	request, err := r.Staff.RequestLeave(ctx, userID, input, isApproved)
	return &model.LeaveRequestPayload{LeaveRequest: request}, err
}

func (r *mutationResolver) LeaveRequestApprove(ctx context.Context) {
	request, err := r.Staff.DecideLeave(ctx, id, leave.Approved, answer)
	return &model.LeaveRequestPayload{LeaveRequest: request}, err
}

func (r *mutationResolver) LeaveRequestDecline(ctx context.Context) {
	request, err := r.Staff.DecideLeave(ctx, id, leave.Declined, answer)
	return &model.LeaveRequestPayload{LeaveRequest: request}, err
}

func (r *mutationResolver) LeaveRequestCancel(ctx context.Context) {
	request, err := r.Staff.DecideLeave(ctx, id, leave.Canceled, answer)
	return &model.LeaveRequestPayload{LeaveRequest: request}, err
}

func (r *mutationResolver) HolidayAccountSet(ctx context.Context) {
	balance, err := r.Staff.SetHolidayAccount(ctx, input)
	return &model.HolidayBalancePayload{HolidayBalance: balance}, err
}

func (r *leaveRequestResolver) User(ctx context.Context) {
	return employeeByID.load(ctx, obj.UserID)
}
