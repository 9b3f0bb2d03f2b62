package printing

import (
	"context"
	"fmt"

	"theke/domain/fault"
	"theke/domain/orders"
	"theke/domain/ticket"
	"theke/domain/viewer"
	"theke/ent"
	"theke/ent/devicedelivery"
	"theke/internal/ordering"
)

// A ticket that a printer has been given this often without a good answer is given up, so that it
// uses up neither the paper nor the patience of those behind it.
const maxHandovers = 4

// report is what is known of one attempt to print. Its zero value is a success.
type report struct {
	// problem is German, and empty when the ticket was printed.
	problem string
	// isRefused means that the printer is known not to have printed, so a repeat needs no warning.
	isRefused bool
}

// handOver words a waiting ticket and stores that a printer is about to get it. That is committed
// before a byte is sent, so whatever is sent again after a crash says that it is a repeat. The ticket
// is nil when it no longer waits.
func (s *Service) handOver(ctx context.Context, printerID, deliveryID int) (slip *ticket.Ticket, err error) {
	err = s.withQueue(ctx, printerID, func(ctx context.Context, _ *ent.Device) error {
		d, err := s.queue(printerID).Where(devicedelivery.ID(deliveryID)).Only(ctx)
		if err != nil {
			return ent.MaskNotFound(err)
		}
		update := d.Update().AddHandovers(1).SetHandedOverAt(s.clock.Now())
		worded, err := s.word(ctx, d, d.Handovers > 0, update)
		if err != nil {
			return err
		}
		slip = &worded
		return update.Exec(ctx)
	})
	return slip, err
}

// settle stores how an attempt went, unless the ticket no longer waits.
func (s *Service) settle(ctx context.Context, printer *ent.Device, deliveryID int, outcome report) error {
	var settled *ent.DeviceDelivery
	err := s.withQueue(ctx, printer.ID, func(ctx context.Context, current *ent.Device) error {
		d, err := s.queue(printer.ID).Where(devicedelivery.ID(deliveryID)).Only(ctx)
		if err != nil {
			return ent.MaskNotFound(err)
		}
		update := d.Update().AddAttempts(1).ClearHandedOverAt().SetError(outcome.problem)
		switch {
		case outcome.problem == "":
			update.SetState(devicedelivery.StateDelivered).SetDeliveredAt(s.clock.Now())
		case outcome.isRefused && d.HandedOverAt != nil:
			update.AddHandovers(-1)
		case d.Handovers >= maxHandovers:
			update.SetState(devicedelivery.StateFailed)
		}
		if settled, err = update.Save(ctx); err != nil {
			return err
		}
		return s.setProblem(ctx, current, outcome.problem)
	})
	if err != nil || settled == nil || settled.OrderID == nil {
		return err
	}
	return s.tellTimeline(ctx, printer, settled)
}

// tellTimeline has a transaction of its own, because an order is never locked after a printer.
func (s *Service) tellTimeline(ctx context.Context, printer *ent.Device, d *ent.DeviceDelivery) error {
	event := ordering.Event{Type: orders.EventPrinted, Detail: fmt.Sprintf("%s auf „%s“", titleOf(d), nameOf(printer))}
	switch d.State {
	case devicedelivery.StatePending:
		return nil
	case devicedelivery.StateFailed:
		event.Type, event.Detail = orders.EventAttentionNeeded, event.Detail+" wurde nicht gedruckt. "+d.Error
	}
	ctx = viewer.InNameOf(ctx, "Drucker")
	if err := s.ordering.Note(ctx, *d.OrderID, event); !fault.Is(err, fault.NotFound) {
		return err
	}
	return nil
}
