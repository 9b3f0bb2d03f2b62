package signage

import (
	"context"
	"log/slog"
	"time"

	"theke/domain/content"
	"theke/domain/fault"
	"theke/domain/viewer"
	"theke/ent"
	"theke/ent/signagedevice"
	"theke/ent/signagepairing"
	"theke/internal/auth"
)

// A TV asks every minute, and after every change. Not each time is worth a write.
const seenPrecision = 30 * time.Second

// Screen is what a TV is to show: a code, or its program.
type Screen struct {
	ServerTime  time.Time
	PairingCode *string
	Orientation signagedevice.Orientation
	Program     *Program
}

// Screen answers the TV with this token. An unknown, expired or revoked one is fault.ErrNotFound.
func (s *Service) Screen(ctx context.Context, token string) (*Screen, error) {
	ctx = viewer.Unrestricted(ctx)
	waiting, device, err := s.identify(ctx, token)
	if err != nil {
		return nil, err
	}
	screen := &Screen{ServerTime: s.clock.Now(), Orientation: signagedevice.OrientationLandscape}
	if waiting != nil {
		screen.PairingCode = &waiting.Code
		return screen, nil
	}

	s.noteSeen(ctx, device)
	var entries []content.PlaylistEntry
	if stream := device.Edges.Stream; stream != nil {
		entries = stream.Entries
	}
	preview, err := s.PreviewStream(ctx, device.BranchID, entries)
	if err != nil {
		return nil, err
	}
	screen.Orientation, screen.Program = device.Orientation, preview.Program
	return screen, nil
}

// identify looks among the waiting first. The other way round, a TV that is being paired at this
// moment would be found in neither place.
func (s *Service) identify(ctx context.Context, token string) (*ent.SignagePairing, *ent.SignageDevice, error) {
	hash := auth.Hash(token)
	waiting, err := s.db.SignagePairing.Query().
		Where(signagepairing.SecretHash(hash), signagepairing.ExpiresAtGT(s.clock.Now())).Only(ctx)
	if !ent.IsNotFound(err) {
		return waiting, nil, err
	}
	device, err := s.db.SignageDevice.Query().Where(signagedevice.SecretHash(hash)).WithStream().Only(ctx)
	if ent.IsNotFound(err) {
		return nil, nil, fault.ErrNotFound
	}
	return nil, device, err
}

func (s *Service) requireKnown(ctx context.Context, token string) error {
	_, _, err := s.identify(viewer.Unrestricted(ctx), token)
	return err
}

// noteSeen only logs a failure, which must not keep a TV from playing.
func (s *Service) noteSeen(ctx context.Context, device *ent.SignageDevice) {
	now := s.clock.Now()
	if device.LastSeenAt != nil && now.Sub(*device.LastSeenAt) < seenPrecision {
		return
	}
	err := s.db.Write(ctx, s.db.SignageDevice.Update().Where(signagedevice.ID(device.ID)).SetLastSeenAt(now).Exec)
	if err != nil && ctx.Err() == nil {
		slog.ErrorContext(ctx, "noting that a TV was seen", "device", device.ID, "error", err)
	}
}
