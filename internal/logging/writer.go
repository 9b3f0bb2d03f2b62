// Package logging gets log lines out of the process without making anyone wait for them.
package logging

import (
	"fmt"
	"io"
	"log/slog"
	"sync"
	"time"
)

const (
	// After a write, further lines gather for this long.
	gatherFor  = 100 * time.Millisecond
	maxPending = 1 << 20
	closeWait  = 2 * time.Second
)

// Writer passes lines on in batches. When its target cannot keep up, it drops lines and says so.
type Writer struct {
	mutex   sync.Mutex
	pending []byte
	dropped int

	wake    chan struct{}
	closing chan struct{}
	closed  chan struct{}
}

// NewWriter starts a Writer, which must be closed.
func NewWriter(target io.Writer) *Writer {
	w := &Writer{wake: make(chan struct{}, 1), closing: make(chan struct{}), closed: make(chan struct{})}
	go w.run(target)
	return w
}

// Write never waits for the target, and never fails.
func (w *Writer) Write(line []byte) (int, error) {
	w.mutex.Lock()
	defer w.mutex.Unlock()
	if len(w.pending) < maxPending {
		w.pending = append(w.pending, line...)
	} else {
		w.dropped++
	}
	select {
	case w.wake <- struct{}{}:
	default:
	}
	return len(line), nil
}

// Close writes what is left, but does not wait long for a target that is stuck.
func (w *Writer) Close() error {
	close(w.closing)
	select {
	case <-w.closed:
		return nil
	case <-time.After(closeWait):
		return fmt.Errorf("the log took no lines for %s", closeWait)
	}
}

func (w *Writer) run(target io.Writer) {
	defer close(w.closed)
	for {
		select {
		case <-w.wake:
			w.flush(target)
		case <-w.closing:
			w.flush(target)
			return
		}
		select {
		case <-time.After(gatherFor):
		case <-w.closing:
		}
	}
}

func (w *Writer) flush(target io.Writer) {
	w.mutex.Lock()
	batch, dropped := w.pending, w.dropped
	w.pending, w.dropped = nil, 0
	w.mutex.Unlock()

	if len(batch) > 0 {
		_, _ = target.Write(batch)
	}
	if dropped > 0 {
		slog.Warn("the log could not keep up", "droppedLines", dropped)
	}
}
