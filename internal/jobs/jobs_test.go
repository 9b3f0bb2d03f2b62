package jobs_test

import (
	"context"
	"errors"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
	"golang.org/x/sync/errgroup"

	"theke/domain/fault"
	"theke/domain/viewer"
	"theke/internal/clock"
	"theke/internal/database"
	"theke/internal/database/scratch"
	"theke/internal/jobs"
	"theke/internal/records"
)

const patience = 30 * time.Second

type ticket struct{ Number int }

func (ticket) Kind() string  { return "ticket" }
func (ticket) Label() string { return "Bon" }

type letter struct{}

func (letter) Kind() string  { return "letter" }
func (letter) Label() string { return "Brief" }

func onBothDatabases(t *testing.T, test func(*testing.T, *database.DB)) {
	t.Parallel()
	for _, kind := range scratch.Kinds {
		t.Run(string(kind), func(t *testing.T) {
			if !kind.Available() {
				t.Skip("no PostgreSQL server; run through scripts/with-postgres")
			}
			t.Parallel()
			options, discard, err := scratch.New(t.Context(), kind)
			require.NoError(t, err)
			t.Cleanup(discard)
			db, err := database.Open(t.Context(), options)
			require.NoError(t, err)
			t.Cleanup(func() { _ = db.Close() })
			records.Install(db, clock.System, func(context.Context) error { return nil })
			test(t, db)
		})
	}
}

func open(t *testing.T, db *database.DB, options jobs.Options) *jobs.Runner {
	runner, err := jobs.Open(t.Context(), db, options)
	require.NoError(t, err)
	t.Cleanup(runner.Close)
	return runner
}

func run(t *testing.T, runner *jobs.Runner) {
	var running sync.WaitGroup
	running.Go(func() { runner.Run(t.Context()) })
	t.Cleanup(running.Wait)
}

func settle(t *testing.T, runner *jobs.Runner) {
	ctx, cancel := context.WithTimeout(t.Context(), patience)
	defer cancel()
	require.NoError(t, runner.Settle(ctx))
}

func TestAJobBelongsToItsTransaction(t *testing.T) {
	onBothDatabases(t, func(t *testing.T, db *database.DB) {
		var printed atomic.Int64
		work := func(_ context.Context, job ticket) error {
			printed.Add(int64(job.Number))
			return nil
		}
		command, server := open(t, db, jobs.Options{}), open(t, db, jobs.Options{})
		jobs.Register(command, jobs.Policy{}, work)
		jobs.Register(server, jobs.Policy{}, work)

		require.Error(t, db.Write(t.Context(), func(ctx context.Context) error {
			require.NoError(t, command.Enqueue(ctx, ticket{100}))
			return errors.New("rolled back")
		}))
		require.NoError(t, command.Enqueue(t.Context(), ticket{1}, jobs.Unique))
		require.NoError(t, command.Enqueue(t.Context(), ticket{1}, jobs.Unique))
		require.NoError(t, command.Enqueue(t.Context(), ticket{10}, jobs.After(time.Hour)))
		require.Zero(t, printed.Load(), "only a running server works jobs")

		run(t, server)
		settle(t, server)
		require.EqualValues(t, 1, printed.Load())
		require.NoError(t, server.Hurry(t.Context()))
		settle(t, server)
		require.EqualValues(t, 11, printed.Load())
	})
}

func TestProcessesThatStartTogetherMigrateOnce(t *testing.T) {
	onBothDatabases(t, func(t *testing.T, db *database.DB) {
		var starting errgroup.Group
		for range 3 {
			starting.Go(func() error {
				runner, err := jobs.Open(t.Context(), db, jobs.Options{})
				if err == nil {
					runner.Close()
				}
				return err
			})
		}
		require.NoError(t, starting.Wait())
	})
}

func TestTheLastFailureIsLoggedWithoutInternals(t *testing.T) {
	onBothDatabases(t, func(t *testing.T, db *database.DB) {
		runner := open(t, db, jobs.Options{IsManual: true})
		jobs.Register(runner, jobs.Policy{Attempts: 2}, func(context.Context, ticket) error { panic("key=hunter2") })
		jobs.Register(runner, jobs.Policy{}, func(context.Context, letter) error {
			return jobs.Permanent(fault.Invalidf("Unbekannt verzogen."))
		})
		run(t, runner)
		logged := func() []string {
			return db.LogEntry.Query().Select("message").StringsX(viewer.Unrestricted(t.Context()))
		}

		require.NoError(t, runner.Enqueue(t.Context(), ticket{}))
		require.NoError(t, runner.Enqueue(t.Context(), letter{}))
		settle(t, runner)
		require.Equal(t, []string{"Brief fehlgeschlagen: Unbekannt verzogen."}, logged())
		failed, err := runner.Failed(t.Context(), 10)
		require.NoError(t, err)
		require.Len(t, failed, 2)
		require.Equal(t, "Unbekannt verzogen.", failed[0].Reason)
		require.Nil(t, failed[0].NextAttemptAt)
		require.NotNil(t, failed[1].NextAttemptAt)
		require.NotContains(t, failed[1].Reason, "hunter2")

		require.NoError(t, runner.Hurry(t.Context()))
		settle(t, runner)
		require.Len(t, logged(), 2)
		require.Contains(t, logged()[1], "Bon fehlgeschlagen: Ein interner Fehler")
	})
}

func TestAStuckQueueHoldsUpNeitherRetriesNorPeriodicJobs(t *testing.T) {
	onBothDatabases(t, func(t *testing.T, db *database.DB) {
		runner := open(t, db, jobs.Options{})
		var isPrinted, isSwept atomic.Bool
		jobs.Register(runner, jobs.Policy{Queue: jobs.Mail}, func(context.Context, letter) error {
			<-t.Context().Done()
			return nil
		})
		quickly := jobs.Policy{Queue: jobs.Print, FirstDelay: 100 * time.Millisecond}
		jobs.Register(runner, quickly, func(ctx context.Context, _ ticket) error {
			if jobs.AttemptOf(ctx).Number == 1 {
				return fault.Invalidf("Kein Papier.")
			}
			isPrinted.Store(true)
			return nil
		})
		runner.Every(time.Hour, "sweep", func(context.Context) error {
			isSwept.Store(true)
			return nil
		})
		run(t, runner)

		for range 20 {
			require.NoError(t, runner.Enqueue(t.Context(), letter{}))
		}
		require.NoError(t, runner.Enqueue(t.Context(), ticket{}))
		require.Eventually(t, func() bool { return isPrinted.Load() && isSwept.Load() }, patience, 10*time.Millisecond)
	})
}
