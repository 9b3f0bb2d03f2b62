// Package devices keeps a branch's printers and notification devices, and their delivery logs.
package devices

import (
	"context"
	"crypto/rand"
	"time"

	"theke/domain/fault"
	"theke/domain/orders"
	"theke/ent"
	"theke/ent/devicedelivery"
	"theke/ent/order"
	"theke/internal/auth"
	"theke/internal/clock"
	"theke/internal/database"
	"theke/internal/jobs"
	"theke/internal/printing"
)

// PollingPath is where polling printers call, with their secret appended.
const PollingPath = "/api/printers/"

const (
	logLength    = 100
	logRetention = 30 * 24 * time.Hour
)

// Service is the way to write devices.
type Service struct {
	db       *database.DB
	clock    clock.Clock
	printing *printing.Service
	baseURL  string
}

// New makes a Service, and has old deliveries pruned.
func New(db *database.DB, clock clock.Clock, runner *jobs.Runner, printers *printing.Service, baseURL string) *Service {
	s := &Service{db: db, clock: clock, printing: printers, baseURL: baseURL}
	runner.Every(time.Hour, "deliveries", s.prune)
	return s
}

// Create stores a device. Type and protocol follow from each other where one is left out.
func (s *Service) Create(ctx context.Context, in ent.DeviceInput) (created *ent.Device, err error) {
	unfit := complete(&in, &ent.Device{})
	err = s.db.Write(ctx, func(ctx context.Context) error {
		created, err = s.db.Device.CreateFrom(ctx, in)
		return s.check(ctx, created, err, unfit)
	})
	if err != nil {
		return nil, err
	}
	return created, nil
}

// Update changes a device. Given a revision, it refuses one that has changed since.
func (s *Service) Update(ctx context.Context, id int, revision *int, in ent.DeviceInput) (after *ent.Device, err error) {
	err = s.db.Write(ctx, func(ctx context.Context) error {
		before, err := s.printing.Hold(ctx, id)
		if err != nil {
			return err
		}
		unfit := complete(&in, before)
		after, err = s.db.Device.UpdateFrom(ctx, id, revision, in)
		if err := s.check(ctx, after, err, unfit); err != nil {
			return err
		}
		if after, err = s.forgetOutdated(ctx, before, after); err != nil {
			return err
		}
		return s.printing.Reconfigured(ctx, before)
	})
	if err != nil {
		return nil, err
	}
	return after, nil
}

// forgetOutdated drops what was known of the thing that the device used to stand for.
func (s *Service) forgetOutdated(ctx context.Context, before, after *ent.Device) (*ent.Device, error) {
	isOther := after.Protocol != before.Protocol || after.Address != before.Address
	if !isOther && after.IsEnabled == before.IsEnabled {
		return after, nil
	}
	update := after.Update().SetLastError("").ClearFailingSince()
	if isOther {
		update.ClearLastSeenAt().SetIsPaperLow(false)
	}
	if after.Protocol != before.Protocol && (after.SecretHash != nil || after.PushSubscription != "") {
		update.ClearSecretHash().SetPushSubscription("")
	}
	return update.Save(ctx)
}

// Delete removes a device with its log.
func (s *Service) Delete(ctx context.Context, id int) error {
	return s.db.Write(ctx, func(ctx context.Context) error {
		gone, err := s.printing.Hold(ctx, id)
		if err == nil {
			err = s.db.Device.Remove(ctx, id)
		}
		if err != nil {
			return err
		}
		return s.printing.Reconfigured(ctx, gone)
	})
}

// NewPollingURL gives a polling printer an address that is never seen again, and ends its earlier one.
func (s *Service) NewPollingURL(ctx context.Context, id int) (string, error) {
	secret := rand.Text()
	err := s.db.Write(ctx, func(ctx context.Context) error {
		printer, err := s.db.Device.UpdateOneID(id).SetSecretHash(auth.Hash(secret)).Save(ctx)
		if err == nil && !printing.Polls(printer) {
			return fault.New(fault.Conflict, "Eine Abrufadresse haben nur Drucker mit CloudPRNT oder Server Direct Print.")
		}
		return err
	})
	if err != nil {
		return "", err
	}
	return s.baseURL + PollingPath + secret, nil
}

// Log lists a device's newest deliveries first.
func (s *Service) Log(ctx context.Context, id int) ([]*ent.DeviceDelivery, error) {
	if _, err := s.db.Device.Get(ctx, id); err != nil {
		return nil, err
	}
	return s.db.DeviceDelivery.Query().Where(devicedelivery.DeviceID(id)).
		Order(ent.Desc(devicedelivery.FieldID)).Limit(logLength).All(ctx)
}

// prune spares an open order's deliveries, which tell whether it needs a cancellation slip.
func (s *Service) prune(ctx context.Context) error {
	old := s.db.DeviceDelivery.Delete().Where(
		devicedelivery.CreatedAtLT(s.clock.Now().Add(-logRetention)),
		devicedelivery.Not(devicedelivery.HasOrderWith(order.StateIn(orders.Current...))),
	)
	return s.db.Write(ctx, func(ctx context.Context) error {
		_, err := old.Exec(ctx)
		return err
	})
}
