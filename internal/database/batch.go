package database

import (
	"context"
	"fmt"
	"runtime/debug"
	"sync"
)

// Batch lets writes that arrive together share one transaction, its statements and its wait for the
// disk. A write never waits for company: it shares with those that came while the last one ran.
type Batch[T any] struct {
	db    *DB
	size  int
	store func(context.Context, []T) error

	mutex     sync.Mutex
	waiting   []batched[T]
	isRunning bool
}

type batched[T any] struct {
	item T
	done chan error
}

// NewBatch makes a Batch of up to size items at a time. Store gets a transaction with no viewer and
// no deadline. When it fails for several items, it is called again for each one alone.
func NewBatch[T any](db *DB, size int, store func(context.Context, []T) error) *Batch[T] {
	return &Batch[T]{db: db, size: size, store: store}
}

// Write returns once the item is committed or has failed. Inside a transaction, it joins that.
func (b *Batch[T]) Write(ctx context.Context, item T) error {
	if transactionOf(ctx) != nil {
		return b.store(ctx, []T{item})
	}
	if err := ctx.Err(); err != nil {
		return err
	}
	done := make(chan error, 1)
	b.mutex.Lock()
	b.waiting = append(b.waiting, batched[T]{item, done})
	if !b.isRunning {
		b.isRunning = true
		go b.drain() //nolint:contextcheck // it works for all callers
	}
	b.mutex.Unlock()
	return <-done
}

func (b *Batch[T]) drain() {
	for next := b.take(); len(next) > 0; next = b.take() {
		b.write(next)
	}
}

func (b *Batch[T]) take() []batched[T] {
	b.mutex.Lock()
	defer b.mutex.Unlock()
	count := min(len(b.waiting), b.size)
	next := b.waiting[:count:count]
	if b.waiting, b.isRunning = b.waiting[count:], count > 0; len(b.waiting) == 0 {
		b.waiting = nil
	}
	return next
}

func (b *Batch[T]) write(entries []batched[T]) {
	items := make([]T, len(entries))
	for i, entry := range entries {
		items[i] = entry.item
	}
	// A failed commit may have happened after all, so only a failure before it is tried again.
	var isRolledBack bool
	err := catchPanic(func() error {
		return b.db.Write(context.Background(), func(ctx context.Context) error {
			isRolledBack = true
			err := b.store(withMemory(ctx), items)
			isRolledBack = err != nil
			return err
		})
	})
	for i, entry := range entries {
		if isRolledBack && len(entries) > 1 {
			b.write(entries[i : i+1])
		} else {
			entry.done <- err
		}
	}
}

func catchPanic(work func() error) (err error) {
	defer func() {
		if reason := recover(); reason != nil {
			err = fmt.Errorf("panic: %v\n%s", reason, debug.Stack())
		}
	}()
	return work()
}

type memoryKey struct{}

func withMemory(ctx context.Context) context.Context {
	return context.WithValue(ctx, memoryKey{}, map[any]any{})
}

// OncePerBatch reads something once for all the items of a Batch, and each time anywhere else. It is
// for what the batch does not write, and its result must not be changed.
func OncePerBatch[V any](ctx context.Context, key any, read func() (V, error)) (V, error) {
	memory, isBatch := ctx.Value(memoryKey{}).(map[any]any)
	if value, isKnown := memory[key]; isKnown {
		return value.(V), nil
	}
	value, err := read()
	if isBatch && err == nil {
		memory[key] = value
	}
	return value, err
}
