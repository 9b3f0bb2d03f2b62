// Package catalog keeps everything the storefront shows in memory, as an immutable snapshot.
//
// A transaction that changes any of it raises a counter in the database. The writing node rebuilds
// its snapshot on the next read; other nodes and processes notice the counter within a second.
package catalog

import (
	"context"
	"log/slog"
	"sync"
	"sync/atomic"
	"time"

	"theke/domain/viewer"
	"theke/internal/database"
	"theke/internal/live"
)

const (
	recheckAfter   = 500 * time.Millisecond
	recheckTimeout = 30 * time.Second
	versionID      = 1
)

// Store hands out the current snapshot.
type Store struct {
	// SimulatesPayments offers online methods that have no credentials. It is set before the first read.
	SimulatesPayments bool

	db  *database.DB
	hub *live.Hub

	refreshing sync.Mutex
	current    atomic.Pointer[checkedSnapshot]
	// commits counts this node's changes, which must show without waiting for the next check.
	commits atomic.Int64
}

type checkedSnapshot struct {
	snapshot *Snapshot
	commits  int64
	at       time.Time
}

// NewStore makes a store, which loads nothing until it is first asked.
func NewStore(db *database.DB, hub *live.Hub) *Store { return &Store{db: db, hub: hub} }

// Changed marks the context's transaction as one that changes the storefront.
func (s *Store) Changed(ctx context.Context) error {
	return database.Once(ctx, s, func() error {
		database.AfterCommit(ctx, func() { s.commits.Add(1) })
		if err := s.db.CatalogVersion.UpdateOneID(versionID).AddVersion(1).Exec(viewer.Unrestricted(ctx)); err != nil {
			return err
		}
		s.hub.Publish(ctx, live.Catalog, 0)
		return nil
	})
}

// Snapshot returns the current snapshot. It never reads in the context's transaction.
func (s *Store) Snapshot(ctx context.Context) (*Snapshot, error) {
	if snapshot := s.fresh(); snapshot != nil {
		return snapshot, nil
	}
	s.refreshing.Lock()
	defer s.refreshing.Unlock()
	if snapshot := s.fresh(); snapshot != nil {
		return snapshot, nil
	}

	checked := &checkedSnapshot{commits: s.commits.Load()}
	previous := s.current.Load()
	var err error
	if checked.snapshot, err = s.refresh(previous); err != nil { //nolint:contextcheck // shared by all callers
		if previous == nil {
			return nil, err
		}
		// Customers can go on browsing while the database is away.
		slog.ErrorContext(ctx, "serving an outdated catalogue", "error", err)
		checked.snapshot = previous.snapshot
	}
	checked.at = time.Now()
	s.current.Store(checked)
	return checked.snapshot, nil
}

func (s *Store) fresh() *Snapshot {
	checked := s.current.Load()
	if checked == nil || checked.commits != s.commits.Load() || time.Since(checked.at) > recheckAfter {
		return nil
	}
	return checked.snapshot
}

func (s *Store) refresh(previous *checkedSnapshot) (*Snapshot, error) {
	ctx, cancel := context.WithTimeout(viewer.Unrestricted(context.Background()), recheckTimeout)
	defer cancel()

	// The version is read first, so a change during loading makes the next check load again.
	row, err := s.db.CatalogVersion.Get(ctx, versionID)
	if err != nil {
		return nil, err
	}
	if previous != nil && previous.snapshot.Version == row.Version {
		return previous.snapshot, nil
	}
	stored, err := load(ctx, s.db)
	if err != nil {
		return nil, err
	}
	return newSnapshot(row.Version, stored, s.SimulatesPayments), nil
}
