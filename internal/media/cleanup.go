package media

import (
	"context"
	"log/slog"
	"slices"
	"time"

	"entgo.io/ent/dialect/sql"

	"theke/domain/viewer"
	"theke/ent"
	"theke/ent/formrequest"
	"theke/ent/image"
	"theke/ent/order"
	"theke/ent/predicate"
	"theke/ent/upload"
	"theke/internal/clock"
	"theke/internal/database"
)

const (
	// unclaimedLifetime is how long a customer's file waits for its order.
	unclaimedLifetime = 24 * time.Hour
	sweepInterval     = time.Hour
	sweepBatch        = 500
)

// Run sweeps every hour until the context ends.
func (l *Library) Run(ctx context.Context, clock clock.Clock) {
	for {
		select {
		case <-ctx.Done():
			return
		case <-time.After(sweepInterval):
		}
		if err := l.Sweep(ctx, clock.Now()); err != nil && ctx.Err() == nil {
			slog.ErrorContext(ctx, "sweeping unclaimed uploads", "error", err)
		}
	}
}

// Sweep deletes the customers' files that are a day old and belong to no order or request, or to
// one that was deleted.
func (l *Library) Sweep(ctx context.Context, now time.Time) error {
	ctx = viewer.Unrestricted(ctx)
	unclaimed := upload.And(
		upload.OriginNEQ(upload.OriginLibrary),
		upload.CreatedAtLT(now.Add(-unclaimedLifetime)),
		lacks(upload.FieldOrderID, order.Table),
		lacks(upload.FieldFormRequestID, formrequest.Table),
	)
	for {
		ids, err := l.db.Upload.Query().Where(unclaimed).Limit(sweepBatch).IDs(ctx)
		if err != nil || len(ids) == 0 {
			return err
		}
		err = l.db.Write(ctx, func(ctx context.Context) error {
			_, err := l.db.Upload.Delete().Where(upload.IDIn(ids...), unclaimed).Exec(ctx)
			return err
		})
		if err != nil {
			return err
		}
	}
}

// lacks matches the uploads whose column names no row of a table.
func lacks(column, table string) predicate.Upload {
	return func(s *sql.Selector) {
		owners := sql.Dialect(s.Dialect()).Select().From(sql.Table(table))
		s.Where(sql.NotExists(owners.Where(sql.ColumnsEQ(owners.C("id"), s.C(column)))))
	}
}

func (l *Library) installCleanup() {
	l.db.Image.Use(l.discardReleased(func(ctx context.Context, ids []int) ([]string, error) {
		return l.db.Image.Query().Where(image.IDIn(ids...)).Select(image.FieldStorageKey).Strings(ctx)
	}))
	l.db.Upload.Use(l.discardReleased(func(ctx context.Context, ids []int) ([]string, error) {
		return l.db.Upload.Query().Where(upload.IDIn(ids...)).Select(upload.FieldStorageKey).Strings(ctx)
	}))
}

type storedMutation interface {
	IDs(context.Context) ([]int, error)
	StorageKey() (string, bool)
}

// discardReleased removes, after the commit, the files whose rows were deleted or got other bytes.
// It compares the keys before and after, because a policy may spare some of the rows.
func (l *Library) discardReleased(keysOf func(context.Context, []int) ([]string, error)) ent.Hook {
	return func(next ent.Mutator) ent.Mutator {
		return ent.MutateFunc(func(ctx context.Context, m ent.Mutation) (ent.Value, error) {
			row := m.(storedMutation)
			_, setsKey := row.StorageKey()
			if m.Op().Is(ent.OpCreate) || (m.Op().Is(ent.OpUpdate|ent.OpUpdateOne) && !setsKey) {
				return next.Mutate(ctx, m)
			}

			unrestricted := viewer.Unrestricted(ctx)
			ids, err := row.IDs(unrestricted)
			if err != nil {
				return nil, err
			}
			before, err := keysOf(unrestricted, ids)
			if err != nil {
				return nil, err
			}
			result, err := next.Mutate(ctx, m)
			if err != nil {
				return nil, err
			}
			after, err := keysOf(unrestricted, ids)
			for _, key := range before {
				if err == nil && key != "" && !slices.Contains(after, key) {
					database.AfterCommit(ctx, func() { l.discard(ctx, key) })
				}
			}
			return result, err
		})
	}
}
