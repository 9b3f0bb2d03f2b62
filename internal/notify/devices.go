package notify

import (
	"context"

	"theke/domain/fault"
	"theke/ent"
	"theke/ent/device"
	"theke/internal/push"
)

var (
	errNoDevice    = fault.New(fault.NotFound, "Das Gerät wurde nicht gefunden.")
	errNotNotified = fault.New(fault.Conflict, "Dieses Gerät ist ein Drucker und erhält keine Benachrichtigungen.")
	errNotPush     = fault.New(fault.Conflict, "Dieses Gerät wird nicht über Web Push benachrichtigt.")
)

// PushState says which browser a device notifies, and how another can take its place.
type PushState struct {
	PublicKey     string
	IsSubscribed  bool
	IsThisBrowser bool
}

// PushState describes a Web Push device to the browser with this endpoint, which may be nil.
func (s *Service) PushState(ctx context.Context, deviceID int, endpoint *string) (*PushState, error) {
	d, err := s.pushDevice(ctx, deviceID)
	if err != nil {
		return nil, err
	}
	state := &PushState{IsSubscribed: d.PushSubscription != ""}
	if state.IsSubscribed && endpoint != nil {
		subscription, err := push.Decode(d.PushSubscription)
		state.IsThisBrowser = err == nil && subscription.Endpoint == *endpoint
	}
	state.PublicKey, err = s.senders.Push.PublicKey(ctx)
	return state, err
}

// Subscribe makes a device notify a browser, instead of the one it may have had.
func (s *Service) Subscribe(ctx context.Context, deviceID int, subscription push.Subscription) error {
	stored, err := s.senders.Push.Encode(subscription)
	if err != nil {
		return err
	}
	return s.setSubscription(ctx, deviceID, stored)
}

// Unsubscribe makes a device forget its browser.
func (s *Service) Unsubscribe(ctx context.Context, deviceID int) error {
	return s.setSubscription(ctx, deviceID, "")
}

func (s *Service) setSubscription(ctx context.Context, deviceID int, stored string) error {
	if _, err := s.pushDevice(ctx, deviceID); err != nil {
		return err
	}
	return s.db.Write(ctx, s.db.Device.UpdateOneID(deviceID).SetPushSubscription(stored).SetLastError("").Exec)
}

func (s *Service) pushDevice(ctx context.Context, id int) (*ent.Device, error) {
	d, err := s.notifiedDevice(ctx, id)
	if err == nil && d.Protocol != device.ProtocolWebPush {
		return nil, errNotPush
	}
	return d, err
}

// notifiedDevice loads a notification device under the viewer's rights.
func (s *Service) notifiedDevice(ctx context.Context, id int) (*ent.Device, error) {
	d, err := s.db.Device.Get(ctx, id)
	switch {
	case ent.IsNotFound(err):
		return nil, errNoDevice
	case err != nil:
		return nil, err
	case !isNotified(d):
		return nil, errNotNotified
	}
	return d, nil
}

func isNotified(d *ent.Device) bool { return d.Type == device.TypeNotification }
