package metrics

import (
	"fmt"
	"os"
	"runtime"
	"time"
)

var started = time.Now()

// ReportRuntime adds the process's figures, under the names that dashboards for Go expect.
func ReportRuntime(page *Page) {
	var memory runtime.MemStats
	runtime.ReadMemStats(&memory)
	page.Gauge("go_goroutines", "Goroutines that exist.").Value(float64(runtime.NumGoroutine()))
	page.Gauge("go_memstats_heap_alloc_bytes", "Heap in use.").Value(float64(memory.HeapAlloc))
	page.Gauge("go_memstats_stack_inuse_bytes", "Stacks in use.").Value(float64(memory.StackInuse))
	page.Gauge("go_memstats_sys_bytes", "Memory taken from the system.").Value(float64(memory.Sys))
	page.Counter("go_memstats_alloc_bytes_total", "All that was allocated.").Value(float64(memory.TotalAlloc))
	page.Counter("go_gc_cycles_total", "Finished garbage collections.").Value(float64(memory.NumGC))
	page.Gauge("process_start_time_seconds", "When the process started.").Value(float64(started.Unix()))
	reportLinuxProcess(page)
}

// reportLinuxProcess adds nothing on other systems.
func reportLinuxProcess(page *Page) {
	var size, resident int
	pages, _ := os.ReadFile("/proc/self/statm")
	if _, err := fmt.Sscan(string(pages), &size, &resident); err == nil {
		page.Gauge("process_resident_memory_bytes", "Resident memory.").Value(float64(resident * os.Getpagesize()))
	}
	if files, err := os.ReadDir("/proc/self/fd"); err == nil {
		page.Gauge("process_open_fds", "Open files and sockets.").Value(float64(len(files)))
	}
}
