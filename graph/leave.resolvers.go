package graph

import (
	"context"

	"entgo.io/contrib/entgql"

	"theke/domain/leave"
	"theke/ent"
	"theke/graph/model"
	"theke/internal/staff"
)

func (r *leaveRequestResolver) User(ctx context.Context, obj *ent.LeaveRequest) (*ent.User, error) {
	return employeeByID.load(ctx, obj.UserID)
}

func (r *mutationResolver) LeaveRequestCreate(ctx context.Context, input staff.LeaveWish, userID *int, isApproved bool) (*model.LeaveRequestPayload, error) {
	request, err := r.Staff.RequestLeave(ctx, userID, input, isApproved)
	return &model.LeaveRequestPayload{LeaveRequest: request}, err
}

func (r *mutationResolver) LeaveRequestApprove(ctx context.Context, id int, answer string) (*model.LeaveRequestPayload, error) {
	request, err := r.Staff.DecideLeave(ctx, id, leave.Approved, answer)
	return &model.LeaveRequestPayload{LeaveRequest: request}, err
}

func (r *mutationResolver) LeaveRequestDecline(ctx context.Context, id int, answer string) (*model.LeaveRequestPayload, error) {
	request, err := r.Staff.DecideLeave(ctx, id, leave.Declined, answer)
	return &model.LeaveRequestPayload{LeaveRequest: request}, err
}

func (r *mutationResolver) LeaveRequestCancel(ctx context.Context, id int, answer string) (*model.LeaveRequestPayload, error) {
	request, err := r.Staff.DecideLeave(ctx, id, leave.Canceled, answer)
	return &model.LeaveRequestPayload{LeaveRequest: request}, err
}

func (r *mutationResolver) HolidayAccountSet(ctx context.Context, input staff.HolidayTerms) (*model.HolidayBalancePayload, error) {
	balance, err := r.Staff.SetHolidayAccount(ctx, input)
	return &model.HolidayBalancePayload{HolidayBalance: balance}, err
}

func (r *queryResolver) LeaveRequests(ctx context.Context, first int, after *entgql.Cursor[int], filter *ent.LeaveRequestFilter, sort *ent.LeaveRequestOrder) (*ent.LeaveRequestConnection, error) {
	return r.DB.LeaveRequest.Query().Matching(filter).Paginate(ctx, after, &first, nil, nil, ent.WithLeaveRequestOrder(sort))
}

func (r *queryResolver) LeaveRequest(ctx context.Context, id int) (*ent.LeaveRequest, error) {
	return orNull(r.DB.LeaveRequest.Get(ctx, id))
}

func (r *queryResolver) HolidayBalances(ctx context.Context, year *int, branchID *int, userID *int) ([]*staff.HolidayBalance, error) {
	return r.Staff.Balances(ctx, year, branchID, userID)
}
