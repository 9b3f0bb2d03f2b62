package webhook

import (
	"context"
	"slices"
	"strconv"

	"theke/domain/events"
	"theke/domain/viewer"
	"theke/ent"
	"theke/internal/database"
)

// A transaction's changes are announced together, so an import of 20,000 rows is 40 messages.
const idsPerMessage = 500

// catalogFacts is all that a payload tells of a change to the catalogue.
type catalogFacts struct {
	IDs []string `json:"ids"`
}

// catalogMutation is a write to a product, category or menu.
type catalogMutation interface {
	ID() (int, bool)
	IDs(context.Context) ([]int, error)
	AddedRevision() (int, bool)
}

func (s *Service) followCatalog() {
	s.db.Product.Use(s.follow(events.ProductCreated, events.ProductUpdated, events.ProductDeleted))
	s.db.Category.Use(s.follow(events.CategoryCreated, events.CategoryUpdated, events.CategoryDeleted))
	s.db.Menu.Use(s.follow(events.MenuCreated, events.MenuUpdated, events.MenuDeleted))
}

func (s *Service) follow(created, updated, deleted events.Type) ent.Hook {
	return func(next ent.Mutator) ent.Mutator {
		return ent.MutateFunc(func(ctx context.Context, m ent.Mutation) (ent.Value, error) {
			records := m.(catalogMutation)
			if m.Op().Is(ent.OpCreate) {
				saved, err := next.Mutate(ctx, m)
				if id, isStored := records.ID(); isStored && err == nil {
					s.gather(ctx, created, id)
				}
				return saved, err
			}

			event := deleted
			if m.Op().Is(ent.OpUpdate | ent.OpUpdateOne) {
				if _, changes := records.AddedRevision(); !changes {
					return next.Mutate(ctx, m)
				}
				event = updated
			}
			ids, err := records.IDs(viewer.Unrestricted(ctx))
			if err != nil {
				return nil, err
			}
			saved, err := next.Mutate(ctx, m)
			if err == nil {
				s.gather(ctx, event, ids...)
			}
			return saved, err
		})
	}
}

func (s *Service) gather(ctx context.Context, event events.Type, ids ...int) {
	database.Gather(ctx, event, ids, func(ctx context.Context, ids []int) error {
		ctx = viewer.Unrestricted(ctx)
		hooks, err := s.subscribers(ctx, event)
		if err != nil || len(hooks) == 0 {
			return err
		}
		slices.Sort(ids)
		for chunk := range slices.Chunk(slices.Compact(ids), idsPerMessage) {
			var facts catalogFacts
			for _, id := range chunk {
				facts.IDs = append(facts.IDs, strconv.Itoa(id))
			}
			if err := s.announce(ctx, hooks, event, facts); err != nil {
				return err
			}
		}
		return nil
	})
}
