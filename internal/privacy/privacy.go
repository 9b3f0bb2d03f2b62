// Package privacy answers a person's request for their data or its erasure, and applies the shop's
// retention periods.
package privacy

import (
	"context"
	"sync/atomic"
	"time"

	"theke/domain/viewer"
	"theke/ent/logentry"
	"theke/internal/catalog"
	"theke/internal/clock"
	"theke/internal/database"
	"theke/internal/inbox"
	"theke/internal/jobs"
	"theke/internal/media"
	"theke/internal/ordering"
	"theke/internal/records"
)

// RetentionJob names the periodic job that applies the retention periods and finishes erasures.
const RetentionJob = "retention"

// Stores are the services that hold personal data.
type Stores struct {
	Ordering *ordering.Service
	Inbox    *inbox.Service
	Media    *media.Library
}

// Service finds, exports and erases personal data.
type Service struct {
	db      *database.DB
	clock   clock.Clock
	catalog *catalog.Store
	jobs    *jobs.Runner
	stores  Stores

	// round is that of the next purge to begin.
	round atomic.Int64
}

// New makes the service. From then on, orders and requests written through db can be found by person.
func New(db *database.DB, clock clock.Clock, catalog *catalog.Store, runner *jobs.Runner, stores Stores) *Service {
	s := &Service{db: db, clock: clock, catalog: catalog, jobs: runner, stores: stores}
	db.Order.Use(keepOrderKeys)
	db.FormRequest.Use(keepRequestKeys)
	s.installPurge()
	runner.Every(5*time.Minute, RetentionJob, s.applyRetention)
	return s
}

// Authorize admits an administrator. A request spans several areas, so a token with scopes will not do.
func Authorize(ctx context.Context) error {
	if caller := viewer.From(ctx); !caller.Has(viewer.Admin) || caller.Limits.IsScoped() {
		return caller.Refusal()
	}
	return nil
}

// log notes that a request was answered, and never whose it was.
func (s *Service) log(ctx context.Context, kind logentry.Type, message string) error {
	return records.Log(ctx, s.db, s.db.LogEntry.Create().SetType(kind).SetEntity("PersonalData").SetMessage(message))
}
