package jobs

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"runtime/debug"
	"time"

	"github.com/riverqueue/river"

	"theke/domain/fault"
	"theke/domain/text"
	"theke/domain/viewer"
	"theke/ent/logentry"
	"theke/internal/records"
)

type permanentError struct{ error }

func (e permanentError) Unwrap() error { return e.error }

// Permanent marks a failure that trying again would not cure.
func Permanent(err error) error { return permanentError{err} }

// IsPermanent reports whether a failure was marked with Permanent.
func IsPermanent(err error) bool {
	_, isPermanent := errors.AsType[permanentError](err)
	return isPermanent
}

// Attempt says how often a job has been tried, this time included.
type Attempt struct {
	JobID  int
	Number int
	IsLast bool
}

type attemptKey struct{}

// AttemptOf describes the job that a context belongs to.
func AttemptOf(ctx context.Context) Attempt {
	attempt, _ := ctx.Value(attemptKey{}).(Attempt)
	return attempt
}

type worker[T Args] struct {
	river.WorkerDefaults[T]

	runner *Runner
	policy Policy
	work   func(context.Context, T) error
}

func (w *worker[T]) Timeout(*river.Job[T]) time.Duration { return w.policy.Timeout }

func (w *worker[T]) NextRetry(job *river.Job[T]) time.Time {
	if w.runner.options.IsManual {
		return time.Now().Add(24 * time.Hour)
	}
	return time.Now().Add(w.policy.DelayAfter(job.Attempt))
}

// Work hands River only the reason that administrators may read, because River stores it.
func (w *worker[T]) Work(ctx context.Context, job *river.Job[T]) error {
	attempt := Attempt{JobID: int(job.ID), Number: job.Attempt, IsLast: job.Attempt >= job.MaxAttempts}
	ctx = viewer.Unrestricted(context.WithValue(ctx, attemptKey{}, attempt))
	err := recovering(func() error { return w.work(ctx, job.Args) })
	if err == nil {
		w.runner.succeeded.Add(1)
		return nil
	}
	if errors.Is(ctx.Err(), context.Canceled) {
		return ctx.Err() // The server is stopping, which costs the job no attempt.
	}
	w.runner.failed.Add(1)
	isPermanent := IsPermanent(err)
	if w.policy.IsEndless && job.Attempt > w.policy.Attempts && !isPermanent {
		return river.JobSnooze(time.Until(w.NextRetry(job)))
	}
	// A library's error may name the recipient, and nothing can be erased from the server's output.
	cause := text.WithoutContacts(err.Error())
	slog.WarnContext(ctx, "job failed", "kind", job.Kind, "id", job.ID, "attempt", job.Attempt, "error", cause)

	reason := errors.New(Reason(err))
	if isPermanent || attempt.IsLast {
		w.runner.logFailure(context.WithoutCancel(ctx), attempt.JobID, job.Args.Label(), reason)
	}
	if isPermanent {
		return river.JobCancel(reason)
	}
	return reason
}

func recovering(work func() error) (err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("panic: %v\n%s", cause, debug.Stack())
		}
	}()
	return work()
}

// Reason is the German text that administrators are shown for a failure.
func Reason(err error) string {
	if failures, isExpected := fault.From(err); isExpected && len(failures) > 0 {
		return failures[0].Message
	}
	if errors.Is(err, context.DeadlineExceeded) {
		return "Die Gegenstelle hat nicht rechtzeitig geantwortet."
	}
	return "Ein interner Fehler ist aufgetreten. Einzelheiten stehen in der Ausgabe des Servers."
}

func (r *Runner) logFailure(ctx context.Context, jobID int, label string, reason error) {
	entry := r.db.LogEntry.Create().SetType(logentry.TypeJobFailed).SetEntity("Job").SetEntityID(jobID).
		SetMessage(fmt.Sprintf("%s fehlgeschlagen: %.1000s", label, reason))
	if err := records.Log(ctx, r.db, entry); err != nil {
		slog.ErrorContext(ctx, "could not log a failed job", "id", jobID, "error", err)
	}
}
