package printing

import (
	"context"
	"slices"
	"time"

	"theke/domain/fault"
	"theke/domain/orders"
	"theke/domain/viewer"
	"theke/ent"
	"theke/ent/device"
	"theke/ent/devicedelivery"
	"theke/internal/database"
	"theke/internal/jobs"
	"theke/internal/ordering"
)

// Staff often change several items in a row, and one slip should cover them all.
const reviewDelay = 20 * time.Second

func notPrinted(reason string) error {
	return fault.New(fault.Conflict, "%s %s", "Beleg konnte nicht gedruckt werden.", reason)
}

// isDue reports whether a printer prints an order in this state by itself. A request for a quotation
// is no order until it is confirmed.
func isDue(printer *ent.Device, o *ent.Order) bool {
	if o == nil || !slices.Contains(orders.Current, o.State) {
		return false
	}
	switch printer.PrintOn {
	case device.PrintOnArrival:
		return o.IsConfirmed() || !o.IsQuotation
	case device.PrintOnConfirmation:
		return o.IsConfirmed()
	}
	return false
}

// follow queues what an event means for each of the branch's printers.
func (s *Service) follow(ctx context.Context, event ordering.Event, before, after *ent.Order) error {
	isMoved := before == nil || before.State != after.State
	isEdited := before != nil && (event.Type == orders.EventEdited || !before.DueAt.Equal(after.DueAt))
	if !isMoved && !isEdited {
		return nil
	}
	f, err := s.heldFleet(ctx, after.BranchID)
	if len(f.printers) == 0 || err != nil {
		return err
	}
	if isEdited && !after.State.IsFinal() {
		if err := s.jobs.Enqueue(ctx, reviewJob{OrderID: after.ID}, jobs.After(reviewDelay)); err != nil {
			return err
		}
	}
	o, err := s.loadOrder(ctx, after.ID)
	if err != nil {
		return err
	}

	for _, printer := range f.printers {
		switch {
		case isMoved && o.State.IsFinal():
			err = s.withQueue(ctx, printer.ID, func(ctx context.Context, printer *ent.Device) error {
				return s.conclude(ctx, printer, o)
			})
		case isDue(printer, o) && !isDue(printer, before) && f.hasShare(printer, o):
			err = s.withQueue(ctx, printer.ID, func(ctx context.Context, printer *ent.Device) error {
				return s.add(ctx, printer, devicedelivery.KindTicket, o)
			})
		}
		if err != nil {
			return err
		}
	}
	return nil
}

type fleetKey int

// heldFleet locks all of a branch's printers in their order. Orders that are placed together would
// otherwise lock them in the order in which they need them, and could deadlock with another transaction.
func (s *Service) heldFleet(ctx context.Context, branchID int) (fleet, error) {
	return database.OncePerBatch(ctx, fleetKey(branchID), func() (fleet, error) {
		f, err := s.fleetOf(ctx, branchID)
		for _, printer := range f.printers {
			if err == nil {
				err = s.lock(ctx, printer.ID)
			}
		}
		return f, err
	})
}

// conclude keeps the kitchen from cooking what is no longer wanted, or was made without a ticket.
func (s *Service) conclude(ctx context.Context, printer *ent.Device, o *ent.Order) error {
	if !o.IsCompleted() {
		return s.withdraw(ctx, printer, o, "Die Bestellung wurde vor dem Druck storniert oder abgelehnt.")
	}
	if printer.LastError == "" {
		return nil
	}
	return s.drop(ctx, printer, "Die Bestellung wurde vor dem Druck abgeschlossen.", devicedelivery.OrderID(o.ID),
		devicedelivery.KindIn(devicedelivery.KindTicket, devicedelivery.KindChange))
}

// withdraw drops an order's waiting tickets, and follows any that went out with a cancellation slip.
func (s *Service) withdraw(ctx context.Context, printer *ent.Device, o *ent.Order, reason string) error {
	err := s.drop(ctx, printer, reason,
		devicedelivery.OrderID(o.ID), devicedelivery.KindNEQ(devicedelivery.KindCancellation))
	if err != nil {
		return err
	}
	last, err := s.slips(printer.ID, o.ID).First(ctx)
	if last == nil || last.Kind == devicedelivery.KindCancellation {
		return ent.MaskNotFound(err)
	}
	return s.add(ctx, printer, devicedelivery.KindCancellation, o)
}

type reviewJob struct {
	OrderID int `json:"orderId"`
}

func (reviewJob) Kind() string  { return "ticket.review" }
func (reviewJob) Label() string { return "Änderungsbon" }

// review compares an edited order with what each printer has printed of it.
func (s *Service) review(ctx context.Context, job reviewJob) error {
	o, err := s.db.Order.Get(ctx, job.OrderID)
	if err != nil {
		return ent.MaskNotFound(err)
	}
	f, err := s.fleetOf(ctx, o.BranchID)
	for _, printer := range f.printers {
		if err == nil {
			err = s.withQueue(ctx, printer.ID, func(ctx context.Context, _ *ent.Device) error {
				return s.reviewAt(ctx, f, printer, o.ID)
			})
		}
	}
	return err
}

func (s *Service) reviewAt(ctx context.Context, f fleet, printer *ent.Device, orderID int) error {
	o, err := s.loadOrder(ctx, orderID)
	if err != nil || o.State.IsFinal() {
		return err
	}
	seen := asSeenBy(printer.Edges.Departments, o, f.share(printer, o))
	if len(seen.Items) == 0 {
		return s.withdraw(ctx, printer, o, "Die Positionen wurden vor dem Druck entfernt.")
	}

	// A copy does not count: nobody reads one for news.
	last, err := s.slips(printer.ID, o.ID).Where(devicedelivery.KindNEQ(devicedelivery.KindReprint)).First(ctx)
	switch {
	case ent.MaskNotFound(err) != nil:
		return err
	case last == nil || last.Kind == devicedelivery.KindCancellation:
		if isDue(printer, o) {
			return s.add(ctx, printer, devicedelivery.KindTicket, o)
		}
	case last.Handovers > 0 && seen.Outdates(last.Digest, isForKitchen(printer)):
		return s.add(ctx, printer, devicedelivery.KindChange, o)
	}
	return nil
}

// Printer is a printer that staff can choose.
type Printer struct {
	ID   int
	Name string
}

// PrintersFor lists the printers that have something to print of an order that the viewer may see.
func (s *Service) PrintersFor(ctx context.Context, orderID int) ([]*Printer, error) {
	_, printers, err := s.concerned(ctx, orderID)
	choices := make([]*Printer, len(printers))
	for i, printer := range printers {
		choices[i] = &Printer{ID: printer.ID, Name: nameOf(printer)}
	}
	return choices, err
}

func (s *Service) concerned(ctx context.Context, orderID int) (*ent.Order, []*ent.Device, error) {
	o, err := s.loadOrder(ctx, orderID)
	if err != nil {
		return nil, nil, err
	}
	f, err := s.fleetOf(viewer.Unrestricted(ctx), o.BranchID)
	hasNothing := func(printer *ent.Device) bool { return !f.hasShare(printer, o) }
	return o, slices.DeleteFunc(slices.Clone(f.printers), hasNothing), err
}

// Print queues an order that the viewer may see on one printer, or on all that it concerns.
func (s *Service) Print(ctx context.Context, orderID int, printerID *int) (*ent.Order, error) {
	o, printers, err := s.concerned(ctx, orderID)
	if printerID != nil {
		printers = slices.DeleteFunc(printers, func(printer *ent.Device) bool { return printer.ID != *printerID })
	}
	switch {
	case err != nil:
		return nil, err
	case o.State == orders.AwaitingPayment:
		return nil, notPrinted("Die Online-Zahlung ist noch offen.")
	case len(printers) == 0:
		return nil, notPrinted("Für diese Bestellung ist kein Drucker eingerichtet.")
	}
	for _, printer := range printers {
		err := s.withQueue(ctx, printer.ID, func(ctx context.Context, printer *ent.Device) error {
			return s.addOnRequest(ctx, printer, o)
		})
		if err != nil {
			return nil, err
		}
	}
	return o, nil
}

func (s *Service) addOnRequest(ctx context.Context, printer *ent.Device, o *ent.Order) error {
	last, err := s.slips(printer.ID, o.ID).First(ctx)
	switch {
	case ent.IsNotFound(err):
		return s.add(ctx, printer, devicedelivery.KindTicket, o)
	case err != nil:
		return err
	case last.State == devicedelivery.StatePending && printer.LastError != "":
		return nil // Asking a dead printer five times should not yield five copies later.
	}
	return s.add(ctx, printer, devicedelivery.KindReprint, o)
}
