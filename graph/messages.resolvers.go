package graph

import (
	"context"

	"theke/ent/ordermessage"
	"theke/graph/model"
	"theke/internal/notify"
	"theke/internal/push"
)

func (r *mutationResolver) OrderEmailResend(ctx context.Context, id int) (*model.OrderPayload, error) {
	order, err := r.Notify.Resend(ctx, id, ordermessage.ChannelEmail)
	return &model.OrderPayload{Order: order}, err
}

func (r *mutationResolver) OrderSmsResend(ctx context.Context, id int) (*model.OrderPayload, error) {
	order, err := r.Notify.Resend(ctx, id, ordermessage.ChannelSms)
	return &model.OrderPayload{Order: order}, err
}

func (r *mutationResolver) SmsTestSend(ctx context.Context, to string) (*model.ActionPayload, error) {
	return &model.ActionPayload{}, r.Notify.SendTrialSMS(ctx, to)
}

func (r *mutationResolver) DeviceNotificationTest(ctx context.Context, id int) (*model.ActionPayload, error) {
	return &model.ActionPayload{}, r.Notify.SendTrialNotification(ctx, id)
}

func (r *mutationResolver) DevicePushSubscribe(ctx context.Context, id int, input push.Subscription) (*model.ActionPayload, error) {
	return &model.ActionPayload{}, r.Notify.Subscribe(ctx, id, input)
}

func (r *mutationResolver) DevicePushUnsubscribe(ctx context.Context, id int) (*model.ActionPayload, error) {
	return &model.ActionPayload{}, r.Notify.Unsubscribe(ctx, id)
}

func (r *queryResolver) OrderCorrespondence(ctx context.Context, orderID int) (*notify.Correspondence, error) {
	return orNull(r.Notify.Correspondence(ctx, orderID))
}

func (r *queryResolver) DevicePushState(ctx context.Context, deviceID int, endpoint *string) (*notify.PushState, error) {
	return orNull(r.Notify.PushState(ctx, deviceID, endpoint))
}
