package main

import (
	"context"
	"fmt"
	"slices"
	"time"

	"golang.org/x/sync/errgroup"
)

const (
	connections = 16
	// rounds is how often each side of a comparison gets its turn, after one turn to warm up.
	rounds = 4
)

// operation does one unit of work and checks the result.
type operation func() error

// workload is an operation for each connection.
type workload []operation

// over makes a workload with a connection per operation. They close when the context ends.
func over(ctx context.Context, address string, do func(*connection) error) (workload, error) {
	var load workload
	for range connections {
		c, err := dial(ctx, address)
		if err != nil {
			return nil, err
		}
		context.AfterFunc(ctx, func() { _ = c.Close() })
		load = append(load, func() error { return do(c) })
	}
	return load, nil
}

// result is what a workload achieved.
type result struct {
	elapsed   time.Duration
	latencies []time.Duration
}

func (r result) perSecond() float64 { return float64(len(r.latencies)) / r.elapsed.Seconds() }

// percentile is in milliseconds.
func (r result) percentile(p int) float64 {
	slices.Sort(r.latencies)
	return r.latencies[(len(r.latencies)*p+99)/100-1].Seconds() * 1000
}

func (r result) String() string {
	return fmt.Sprintf("%6.0f/s, p50 %.2f ms, p99 %.2f ms", r.perSecond(), r.percentile(50), r.percentile(99))
}

// run is a closed loop. Operations under way at the deadline finish, and both they and their time count.
func (w workload) run(ctx context.Context, duration time.Duration) (result, error) {
	start, latencies := time.Now(), make([][]time.Duration, len(w))
	running, ctx := errgroup.WithContext(ctx)
	for i, do := range w {
		running.Go(func() error {
			for began := time.Now(); began.Sub(start) < duration && ctx.Err() == nil; began = time.Now() {
				if err := do(); err != nil {
					return err
				}
				latencies[i] = append(latencies[i], time.Since(began))
			}
			return ctx.Err()
		})
	}
	err := running.Wait()
	return result{elapsed: time.Since(start), latencies: slices.Concat(latencies...)}, err
}

// compare lets workloads take turns, so that a change in the machine's speed affects them alike.
func compare(ctx context.Context, turn time.Duration, workloads ...workload) ([]result, error) {
	results := make([]result, len(workloads))
	for round := range rounds + 1 {
		for i, w := range workloads {
			measured, err := w.run(ctx, turn)
			if err != nil {
				return nil, err
			}
			if round > 0 {
				results[i].elapsed += measured.elapsed
				results[i].latencies = append(results[i].latencies, measured.latencies...)
			}
		}
	}
	return results, nil
}

// inParallel does something for each number below count, on as many goroutines as there are connections.
func inParallel(count int, do func(i int) error) error {
	var running errgroup.Group
	running.SetLimit(connections)
	for i := range count {
		running.Go(func() error { return do(i) })
	}
	return running.Wait()
}

// flatOut times the work on each item, with every connection busy.
func flatOut[T any](items []T, do func(T) error) (result, error) {
	start, latencies := time.Now(), make([]time.Duration, len(items))
	err := inParallel(len(items), func(i int) error {
		defer func(began time.Time) { latencies[i] = time.Since(began) }(time.Now())
		return do(items[i])
	})
	return result{elapsed: time.Since(start), latencies: latencies}, err
}

// atPace times the work on each item from the moment it is due, so that a stall counts for all it delays.
func atPace[T any](items []T, pace time.Duration, do func(T) error) (result, error) {
	start, latencies := time.Now(), make([]time.Duration, len(items))
	err := inParallel(len(items), func(i int) error {
		due := start.Add(time.Duration(i) * pace)
		time.Sleep(time.Until(due))
		defer func() { latencies[i] = time.Since(due) }()
		return do(items[i])
	})
	return result{elapsed: time.Since(start), latencies: latencies}, err
}
