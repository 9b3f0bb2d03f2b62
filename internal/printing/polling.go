package printing

import (
	"context"
	"errors"
	"log/slog"
	"net/http"
	"strconv"
	"time"

	"theke/domain/viewer"
	"theke/ent"
	"theke/ent/device"
	"theke/internal/auth"
)

const (
	// A polling printer that has had a ticket for this long without an answer has lost it.
	answerLimit = time.Minute
	pollLimit   = 64 << 10
)

var errUnreadable = errors.New("the printer's request cannot be read")

// ServePoll answers the printer whose address holds this secret, in that printer's protocol.
func (s *Service) ServePoll(w http.ResponseWriter, r *http.Request, secret string) {
	w.Header().Set("Cache-Control", "no-store")
	r = r.WithContext(viewer.Unrestricted(r.Context()))
	r.Body = http.MaxBytesReader(w, r.Body, pollLimit)

	printer, err := s.db.Device.Query().Where(device.SecretHash(auth.Hash(secret))).Only(r.Context())
	switch {
	case ent.IsNotFound(err):
		http.Error(w, "Diese Abrufadresse ist ungültig oder wurde ersetzt.", http.StatusForbidden)
		return
	case err != nil:
	case printer.Protocol == device.ProtocolCloudprnt:
		err = s.serveCloudPRNT(w, r, printer)
	default:
		err = s.serveDirectPrint(w, r, printer)
	}

	if errors.Is(err, errUnreadable) {
		http.Error(w, "Die Anfrage passt nicht zum Protokoll dieses Druckers.", http.StatusBadRequest)
	} else if err != nil && r.Context().Err() == nil {
		slog.ErrorContext(r.Context(), "could not answer a printer", "error", err)
		w.WriteHeader(http.StatusInternalServerError)
	}
}

// tokenOf names a ticket towards a printer.
func tokenOf(d *ent.DeviceDelivery) string { return strconv.Itoa(d.ID) }

// isOut reports whether a printer has a ticket and may still be printing it.
func (s *Service) isOut(d *ent.DeviceDelivery) bool {
	return d.HandedOverAt != nil && s.clock.Now().Sub(*d.HandedOverAt) < answerLimit
}

// nextToFetch is the oldest ticket, once one that the printer has lost is accounted for.
func (s *Service) nextToFetch(ctx context.Context, printer *ent.Device) (*ent.DeviceDelivery, error) {
	next, err := s.next(ctx, printer.ID)
	if next == nil || next.HandedOverAt == nil || s.isOut(next) {
		return next, err
	}
	lost := report{problem: "Der Drucker hat den Bon abgeholt, den Druck aber nicht bestätigt."}
	if err := s.settle(ctx, printer, next.ID, lost); err != nil {
		return nil, err
	}
	return s.next(ctx, printer.ID)
}

// answer takes a printer's word on the ticket that it was given. Answers may repeat, and old firmware
// names no ticket, so one counts only while the oldest ticket is unanswered. A late success that
// names its ticket counts as well.
func (s *Service) answer(ctx context.Context, printer *ent.Device, token string, outcome report) error {
	next, err := s.next(ctx, printer.ID)
	if next == nil || (token != "" && token != tokenOf(next)) {
		return err
	}
	isLateSuccess := token != "" && next.Handovers > 0 && outcome.problem == ""
	if next.HandedOverAt == nil && !isLateSuccess {
		return nil
	}
	return s.settle(ctx, printer, next.ID, outcome)
}
