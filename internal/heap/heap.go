// Package heap fits Go's garbage collector to a server that is small and mostly idle.
//
// Left alone, the collector runs whenever the heap has doubled, which for a heap of a few megabytes
// is dozens of times a second in a rush. Afterwards it takes minutes to give the memory back.
package heap

import (
	"context"
	"os"
	"runtime/debug"
	"runtime/metrics"
	"time"
)

const (
	interval = 500 * time.Millisecond
	// busyBytes is more than background work allocates in an interval.
	busyBytes = 1 << 20
	// quietIntervals is how long a server must be idle before it gives memory back.
	quietIntervals = 4

	// headroom is how much garbage a busy server may gather, at least.
	headroom   = 48 << 20
	minPercent = 100
	maxPercent = 400
)

// Tend adjusts the collector until the context ends. It leaves one alone that GOGC has set.
func Tend(ctx context.Context) {
	if os.Getenv("GOGC") != "" {
		return
	}
	ticker := time.NewTicker(interval)
	defer ticker.Stop()

	samples := []metrics.Sample{{Name: "/gc/heap/allocs:bytes"}, {Name: "/gc/heap/live:bytes"}}
	var allocatedBefore uint64
	for quiet := 0; ; {
		select {
		case <-ctx.Done():
			return
		case <-ticker.C:
		}
		metrics.Read(samples)
		allocated, live := samples[0].Value.Uint64(), samples[1].Value.Uint64()
		if allocated-allocatedBefore > busyBytes {
			quiet = 0
			debug.SetGCPercent(busyPercent(live))
		} else if quiet++; quiet == quietIntervals {
			debug.SetGCPercent(minPercent)
			debug.FreeOSMemory()
		}
		allocatedBefore = allocated
	}
}

func busyPercent(live uint64) int {
	return int(min(max(100*headroom/max(live, 1), minPercent), maxPercent))
}
