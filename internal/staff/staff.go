// Package staff plans and records working time: shifts, activities, time sheets and leave. Every
// write to them goes through it, because each must respect the months that were locked for payroll.
package staff

import (
	"context"
	"time"

	"theke/domain/civil"
	"theke/ent/logentry"
	"theke/internal/clock"
	"theke/internal/database"
	"theke/internal/records"
)

// Service works under the viewer's rights.
type Service struct {
	db    *database.DB
	clock clock.Clock
}

// New makes a Service.
func New(db *database.DB, clock clock.Clock) *Service { return &Service{db: db, clock: clock} }

// exclusively runs work in a transaction that no other write to working time runs beside. Checks for
// overlaps and locks read other rows, and a shop's staff write too seldom to queue up here.
func exclusively[T any](ctx context.Context, s *Service, work func(context.Context) (T, error)) (T, error) {
	var result, none T
	err := s.db.Write(ctx, func(ctx context.Context) (err error) {
		if err := s.db.Lock(ctx, "working time"); err != nil {
			return err
		}
		result, err = work(ctx)
		return err
	})
	if err != nil {
		return none, err
	}
	return result, nil
}

// change is exclusively for work without a result.
func (s *Service) change(ctx context.Context, work func(context.Context) error) error {
	_, err := exclusively(ctx, s, func(ctx context.Context) (any, error) { return nil, work(ctx) })
	return err
}

func (s *Service) now() time.Time { return s.clock.Now().Truncate(time.Second) }

func (s *Service) today() civil.Date { return civil.DateOf(s.now(), civil.Zone(civil.DefaultZone)) }

func (s *Service) log(ctx context.Context, kind logentry.Type, entity string, id int, message string) error {
	entry := s.db.LogEntry.Create().SetType(kind).SetEntity(entity).SetEntityID(id).SetMessage(message)
	return records.Log(ctx, s.db, entry)
}

func groupBy[T any, K comparable](rows []T, keyOf func(T) K) map[K][]T {
	groups := map[K][]T{}
	for _, row := range rows {
		groups[keyOf(row)] = append(groups[keyOf(row)], row)
	}
	return groups
}

func pluck[T, V any](rows []T, valueOf func(T) V) []V {
	values := make([]V, len(rows))
	for i, row := range rows {
		values[i] = valueOf(row)
	}
	return values
}
