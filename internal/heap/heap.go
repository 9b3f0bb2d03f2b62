// Package heap fits Go's garbage collector to a server that is small and mostly idle.
//
// Left alone, the collector runs whenever the heap has doubled. For a heap of a few megabytes that is
// dozens of times a second in a rush, and with thousands of subscribers it wastes as much memory as they
// need. Afterwards it takes minutes to give the memory back.
package heap

import (
	"context"
	"os"
	"runtime"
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

	// headroom is how much garbage a busy server gathers between two collections, within these
	// percentages of what is in use.
	headroom     = 48 << 20
	leastPercent = 25
	mostPercent  = 400
	idlePercent  = 100
)

// Tend adjusts the collector until the context ends. It leaves one alone that GOGC has set.
func Tend(ctx context.Context) {
	if os.Getenv("GOGC") != "" {
		return
	}
	ticker := time.NewTicker(interval)
	defer ticker.Stop()
	collected := make(chan struct{}, 1)
	announceCollection(collected)

	var allocatedBefore uint64
	for quiet, most := 0, idlePercent; ; {
		select {
		case <-ctx.Done():
			return
		case <-collected:
			announceCollection(collected)
		case <-ticker.C:
			allocated := read("/gc/heap/allocs:bytes")
			if allocated-allocatedBefore > busyBytes {
				quiet, most = 0, mostPercent
			} else if quiet++; quiet == quietIntervals {
				most = idlePercent
				debug.FreeOSMemory()
			}
			allocatedBefore = allocated
		}
		inUse := max(read("/gc/heap/live:bytes")+read("/gc/scan/stack:bytes"), 1)
		wanted := min(max(int(100*headroom/inUse), leastPercent), most)
		// Setting it stops the world for a moment.
		if uint64(wanted) != read("/gc/gogc:percent") {
			debug.SetGCPercent(wanted)
		}
	}
}

// announceCollection sends once, after the next collection: nothing refers to the pointer it watches.
func announceCollection(collected chan<- struct{}) {
	runtime.AddCleanup(new(*int), func(collected chan<- struct{}) { collected <- struct{}{} }, collected)
}

func read(name string) uint64 {
	sample := []metrics.Sample{{Name: name}}
	metrics.Read(sample)
	return sample[0].Value.Uint64()
}
