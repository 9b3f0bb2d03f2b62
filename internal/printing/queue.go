package printing

import (
	"context"
	"fmt"
	"strconv"

	"theke/domain/fault"
	"theke/domain/viewer"
	"theke/ent"
	"theke/ent/device"
	"theke/ent/devicedelivery"
	"theke/ent/predicate"
	"theke/internal/jobs"
)

var (
	isPending    = devicedelivery.StateEQ(devicedelivery.StatePending)
	mayBeOnPaper = devicedelivery.HandoversGT(0)

	errNotWaiting = fault.New(fault.Conflict, "Dieser Bon wartet nicht mehr.")
)

var kindLabels = map[devicedelivery.Kind]string{
	devicedelivery.KindTicket:       "Bon",
	devicedelivery.KindReprint:      "Kopie",
	devicedelivery.KindChange:       "Änderungsbon",
	devicedelivery.KindCancellation: "Stornobon",
	devicedelivery.KindTest:         "Testdruck",
}

// withQueue runs work in a transaction, alone at a printer's queue and with the printer as it is
// now. Afterwards it makes sure that the oldest ticket is on its way. An order must be locked before
// a printer, never after.
func (s *Service) withQueue(ctx context.Context, id int, work func(context.Context, *ent.Device) error) error {
	return s.db.Write(viewer.Unrestricted(ctx), func(ctx context.Context) error {
		printer, err := s.Hold(ctx, id)
		if err != nil {
			return ent.MaskNotFound(err)
		}
		if err := work(ctx, printer); err != nil {
			return err
		}
		return s.dispatch(ctx, printer)
	})
}

// Hold loads a device under the viewer's rights, and keeps others from its queue until the context's
// transaction ends.
func (s *Service) Hold(ctx context.Context, id int) (*ent.Device, error) {
	if err := s.lock(ctx, id); err != nil {
		return nil, err
	}
	return s.db.Device.Get(ctx, id)
}

func (s *Service) lock(ctx context.Context, id int) error {
	return s.db.Lock(ctx, "printer:"+strconv.Itoa(id))
}

func (s *Service) dispatch(ctx context.Context, printer *ent.Device) error {
	if printer.Protocol != device.ProtocolEscpos {
		return nil
	}
	next, err := s.next(ctx, printer.ID)
	if next == nil {
		return err
	}
	job := sendJob{DeliveryID: next.ID, PrinterID: printer.ID, Title: titleOf(next), Printer: nameOf(printer)}
	return s.jobs.Enqueue(ctx, job, jobs.Unique)
}

func (s *Service) queue(printerID int) *ent.DeviceDeliveryQuery {
	return s.db.DeviceDelivery.Query().Where(devicedelivery.DeviceID(printerID), isPending)
}

// next is the oldest ticket in a queue, or nil.
func (s *Service) next(ctx context.Context, printerID int) (*ent.DeviceDelivery, error) {
	oldest, err := s.queue(printerID).Order(devicedelivery.ByID()).First(ctx)
	return oldest, ent.MaskNotFound(err)
}

// slips selects what a printer has or will have printed about an order, newest first.
func (s *Service) slips(printerID, orderID int) *ent.DeviceDeliveryQuery {
	return s.db.DeviceDelivery.Query().
		Where(devicedelivery.DeviceID(printerID), devicedelivery.OrderID(orderID)).
		Where(devicedelivery.Or(isPending, mayBeOnPaper)).
		Order(ent.Desc(devicedelivery.FieldID))
}

// add appends a slip about an order to a queue that the caller holds.
func (s *Service) add(ctx context.Context, printer *ent.Device, kind devicedelivery.Kind, o *ent.Order) error {
	err := s.db.DeviceDelivery.Create().
		SetDeviceID(printer.ID).SetOrderID(o.ID).SetKind(kind).SetSubject(fmt.Sprintf("Nr. %d", o.TicketNumber)).
		Exec(ctx)
	if err != nil {
		return err
	}
	return s.announceIfFailing(ctx, printer)
}

// drop takes tickets out of a queue that the caller holds.
func (s *Service) drop(ctx context.Context, printer *ent.Device, reason string, which ...predicate.DeviceDelivery) error {
	dropped, err := s.db.DeviceDelivery.Update().
		Where(devicedelivery.DeviceID(printer.ID), isPending).Where(which...).
		SetState(devicedelivery.StateDiscarded).SetError(reason).
		Save(ctx)
	if dropped == 0 {
		return err
	}
	return s.announceIfFailing(ctx, printer)
}

// Discard takes a waiting ticket out of its queue, if the viewer may see it.
func (s *Service) Discard(ctx context.Context, deliveryID int) error {
	d, err := s.db.DeviceDelivery.Query().Where(devicedelivery.ID(deliveryID)).WithDevice().Only(ctx)
	switch {
	case err != nil:
		return err
	case d.State != devicedelivery.StatePending || d.Edges.Device.Type != device.TypePrint:
		return errNotWaiting
	}
	return s.abandon(ctx, sendJob{DeliveryID: d.ID, PrinterID: d.DeviceID})
}

func (s *Service) abandon(ctx context.Context, job sendJob) error {
	return s.withQueue(ctx, job.PrinterID, func(ctx context.Context, printer *ent.Device) error {
		return s.drop(ctx, printer, "Von Hand verworfen.", devicedelivery.ID(job.DeliveryID))
	})
}

// Reconfigured follows a change to a device, in that change's transaction. Tickets wait for a printer
// that has moved to another address, but not for one that is switched off or has left the branch.
func (s *Service) Reconfigured(ctx context.Context, before *ent.Device) error {
	if before.Type != device.TypePrint {
		return nil
	}
	s.hub.Publish(ctx, Topic, before.BranchID)
	return s.withQueue(ctx, before.ID, func(ctx context.Context, after *ent.Device) error {
		if after.IsEnabled && after.Type == device.TypePrint && after.BranchID == before.BranchID {
			return nil
		}
		return s.drop(ctx, after, "Der Drucker wurde deaktiviert oder umgestellt.")
	})
}

func titleOf(d *ent.DeviceDelivery) string {
	if d.Subject == "" {
		return kindLabels[d.Kind]
	}
	return kindLabels[d.Kind] + " " + d.Subject
}
