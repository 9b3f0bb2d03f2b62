package catalog

import (
	"context"
	"fmt"
	"time"

	"theke/internal/clock"
	"theke/internal/live"
)

// Lag is how long another node may take to notice a change.
const Lag = recheckAfter + 100*time.Millisecond

// expireAt notes, while the snapshot is built, an instant at which something in it ends by itself.
// Answers are cached by the minute, so the end shows in them from the next full one.
func (s *Snapshot) expireAt(end time.Time) {
	s.expiries = append(s.expiries, end.Add(time.Minute-time.Nanosecond).Truncate(time.Minute))
}

// VersionAt names what the storefront shows. It moves with every change, and whenever something ends by itself.
func (s *Snapshot) VersionAt(now time.Time) string {
	expired := 0
	for _, expiry := range s.expiries {
		if !expiry.After(now) {
			expired++
		}
	}
	return fmt.Sprintf("%d.%d", s.Version, expired)
}

// nextExpiry is nil, and so never fires, if nothing is left to end.
func (s *Snapshot) nextExpiry(now time.Time) <-chan time.Time {
	var wait time.Duration
	for _, expiry := range s.expiries {
		if left := expiry.Sub(now); left > 0 && (wait == 0 || left < wait) {
			wait = left
		}
	}
	if wait == 0 {
		return nil
	}
	return time.After(wait)
}

// Watch sends the current version, and then each new one once every node answers with it. Changes
// in quick succession arrive as one. The channel closes when the context ends.
func (s *Store) Watch(ctx context.Context, clock clock.Clock) (<-chan string, error) {
	// Loading after subscribing leaves no moment in which a change could be missed.
	changes := s.hub.Watch(ctx, live.Catalog)
	snapshot, err := s.Snapshot(ctx)
	if err != nil {
		return nil, err
	}
	versions := make(chan string)
	go func() {
		defer close(versions)
		for sent := ""; ; {
			now := clock.Now()
			if version := snapshot.VersionAt(now); version != sent {
				select {
				case versions <- version:
					sent = version
				case <-ctx.Done():
					return
				}
			}
			if snapshot = s.next(ctx, changes, snapshot.nextExpiry(now)); snapshot == nil {
				return
			}
		}
	}()
	return versions, nil
}

// next waits for a change or an expiry, and returns the snapshot after it, or nil if the context ends.
func (s *Store) next(ctx context.Context, changes <-chan int, expiry <-chan time.Time) *Snapshot {
	select {
	case <-changes:
	case <-expiry:
	}
	select {
	case <-time.After(Lag):
	case <-ctx.Done():
		return nil
	}
	// Once a snapshot has loaded, the store falls back to it instead of failing.
	snapshot, _ := s.Snapshot(ctx)
	return snapshot
}
