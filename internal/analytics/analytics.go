// Package analytics counts what consenting visitors do. Events wait in memory and are written in
// batches, so that they never delay an order; under overload or in a crash some are lost.
package analytics

import (
	"context"
	"crypto/hmac"
	"crypto/rand"
	"crypto/sha256"
	"encoding/hex"
	"log/slog"
	"time"

	"theke/domain/civil"
	"theke/domain/viewer"
	"theke/ent"
	"theke/ent/settings"
	"theke/internal/catalog"
	"theke/internal/clock"
	"theke/internal/database"
	"theke/internal/records"
)

const (
	queueSize     = 2000
	batchSize     = 200
	flushInterval = time.Second
)

// Collector takes events and stores them while Run runs.
type Collector struct {
	db      *database.DB
	clock   clock.Clock
	catalog *catalog.Store
	queue   chan *ent.AnalyticsEventCreate
}

// NewCollector makes a Collector with an empty queue.
func NewCollector(db *database.DB, clock clock.Clock, catalog *catalog.Store) *Collector {
	return &Collector{db: db, clock: clock, catalog: catalog, queue: make(chan *ent.AnalyticsEventCreate, queueSize)}
}

// Add queues an event. The client is whatever tells visitors apart, and is not stored.
func (c *Collector) Add(ctx context.Context, event Event, client string) error {
	data, err := event.checkedData()
	if err != nil {
		return err
	}
	snapshot, err := c.catalog.Snapshot(ctx)
	if err != nil {
		return err
	}
	row, now, zone := c.db.AnalyticsEvent.Create(), c.clock.Now(), snapshot.Zone()
	if branch := snapshot.Branch(event.branch()); branch != nil {
		row.SetBranchID(branch.ID)
		zone = branch.Zone()
	}
	day := civil.DateOf(now, zone)
	visitor, err := c.visitor(ctx, snapshot, day, client)
	if err != nil {
		return err
	}

	row.SetCreatedAt(now).
		SetDay(day).
		SetHourOfWeek(civil.HourOfWeek(now, zone)).
		SetType(event.Type).
		SetAction(event.Action).
		SetCategory(event.Category).
		SetPath(event.path()).
		SetVisitor(visitor).
		SetData(data)
	select {
	case c.queue <- row:
	default:
	}
	return nil
}

// visitor is the same for one client on one day. Its salt is replaced the day after, so that nobody
// can later find an address by trying them all.
func (c *Collector) visitor(ctx context.Context, snapshot *catalog.Snapshot, day civil.Date, client string) (string, error) {
	// A salt begins with the day it was made.
	salt, today := snapshot.Settings.VisitorSalt, string(civil.DateOf(c.clock.Now(), snapshot.Zone()))
	if salt < today {
		var err error
		if salt, err = c.replaceSalt(ctx, salt, today+rand.Text()); err != nil {
			return "", err
		}
	}
	mac := hmac.New(sha256.New, []byte(salt))
	mac.Write([]byte(string(day) + client))
	return hex.EncodeToString(mac.Sum(nil)[:8]), nil
}

// replaceSalt returns another request's new salt where that came first.
func (c *Collector) replaceSalt(ctx context.Context, old, fresh string) (salt string, err error) {
	err = c.db.Write(records.Unlogged(viewer.Unrestricted(ctx)), func(ctx context.Context) error {
		if err := c.db.Settings.Update().Where(settings.VisitorSalt(old)).SetVisitorSalt(fresh).Exec(ctx); err != nil {
			return err
		}
		if salt, err = c.db.Settings.Query().Select(settings.FieldVisitorSalt).String(ctx); err != nil {
			return err
		}
		return c.catalog.Changed(ctx)
	})
	return salt, err
}

// Run stores the queue every second, and once more when the context ends.
func (c *Collector) Run(ctx context.Context) {
	ticker := time.NewTicker(flushInterval)
	defer ticker.Stop()
	for ctx.Err() == nil {
		select {
		case <-ticker.C:
		case <-ctx.Done():
		}
		c.flush(viewer.Unrestricted(context.WithoutCancel(ctx)))
	}
}

func (c *Collector) flush(ctx context.Context) {
	for len(c.queue) > 0 {
		batch := make([]*ent.AnalyticsEventCreate, min(len(c.queue), batchSize))
		for i := range batch {
			batch[i] = <-c.queue
		}
		if err := c.db.Write(ctx, c.db.AnalyticsEvent.CreateBulk(batch...).Exec); err != nil {
			slog.WarnContext(ctx, "dropped analytics events", "count", len(batch), "error", err)
		}
	}
}
