package printing

import (
	"context"
	"errors"
	"fmt"

	"theke/domain/fault"
	"theke/domain/viewer"
	"theke/ent"
	"theke/ent/device"
	"theke/ent/devicedelivery"
)

// sendJob takes one ticket to an ESC/POS printer.
type sendJob struct {
	DeliveryID int    `json:"deliveryId" river:"unique"`
	PrinterID  int    `json:"printerId"`
	Title      string `json:"title"`
	Printer    string `json:"printer"`
}

func (sendJob) Kind() string    { return "ticket.send" }
func (j sendJob) Label() string { return fmt.Sprintf("%s auf „%s“", j.Title, j.Printer) }

func (s *Service) send(ctx context.Context, job sendJob) error {
	d, err := s.queue(job.PrinterID).Where(devicedelivery.ID(job.DeliveryID)).WithDevice().Only(ctx)
	switch {
	case ent.IsNotFound(err):
		// Its order may have been deleted, which does not pass through the queue.
		return s.withQueue(ctx, job.PrinterID, func(context.Context, *ent.Device) error { return nil })
	case err != nil:
		return err
	case Polls(d.Edges.Device):
		return nil
	}

	printer := d.Edges.Device
	outcome, err := s.attempt(ctx, printer, d)
	if err == nil {
		// A server that is stopping must still note a ticket that is out.
		err = s.settle(context.WithoutCancel(ctx), printer, d.ID, outcome)
	}
	if err == nil && outcome.problem != "" {
		return fault.New(fault.Conflict, "%s", outcome.problem)
	}
	return err
}

func (s *Service) attempt(ctx context.Context, printer *ent.Device, d *ent.DeviceDelivery) (report, error) {
	c, before := s.connect(ctx, printer.Address)
	if c != nil {
		defer c.Close()
	}
	if err := errors.Join(ctx.Err(), s.noteStatus(ctx, printer, before)); err != nil || c == nil {
		return report{problem: before.problem}, err
	}
	slip, err := s.handOver(ctx, printer.ID, d.ID)
	if slip == nil || err != nil {
		return report{}, err
	}
	return s.print(context.WithoutCancel(ctx), c, paperOf(printer).ESCPOS(*slip), before), nil
}

func (s *Service) noteStatus(ctx context.Context, printer *ent.Device, current status) error {
	if !current.isReached {
		return nil
	}
	return s.noteContact(ctx, printer, current.isPaperLow)
}

// probeJob asks an ESC/POS printer, for which no ticket waits, how it is.
type probeJob struct {
	PrinterID int `json:"printerId"`
}

func (probeJob) Kind() string  { return "printer.probe" }
func (probeJob) Label() string { return "Druckerprüfung" }

func (s *Service) probe(ctx context.Context, job probeJob) error {
	printer, err := s.printers().Where(device.ID(job.PrinterID), device.ProtocolEQ(device.ProtocolEscpos)).Only(ctx)
	if err != nil {
		return ent.MaskNotFound(err)
	}
	askedAt := s.clock.Now()
	current := s.statusAt(ctx, printer.Address)
	return s.withQueue(ctx, printer.ID, func(ctx context.Context, latest *ent.Device) error {
		// A ticket that came in between knows better, and may be why the printer took no second connection.
		isOvertaken, err := s.db.DeviceDelivery.Query().
			Where(devicedelivery.DeviceID(printer.ID), devicedelivery.Or(isPending, devicedelivery.DeliveredAtGT(askedAt))).
			Exist(ctx)
		if err != nil || isOvertaken || latest.Address != printer.Address {
			return err
		}
		return errors.Join(s.noteStatus(ctx, latest, current), s.setProblem(ctx, latest, current.problem))
	})
}

func testFailed(reason string) error {
	return fault.New(fault.Conflict, "%s %s", "Test nicht erfolgreich.", reason)
}

// Test prints a test slip on a printer that the viewer may see. An ESC/POS printer gets it at once,
// past its queue. For a polling printer the delivery is still pending.
func (s *Service) Test(ctx context.Context, printerID int) (*ent.DeviceDelivery, error) {
	printer, err := s.db.Device.Query().Where(device.ID(printerID)).WithBranch().Only(ctx)
	switch {
	case err != nil:
		return nil, err
	case printer.Type != device.TypePrint:
		return nil, testFailed("Dieses Gerät ist kein Drucker.")
	case !Polls(printer):
		return s.testNow(viewer.Unrestricted(context.WithoutCancel(ctx)), printer)
	case !printer.IsEnabled:
		return nil, testFailed("Der Drucker ist deaktiviert.")
	case printer.SecretHash == nil:
		return nil, testFailed("Erzeugen Sie zuerst die Abrufadresse und tragen Sie sie im Drucker ein.")
	}

	var waiting *ent.DeviceDelivery
	err = s.withQueue(ctx, printer.ID, func(ctx context.Context, printer *ent.Device) (err error) {
		waiting, err = s.queue(printer.ID).Where(devicedelivery.KindEQ(devicedelivery.KindTest)).First(ctx)
		if ent.IsNotFound(err) {
			waiting, err = s.newTest(printer).Save(ctx)
		}
		return err
	})
	return waiting, err
}

func (s *Service) newTest(printer *ent.Device) *ent.DeviceDeliveryCreate {
	return s.db.DeviceDelivery.Create().SetDeviceID(printer.ID).SetKind(devicedelivery.KindTest)
}

func (s *Service) testNow(ctx context.Context, printer *ent.Device) (logged *ent.DeviceDelivery, err error) {
	c, before := s.connect(ctx, printer.Address)
	problem := before.problem
	if c != nil {
		problem = s.print(ctx, c, paperOf(printer).ESCPOS(s.trial(printer)), before).problem
	}

	entry := s.newTest(printer).SetAttempts(1).SetState(devicedelivery.StateFailed).SetError(problem)
	if problem == "" {
		entry.SetState(devicedelivery.StateDelivered).SetDeliveredAt(s.clock.Now())
	}
	err = s.withQueue(ctx, printer.ID, func(ctx context.Context, current *ent.Device) (err error) {
		if logged, err = entry.Save(ctx); err != nil {
			return err
		}
		return errors.Join(s.noteStatus(ctx, current, before), s.setProblem(ctx, current, problem))
	})
	if err == nil && problem != "" {
		return nil, testFailed(problem)
	}
	return logged, err
}
