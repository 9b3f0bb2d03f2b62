package rig

import (
	"fmt"
	"os"
	"strconv"
	"strings"
	"time"
)

// Usage is what a process has taken of the machine.
type Usage struct {
	// ResidentMB counts the pages of the binary too; PrivateMB does not.
	ResidentMB float64
	PrivateMB  float64
	// PeakMB is the most that was ever resident.
	PeakMB float64
	CPU    time.Duration
}

// UsageOf reads Linux's /proc.
func UsageOf(pid int) (Usage, error) {
	status, err := os.ReadFile(fmt.Sprintf("/proc/%d/status", pid))
	if err != nil {
		return Usage{}, err
	}
	stat, err := os.ReadFile(fmt.Sprintf("/proc/%d/stat", pid))
	if err != nil {
		return Usage{}, err
	}

	megabytes := func(key string) float64 {
		var kilobytes float64
		_, rest, _ := strings.Cut(string(status), key)
		_, _ = fmt.Sscan(rest, &kilobytes)
		return kilobytes / 1024
	}
	const tick = 10 * time.Millisecond
	_, afterName, _ := strings.Cut(string(stat), ") ")
	fields := strings.Fields(afterName)
	user, _ := strconv.Atoi(fields[11])
	system, _ := strconv.Atoi(fields[12])
	return Usage{
		ResidentMB: megabytes("VmRSS:"),
		PrivateMB:  megabytes("RssAnon:"),
		PeakMB:     megabytes("VmHWM:"),
		CPU:        time.Duration(user+system) * tick,
	}, nil
}
