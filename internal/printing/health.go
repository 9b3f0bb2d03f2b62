package printing

import (
	"context"
	"errors"
	"time"

	"theke/domain/viewer"
	"theke/ent"
	"theke/ent/device"
	"theke/ent/devicedelivery"
	"theke/internal/jobs"
	"theke/internal/live"
)

// Topic carries the id of a branch whose list of failing printers has changed.
const Topic live.Topic = "printers"

const (
	// Printers poll every few seconds, and at worst once a minute.
	silenceLimit = 2 * time.Minute
	// An idle ESC/POS printer is asked this often, so that its failure shows before a ticket needs it.
	probeInterval = time.Minute
	// Noting every poll would turn each into a write.
	lastSeenPrecision = 20 * time.Second
	// A ticket for a pre-order should outlast a closed weekend.
	waitingLimit = 7 * 24 * time.Hour
)

// What can be wrong with a printer.
const (
	problemSilent      = "Der Drucker meldet sich nicht. Ist er eingeschaltet und mit dem Internet verbunden?"
	problemUnreachable = "Der Drucker ist nicht erreichbar. Ist er eingeschaltet und mit dem Netzwerk verbunden?"
	problemInterrupted = "Die Verbindung zum Drucker ist während des Druckens abgebrochen."
	problemNoPaper     = "Der Drucker hat kein Papier."
	problemCoverOpen   = "Die Abdeckung des Druckers ist offen."
	problemOffline     = "Der Drucker ist nicht bereit. Ist die Abdeckung geschlossen?"
)

// Trouble is a printer that is failing.
type Trouble struct {
	DeviceID int
	BranchID int
	Name     string
	Reason   string
	Since    time.Time
	Waiting  int
}

// Troubles lists the failing printers of the viewer's branches, or of one of them.
func (s *Service) Troubles(ctx context.Context, branchID *int) ([]*Trouble, error) {
	who, ctx := viewer.From(ctx), viewer.Unrestricted(ctx)
	failing, err := s.printers().Matching(&ent.DeviceFilter{BranchID: branchID}).
		Where(device.FailingSinceNotNil()).All(ctx)
	if err != nil {
		return nil, err
	}
	troubles := []*Trouble{}
	for _, printer := range failing {
		if !who.Reaches(printer.BranchID) {
			continue
		}
		waiting, err := s.queue(printer.ID).Count(ctx)
		if err != nil {
			return nil, err
		}
		troubles = append(troubles, &Trouble{
			DeviceID: printer.ID, BranchID: printer.BranchID, Name: nameOf(printer),
			Reason: printer.LastError, Since: *printer.FailingSince, Waiting: waiting,
		})
	}
	return troubles, nil
}

// setProblem stores why a printer fails, or that it works, and tells the boards of a change.
func (s *Service) setProblem(ctx context.Context, printer *ent.Device, problem string) error {
	if printer.LastError == problem {
		return nil
	}
	update := s.db.Device.Update().Where(device.ID(printer.ID)).SetLastError(problem)
	if problem == "" {
		update.ClearFailingSince()
	} else if printer.FailingSince == nil {
		update.SetFailingSince(s.clock.Now())
	}
	return s.db.Write(viewer.Unrestricted(ctx), func(ctx context.Context) error {
		if err := update.Exec(ctx); err != nil {
			return err
		}
		s.hub.Publish(ctx, Topic, printer.BranchID)
		return nil
	})
}

func (s *Service) announceIfFailing(ctx context.Context, printer *ent.Device) error {
	if printer.LastError == "" {
		return nil
	}
	s.hub.Publish(ctx, Topic, printer.BranchID)
	return nil
}

// noteContact stores that a printer has answered or asked.
func (s *Service) noteContact(ctx context.Context, printer *ent.Device, isPaperLow bool) error {
	now := s.clock.Now()
	if printer.LastSeenAt != nil && now.Sub(*printer.LastSeenAt) < lastSeenPrecision && printer.IsPaperLow == isPaperLow {
		return nil
	}
	update := s.db.Device.Update().Where(device.ID(printer.ID)).SetLastSeenAt(now).SetIsPaperLow(isPaperLow)
	return s.db.Write(viewer.Unrestricted(ctx), update.Exec)
}

// watch notices what no event announces: silence, failure and recovery without a ticket, and stale
// tickets.
func (s *Service) watch(ctx context.Context) error {
	printers, err := s.printers().All(ctx)
	for _, printer := range printers {
		err = errors.Join(err, s.withQueue(ctx, printer.ID, s.inspect))
	}
	return err
}

func (s *Service) inspect(ctx context.Context, printer *ent.Device) error {
	now := s.clock.Now()
	err := s.drop(ctx, printer, "Der Drucker war eine Woche lang nicht bereit.",
		devicedelivery.CreatedAtLT(now.Add(-waitingLimit)))
	if err != nil {
		return err
	}
	next, err := s.next(ctx, printer.ID)
	switch {
	case err != nil:
		return err
	case Polls(printer) && isSilent(printer, next, now):
		return s.setProblem(ctx, printer, problemSilent)
	case !Polls(printer) && next == nil && needsProbe(printer, now):
		return s.jobs.Enqueue(ctx, probeJob{PrinterID: printer.ID}, jobs.Unique)
	}
	return nil
}

// needsProbe spares a printer that has never been reached at its address.
func needsProbe(printer *ent.Device, now time.Time) bool {
	return printer.LastError != "" || (printer.LastSeenAt != nil && now.Sub(*printer.LastSeenAt) >= probeInterval)
}

// isSilent spares a printer that has never polled, until a ticket has waited for it.
func isSilent(printer *ent.Device, next *ent.DeviceDelivery, now time.Time) bool {
	if printer.LastSeenAt != nil {
		return now.Sub(*printer.LastSeenAt) > silenceLimit
	}
	return next != nil && now.Sub(next.CreatedAt) > silenceLimit
}
