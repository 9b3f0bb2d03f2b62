package graph

import (
	"context"
	"errors"
	"slices"
	"sync"
	"time"

	"github.com/99designs/gqlgen/graphql"
	"github.com/graph-gophers/dataloader/v7"

	"theke/internal/app"
)

const (
	batchWait = 2 * time.Millisecond
	batchSize = 5000
)

// loader batches a read that ent cannot join, such as by ids inside a JSON column. It keeps nothing,
// so a subscription or a second mutation never sees an earlier answer.
type loader[V any] struct {
	read func(ctx context.Context, a *app.App, keys []int) (map[int]V, error)
}

type fetch[T any] func(ctx context.Context, a *app.App, keys []int) ([]*T, error)

// oneBy loads the row with a key, or nil.
func oneBy[T any](keyOf func(*T) int, fetch fetch[T]) *loader[*T] {
	return newLoader(fetch, func(values map[int]*T, row *T) { values[keyOf(row)] = row })
}

// manyBy loads the rows with a key, in the order they were fetched in.
func manyBy[T any](keyOf func(*T) int, fetch fetch[T]) *loader[[]*T] {
	return newLoader(fetch, func(values map[int][]*T, row *T) { values[keyOf(row)] = append(values[keyOf(row)], row) })
}

func newLoader[T, V any](fetch fetch[T], file func(map[int]V, *T)) *loader[V] {
	return &loader[V]{read: func(ctx context.Context, a *app.App, keys []int) (map[int]V, error) {
		rows, err := fetch(ctx, a, keys)
		values := make(map[int]V, len(rows))
		for _, row := range rows {
			file(values, row)
		}
		return values, err
	}}
}

func (l *loader[V]) load(ctx context.Context, key int) (V, error) {
	return l.batch(ctx).Load(ctx, key)()
}

// loadAll keeps the order of the ids and passes over those without a row.
func loadAll[T any](ctx context.Context, from *loader[*T], ids []int) ([]*T, error) {
	rows, errs := from.batch(ctx).LoadMany(ctx, ids)()
	return slices.DeleteFunc(rows, func(row *T) bool { return row == nil }), errors.Join(errs...)
}

// batches holds an operation's dataloaders. Each is made on first use, since most operations need none.
type batches struct {
	app      *app.App
	byLoader sync.Map
}

type batchesKey struct{}

func withLoaders(a *app.App) graphql.OperationMiddleware {
	return func(ctx context.Context, next graphql.OperationHandler) graphql.ResponseHandler {
		return next(context.WithValue(ctx, batchesKey{}, &batches{app: a}))
	}
}

func (l *loader[V]) batch(ctx context.Context) *dataloader.Loader[int, V] {
	operation := ctx.Value(batchesKey{}).(*batches)
	batch, exists := operation.byLoader.Load(l)
	if !exists {
		batch, _ = operation.byLoader.LoadOrStore(l, l.newBatch(operation.app))
	}
	return batch.(*dataloader.Loader[int, V])
}

func (l *loader[V]) newBatch(a *app.App) *dataloader.Loader[int, V] {
	read := func(ctx context.Context, keys []int) []*dataloader.Result[V] {
		values, err := l.read(ctx, a, keys)
		results := make([]*dataloader.Result[V], len(keys))
		for i, key := range keys {
			results[i] = &dataloader.Result[V]{Data: values[key], Error: err}
		}
		return results
	}
	return dataloader.NewBatchedLoader(read,
		dataloader.WithCache[int, V](&dataloader.NoCache[int, V]{}),
		dataloader.WithWait[int, V](batchWait),
		dataloader.WithBatchCapacity[int, V](batchSize),
	)
}
