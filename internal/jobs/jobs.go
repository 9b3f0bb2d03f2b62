// Package jobs runs side effects in the background, on River. A job is stored in the transaction
// that causes it, survives a restart and is retried, so its work must be safe to do twice.
package jobs

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"log/slog"
	"sync/atomic"
	"time"

	"github.com/jackc/pgx/v5/pgxpool"
	"github.com/riverqueue/river"
	"github.com/riverqueue/river/riverdriver"
	"github.com/riverqueue/river/riverdriver/riverdatabasesql"
	"github.com/riverqueue/river/riverdriver/riversqlite"
	"github.com/riverqueue/river/rivermigrate"

	"theke/internal/database"
)

// Queue is a lane with workers of its own, so that one slow partner holds up no other.
type Queue string

// The queues.
const (
	Default  Queue = river.QueueDefault
	Mail     Queue = "mail"
	Print    Queue = "print"
	Messages Queue = "messages"
	Payments Queue = "payments"
	Webhooks Queue = "webhooks"
	// Housekeeping works one job at a time.
	Housekeeping Queue = "housekeeping"
)

var workersPerQueue = map[Queue]int{
	Default: 4, Mail: 3, Print: 16, Messages: 4, Payments: 4, Webhooks: 8, Housekeeping: 1,
}

const (
	defaultTimeout = 30 * time.Second
	// A job that a killed process left running is started again after this long, or at the next start.
	rescueAfter = 40 * time.Second
	// New jobs are announced. Polling finds retries, and on SQLite what a command has stored.
	pollInterval = 2 * time.Second
	// How long running jobs get to finish when the server stops.
	stopGrace       = 3 * time.Second
	failedRetention = 30 * 24 * time.Hour
)

// Options changes how jobs are timed.
type Options struct {
	// IsManual is for tests: retries wait for Hurry, and periodic jobs for RunPeriodic.
	IsManual bool
}

// Runner stores jobs, and works them while Run lasts.
type Runner struct {
	db            *database.DB
	options       Options
	driver        riverdriver.Driver[*sql.Tx]
	listener      *pgxpool.Pool
	announcements announcements
	client        *river.Client[*sql.Tx]
	workers       *river.Workers
	kinds         map[string]kind
	periodic      map[string]periodicJob
	succeeded     atomic.Int64
	failed        atomic.Int64
}

// Open brings River's tables up to date. All kinds must be registered before Run.
func Open(ctx context.Context, db *database.DB, options Options) (_ *Runner, err error) {
	r := &Runner{
		db:       db,
		options:  options,
		workers:  river.NewWorkers(),
		kinds:    map[string]kind{},
		periodic: map[string]periodicJob{},
	}
	if db.IsPostgres() {
		if r.listener, err = pgxpool.New(ctx, db.PostgresURL()); err != nil {
			return nil, err
		}
		r.driver = riverdatabasesql.NewWithPgxListener(db.Writer(), r.listener)
	} else {
		r.announcements = make(announcements, 256)
		r.driver = &sqliteDriver{Driver: riversqlite.New(db.Writer()), announcements: r.announcements}
	}
	if err = db.Exclusively(ctx, "jobs", func() error { return r.migrate(ctx) }); err == nil {
		r.client, err = river.NewClient(r.driver, r.config())
	}
	if err != nil {
		r.Close()
		return nil, fmt.Errorf("preparing the job queue: %w", err)
	}
	river.AddWorker(r.workers, river.WorkFunc(r.workPeriodic))
	return r, nil
}

func (r *Runner) migrate(ctx context.Context) error {
	migrator, err := rivermigrate.New(r.driver, &rivermigrate.Config{Logger: riverLogger()})
	if err != nil {
		return err
	}
	// This fails for a version that is unknown here, which Migrate would pass over.
	existing, err := migrator.ExistingVersions(ctx)
	if err != nil {
		return fmt.Errorf("die Datenbank stammt womöglich von einer neueren Theke: %w", err)
	}
	if len(existing) < len(migrator.AllVersions()) {
		_, err = migrator.Migrate(ctx, rivermigrate.DirectionUp, nil)
	}
	return err
}

func (r *Runner) config() *river.Config {
	queues := map[string]river.QueueConfig{}
	for queue, workers := range workersPerQueue {
		queues[string(queue)] = river.QueueConfig{MaxWorkers: workers}
	}
	return &river.Config{
		CancelledJobRetentionPeriod: failedRetention,
		CompletedJobRetentionPeriod: time.Hour,
		DiscardedJobRetentionPeriod: failedRetention,
		FetchCooldown:               river.FetchCooldownMin,
		FetchPollInterval:           pollInterval,
		ID:                          r.db.Process(),
		JobTimeout:                  defaultTimeout,
		Logger:                      riverLogger(),
		Queues:                      queues,
		RescueStuckJobsAfter:        rescueAfter,
		SoftStopTimeout:             stopGrace,
		Workers:                     r.workers,
	}
}

// Run works jobs until the context ends, and returns once those under way have ended.
func (r *Runner) Run(ctx context.Context) {
	presence, err := r.adoptOrphans(ctx)
	if err != nil && ctx.Err() == nil {
		slog.WarnContext(ctx, "could not take over the jobs of killed processes", "error", err)
	}
	defer presence.Close()

	for ctx.Err() == nil {
		err := r.client.Start(ctx)
		if err == nil {
			<-r.client.Stopped()
			return
		}
		if !errors.Is(err, context.Canceled) && ctx.Err() == nil {
			slog.ErrorContext(ctx, "could not start working jobs", "error", err)
		}
		pause(ctx, pollInterval)
	}
}

// Close releases what Open took. The database stays open.
func (r *Runner) Close() {
	if r.listener != nil {
		r.listener.Close()
	}
}

func pause(ctx context.Context, duration time.Duration) {
	select {
	case <-ctx.Done():
	case <-time.After(duration):
	}
}

// warnings keeps River's running commentary, and its complaints about being stopped, out of the log.
type warnings struct{ slog.Handler }

func (w warnings) Enabled(ctx context.Context, level slog.Level) bool {
	return level >= slog.LevelWarn && ctx.Err() == nil && w.Handler.Enabled(ctx, level)
}

func riverLogger() *slog.Logger { return slog.New(warnings{slog.Default().Handler()}) }
