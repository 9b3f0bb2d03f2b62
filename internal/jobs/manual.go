package jobs

import (
	"context"
	"time"

	"github.com/riverqueue/river"
	"github.com/riverqueue/river/rivertype"
)

// Settle waits until no job is due or running. It is for tests.
func (r *Runner) Settle(ctx context.Context) error {
	busy := river.NewJobListParams().States(rivertype.JobStateAvailable, rivertype.JobStateRunning).First(1)
	for {
		found, err := r.client.JobList(ctx, busy)
		if err != nil || len(found.Jobs) == 0 {
			return err
		}
		pause(ctx, 10*time.Millisecond)
	}
}

// Hurry starts every job that waits for a retry or for its time. It is for tests.
func (r *Runner) Hurry(ctx context.Context) error {
	waiting := river.NewJobListParams().States(rivertype.JobStateRetryable, rivertype.JobStateScheduled).First(10_000)
	found, err := r.client.JobList(ctx, waiting)
	if err != nil {
		return err
	}
	for _, job := range found.Jobs {
		if err := r.startNow(ctx, job); err != nil {
			return err
		}
	}
	return nil
}
