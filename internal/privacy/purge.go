package privacy

import (
	"context"
	"time"

	"theke/ent"
	"theke/ent/order"
	"theke/internal/database"
	"theke/internal/jobs"
)

// purgeJob removes erased data from SQLite's files. All erasures that come before it begins share its
// round, and so the one job.
type purgeJob struct {
	Round int64 `json:"round"`
}

func (purgeJob) Kind() string  { return "database-purge" }
func (purgeJob) Label() string { return "Bereinigung der Datenbankdatei" }

func (s *Service) installPurge() {
	jobs.Register(s.jobs, jobs.Policy{Queue: jobs.Housekeeping, Timeout: 30 * time.Minute}, s.purge)
	if !s.db.IsPostgres() {
		s.db.Order.Use(s.purgeAfterErasure)
		s.db.FormRequest.Use(s.purgeAfterErasure)
	}
}

func (s *Service) purgeAfterErasure(next ent.Mutator) ent.Mutator {
	return ent.MutateFunc(func(ctx context.Context, m ent.Mutation) (ent.Value, error) {
		_, anonymizes := m.Field(order.FieldAnonymizedAt)
		result, err := next.Mutate(ctx, m)
		if err != nil || (!anonymizes && !m.Op().Is(ent.OpDelete|ent.OpDeleteOne)) {
			return result, err
		}
		return result, database.Once(ctx, purgeJob{}, func() error {
			return s.jobs.Enqueue(ctx, purgeJob{Round: s.round.Load()}, jobs.Unique)
		})
	})
}

func (s *Service) purge(ctx context.Context, job purgeJob) error {
	// With the writer in hand, no erasure that counts on this round is still under way.
	err := s.db.Write(ctx, func(context.Context) error {
		s.round.Store(max(s.round.Load(), job.Round+1))
		return nil
	})
	if err != nil {
		return err
	}
	return s.db.Purge(ctx)
}
