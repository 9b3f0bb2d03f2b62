package graph

import (
	"context"
	"errors"
	"slices"
	"sync"
	"time"

	"github.com/99designs/gqlgen/graphql"
	"github.com/graph-gophers/dataloader/v7"

	"theke/domain/viewer"
	"theke/ent"
	"theke/ent/branch"
	"theke/ent/category"
	"theke/ent/image"
	"theke/ent/orderevent"
	"theke/ent/orderitem"
	"theke/ent/product"
	"theke/ent/upload"
	"theke/internal/app"
)

const (
	batchWait = 2 * time.Millisecond
	batchSize = 5000
)

// loader is made on first use, since most operations need none.
type loader[V any] func() *dataloader.Loader[int, V]

// loaders batch the reads that ent cannot join, such as ids inside JSON columns. They keep nothing,
// so a subscription or a second mutation never sees an earlier answer.
type loaders struct {
	assortment assortmentLoaders

	branches    loader[*ent.Branch]
	categories  loader[*ent.Category]
	images      loader[*ent.Image]
	products    loader[*ent.Product]
	formFiles   loader[[]*ent.Upload]
	orderItems  loader[[]*ent.OrderItem]
	orderEvents loader[[]*ent.OrderEvent]
}

func newLoaders(a *app.App) *loaders {
	db := a.DB
	return &loaders{
		assortment: newAssortmentLoaders(a),
		branches: oneBy(func(b *ent.Branch) int { return b.ID }, func(ctx context.Context, ids []int) ([]*ent.Branch, error) {
			return db.Branch.Query().Where(branch.IDIn(ids...)).All(ctx)
		}),
		categories: oneBy(func(c *ent.Category) int { return c.ID }, func(ctx context.Context, ids []int) ([]*ent.Category, error) {
			return db.Category.Query().Where(category.IDIn(ids...)).All(ctx)
		}),
		images: oneBy(func(i *ent.Image) int { return i.ID }, func(ctx context.Context, ids []int) ([]*ent.Image, error) {
			return db.Image.Query().Where(image.IDIn(ids...)).All(ctx)
		}),
		products: oneBy(func(p *ent.Product) int { return p.ID }, func(ctx context.Context, ids []int) ([]*ent.Product, error) {
			return db.Product.Query().Where(product.IDIn(ids...)).All(ctx)
		}),
		formFiles: manyBy(func(u *ent.Upload) int { return *u.FormRequestID }, func(ctx context.Context, ids []int) ([]*ent.Upload, error) {
			return db.Upload.Query().Where(upload.FormRequestIDIn(ids...)).Order(upload.ByID()).All(ctx)
		}),
		// Whoever has reached an order may read its lines, customers included.
		orderItems: manyBy(func(i *ent.OrderItem) int { return i.OrderID }, func(ctx context.Context, ids []int) ([]*ent.OrderItem, error) {
			return db.OrderItem.Query().Where(orderitem.OrderIDIn(ids...)).Order(orderitem.ByPosition()).All(viewer.Unrestricted(ctx))
		}),
		orderEvents: manyBy(func(e *ent.OrderEvent) int { return e.OrderID }, func(ctx context.Context, ids []int) ([]*ent.OrderEvent, error) {
			return db.OrderEvent.Query().Where(orderevent.OrderIDIn(ids...)).Order(orderevent.ByID()).All(ctx)
		}),
	}
}

type loadersKey struct{}

func withLoaders(a *app.App) graphql.OperationMiddleware {
	return func(ctx context.Context, next graphql.OperationHandler) graphql.ResponseHandler {
		return next(context.WithValue(ctx, loadersKey{}, sync.OnceValue(func() *loaders { return newLoaders(a) })))
	}
}

func loadersOf(ctx context.Context) *loaders { return ctx.Value(loadersKey{}).(func() *loaders)() }

type fetch[T any] func(ctx context.Context, keys []int) ([]*T, error)

// oneBy loads the row with a key, or nil.
func oneBy[T any](keyOf func(*T) int, fetch fetch[T]) loader[*T] {
	return newLoader(fetch, func(values map[int]*T, row *T) { values[keyOf(row)] = row })
}

// manyBy loads the rows with a key, in the order they were fetched in.
func manyBy[T any](keyOf func(*T) int, fetch fetch[T]) loader[[]*T] {
	return newLoader(fetch, func(values map[int][]*T, row *T) { values[keyOf(row)] = append(values[keyOf(row)], row) })
}

func newLoader[T, V any](fetch fetch[T], file func(map[int]V, *T)) loader[V] {
	batch := func(ctx context.Context, keys []int) []*dataloader.Result[V] {
		rows, err := fetch(ctx, keys)
		values := make(map[int]V, len(rows))
		for _, row := range rows {
			file(values, row)
		}
		results := make([]*dataloader.Result[V], len(keys))
		for i, key := range keys {
			results[i] = &dataloader.Result[V]{Data: values[key], Error: err}
		}
		return results
	}
	return sync.OnceValue(func() *dataloader.Loader[int, V] {
		return dataloader.NewBatchedLoader(batch,
			dataloader.WithCache[int, V](&dataloader.NoCache[int, V]{}),
			dataloader.WithWait[int, V](batchWait),
			dataloader.WithBatchCapacity[int, V](batchSize),
		)
	})
}

// loadAll keeps the order of the ids and passes over those without a row.
func loadAll[T any](ctx context.Context, from *dataloader.Loader[int, *T], ids []int) ([]*T, error) {
	rows, errs := from.LoadMany(ctx, ids)()
	return slices.DeleteFunc(rows, func(row *T) bool { return row == nil }), errors.Join(errs...)
}

func (r *Resolver) itemsOf(ctx context.Context, order *ent.Order) ([]*ent.OrderItem, error) {
	if items, err := order.Edges.ItemsOrErr(); err == nil {
		return items, nil
	}
	return loadersOf(ctx).orderItems().Load(ctx, order.ID)()
}
