package jobs

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"time"

	"github.com/riverqueue/river"

	"theke/domain/viewer"
)

type periodicJob func(context.Context) error

type periodicArgs struct {
	Name string `json:"name"`
}

func (periodicArgs) Kind() string { return "periodic" }

// Every runs work at each start and then at intervals, on one node, unrestricted. A run has 30
// seconds. One that fails is not retried, because the next will come.
func (r *Runner) Every(interval time.Duration, name string, work func(context.Context) error) {
	r.periodic[name] = work
	if r.options.IsManual {
		return
	}
	insert := func() (river.JobArgs, *river.InsertOpts) {
		options := &river.InsertOpts{MaxAttempts: 1}
		Unique(options)
		return periodicArgs{Name: name}, options
	}
	options := &river.PeriodicJobOpts{RunOnStart: true}
	r.client.PeriodicJobs().Add(river.NewPeriodicJob(river.PeriodicInterval(interval), insert, options))
}

// RunPeriodic does a periodic job's work now, and returns when it is done.
func (r *Runner) RunPeriodic(ctx context.Context, name string) error {
	work, isKnown := r.periodic[name]
	if !isKnown {
		return fmt.Errorf("jobs: no periodic job is named %q", name)
	}
	return recovering(func() error { return work(viewer.Unrestricted(ctx)) })
}

func (r *Runner) workPeriodic(ctx context.Context, job *river.Job[periodicArgs]) error {
	if err := r.RunPeriodic(ctx, job.Args.Name); err != nil && !errors.Is(err, context.Canceled) {
		slog.ErrorContext(ctx, "periodic job failed", "name", job.Args.Name, "error", err)
	}
	return nil
}
