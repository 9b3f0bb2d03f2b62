package graph

import (
	"context"

	entcore "entgo.io/ent"
	"entgo.io/ent/dialect/sql"

	"theke/domain/content"
	"theke/domain/fault"
	"theke/domain/hours"
	"theke/ent"
	"theke/internal/app"
	"theke/internal/catalog"
)

// Resolver gives the resolvers the services. They hold no rules of their own.
type Resolver struct{ *app.App }

// orNull answers a missing record with null instead of an error.
func orNull[T any](record *T, err error) (*T, error) {
	if ent.IsNotFound(err) || fault.Is(err, fault.NotFound) {
		return nil, nil
	}
	return record, err
}

// fromSnapshot answers from the public catalogue in memory.
func fromSnapshot[T any](ctx context.Context, store *catalog.Store, pick func(*catalog.Snapshot) T) (picked T, err error) {
	snapshot, err := store.Snapshot(ctx)
	if err != nil {
		return picked, err
	}
	return pick(snapshot), nil
}

// skipping passes over rows of a page, but not of the count that comes with it.
func skipping(rows int) func(*sql.Selector) {
	return func(s *sql.Selector) {
		if query := entcore.QueryFromContext(s.Context()); rows > 0 && query.Limit != nil {
			s.Offset(rows)
		}
	}
}

func (r *Resolver) status(calendar hours.Calendar, branch *ent.Branch) *hours.Status {
	return new(calendar.Status(r.Clock.Now(), branch.Zone()))
}

// show prepares stored content for display.
func (r *Resolver) show(ctx context.Context, stored content.Content) (*content.Content, error) {
	return fromSnapshot(ctx, r.Catalog, func(s *catalog.Snapshot) *content.Content {
		return new(s.Show(stored, r.Clock.Now()))
	})
}

// pointers gives a list the shape that gqlgen wants.
func pointers[T any](values []T) []*T {
	list := make([]*T, len(values))
	for i := range values {
		list[i] = &values[i]
	}
	return list
}
