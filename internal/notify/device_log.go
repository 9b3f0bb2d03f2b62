package notify

import (
	"context"
	"errors"

	"theke/ent"
	"theke/ent/device"
	"theke/ent/devicedelivery"
	"theke/ent/ordermessage"
	"theke/internal/jobs"
	"theke/internal/push"
)

var deliveryKinds = map[ordermessage.Topic]devicedelivery.Kind{
	ordermessage.TopicNewOrder:    devicedelivery.KindNotification,
	ordermessage.TopicMissedOrder: devicedelivery.KindMissedOrder,
	ordermessage.TopicAlert:       devicedelivery.KindAlert,
}

// attempt is how one try at sending went.
type attempt struct {
	failure error
	// isLast says that no other try follows a failure.
	isLast bool
}

func (a attempt) reason() string {
	if a.failure == nil {
		return ""
	}
	return jobs.Reason(a.failure)
}

// noteAttempt shows an attempt on the device and in its log.
func (s *Service) noteAttempt(ctx context.Context, deliveryID int, to *ent.Device, outcome attempt) error {
	status := s.db.Device.Update().Where(device.ID(to.ID)).SetLastError(outcome.reason())
	entry := s.db.DeviceDelivery.Update().Where(devicedelivery.ID(deliveryID)).AddAttempts(1).SetError(outcome.reason())
	switch {
	case outcome.failure == nil:
		status.SetLastSeenAt(s.clock.Now())
		entry.SetState(devicedelivery.StateDelivered).SetDeliveredAt(s.clock.Now())
	case outcome.isLast:
		entry.SetState(devicedelivery.StateFailed)
	default:
		entry.SetState(devicedelivery.StatePending)
	}
	if errors.Is(outcome.failure, push.ErrGone) {
		// Another browser may have been connected since.
		status.Where(device.PushSubscription(to.PushSubscription)).SetPushSubscription("")
	}
	if err := status.Exec(ctx); err != nil {
		return err
	}
	return entry.Exec(ctx)
}
