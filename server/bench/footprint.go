package main

import (
	"context"
	"time"

	"theke/server/rig"
)

const (
	starts     = 5
	settleTime = 5 * time.Second
)

// footprint times a start up to the first menu, and reads the memory once the server has settled.
func (b *bench) footprint(ctx context.Context) error {
	s, err := b.openShop(ctx)
	if err != nil {
		return err
	}
	defer s.close()

	var started result
	for range starts {
		if err := s.Stop(); err != nil {
			return err
		}
		began := time.Now()
		if err := s.Start(ctx); err != nil {
			return err
		}
		if _, err := s.checkedMenu(ctx); err != nil {
			return err
		}
		started.latencies = append(started.latencies, time.Since(began))
	}
	report("start-up to the first menu", "%.0f ms", started.percentile(50))

	time.Sleep(settleTime)
	usage, err := rig.UsageOf(s.PID())
	if err != nil {
		return err
	}
	report("idle memory", "%.0f MB resident, %.0f MB of it not the binary's pages", usage.ResidentMB, usage.PrivateMB)
	return nil
}
