package jobs

import (
	"context"
	"encoding/json"
	"errors"
	"maps"
	"slices"
	"strings"
	"time"

	"github.com/riverqueue/river"
	"github.com/riverqueue/river/rivertype"

	"theke/domain/fault"
)

var errNotFailed = fault.New(fault.NotFound, "Der Auftrag wurde inzwischen erledigt oder verworfen.")

// Failed is a job whose latest attempt went wrong.
type Failed struct {
	ID       int
	Label    string
	Reason   string
	Attempts int
	FailedAt time.Time
	// NextAttemptAt is nil once the job has been given up.
	NextAttemptAt *time.Time
}

// Failed lists up to limit failed jobs, newest first. It checks no rights.
func (r *Runner) Failed(ctx context.Context, limit int) ([]*Failed, error) {
	found, err := r.client.JobList(ctx, river.NewJobListParams().
		Kinds(slices.Collect(maps.Keys(r.kinds))...).
		States(
			rivertype.JobStateAvailable, rivertype.JobStateRunning, rivertype.JobStateRetryable,
			rivertype.JobStateScheduled, rivertype.JobStateCancelled, rivertype.JobStateDiscarded,
		).
		Where("errors IS NOT NULL").
		OrderBy(river.JobListOrderByID, river.SortOrderDesc).
		First(limit))
	if err != nil {
		return nil, err
	}
	failed := []*Failed{}
	for _, job := range found.Jobs {
		if len(job.Errors) > 0 {
			failed = append(failed, r.describe(job))
		}
	}
	return failed, nil
}

func (r *Runner) describe(job *rivertype.JobRow) *Failed {
	latest := job.Errors[len(job.Errors)-1]
	failed := &Failed{
		ID:       int(job.ID),
		Label:    r.kinds[job.Kind].label(job.EncodedArgs),
		Reason:   strings.TrimPrefix(latest.Error, "JobCancelError: "),
		Attempts: len(job.Errors),
		FailedAt: latest.At,
	}
	var endless struct{ Snoozes int }
	if json.Unmarshal(job.Metadata, &endless) == nil && endless.Snoozes > 0 && job.AttemptedAt != nil {
		failed.Attempts += endless.Snoozes
		failed.FailedAt = *job.AttemptedAt
	}
	if strings.HasPrefix(latest.Error, "Stuck job") {
		failed.Reason = "Der Server wurde währenddessen beendet."
	}
	if job.FinalizedAt == nil {
		failed.NextAttemptAt = &job.ScheduledAt
	}
	return failed
}

// Retry tries a failed job again now. It checks no rights, and must not run in a transaction.
func (r *Runner) Retry(ctx context.Context, id int) error {
	job, err := r.findFailed(ctx, id)
	if err != nil {
		return err
	}
	return r.startNow(ctx, job)
}

// Discard drops a failed job for good. It checks no rights, and must not run in a transaction.
func (r *Runner) Discard(ctx context.Context, id int) error {
	job, err := r.findFailed(ctx, id)
	if err == nil {
		_, err = r.client.JobDelete(ctx, job.ID)
	}
	if errors.Is(err, rivertype.ErrJobRunning) {
		return fault.New(fault.Conflict, "Der Auftrag wird gerade ausgeführt.")
	}
	if err != nil {
		return err
	}
	if discard := r.kinds[job.Kind].onDiscard; discard != nil {
		return discard(ctx, job.EncodedArgs)
	}
	return nil
}

func (r *Runner) findFailed(ctx context.Context, id int) (*rivertype.JobRow, error) {
	job, err := r.client.JobGet(ctx, int64(id))
	switch {
	case errors.Is(err, rivertype.ErrNotFound):
		return nil, errNotFailed
	case err != nil:
		return nil, err
	case len(job.Errors) == 0 || job.State == rivertype.JobStateCompleted:
		return nil, errNotFailed
	}
	return job, nil
}

// startNow also announces the job, which River does only for new ones.
func (r *Runner) startNow(ctx context.Context, job *rivertype.JobRow) error {
	if _, err := r.client.JobRetry(ctx, job.ID); err != nil {
		return err
	}
	return r.announce(ctx, job.Queue)
}
