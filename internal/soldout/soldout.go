// Package soldout lets those who work a branch's orders mark what it has run out of. What a mark
// means for menus and carts is worked out in the catalogue's snapshot.
package soldout

import (
	"context"
	"time"

	"theke/domain/civil"
	"theke/domain/fault"
	"theke/domain/viewer"
	"theke/ent"
	"theke/ent/logentry"
	"theke/ent/soldoutmark"
	"theke/internal/catalog"
	"theke/internal/clock"
	"theke/internal/database"
	"theke/internal/records"
)

// Service reads and writes marks under the viewer's rights.
type Service struct {
	db      *database.DB
	clock   clock.Clock
	catalog *catalog.Store
}

// New makes a Service.
func New(db *database.DB, clock clock.Clock, catalog *catalog.Store) *Service {
	return &Service{db: db, clock: clock, catalog: catalog}
}

// Mark is a stored mark with its branch and product loaded.
type Mark struct{ *ent.SoldOutMark }

// Part names the part of a marked option.
func (m Mark) Part() *string { return unlessEmpty(m.SoldOutMark.Part) }

// Option names a marked option.
func (m Mark) Option() *string { return unlessEmpty(m.SoldOutMark.Option) }

func unlessEmpty(name string) *string {
	if name == "" {
		return nil
	}
	return &name
}

// Name says what is sold out.
func (m Mark) Name() string {
	switch product, option := m.Edges.Product, m.Option(); {
	case option == nil:
		return product.Name
	case product == nil:
		return *option + " (" + m.SoldOutMark.Part + ")"
	default:
		return product.Name + ": " + *option
	}
}

// Marks lists the viewer's marks that have not ended, the oldest first. A nil branch means all of theirs.
func (s *Service) Marks(ctx context.Context, branchID *int) ([]*Mark, error) {
	query := s.db.SoldOutMark.Query().Where(soldoutmark.Or(soldoutmark.EndsAtIsNil(), soldoutmark.EndsAtGT(s.clock.Now())))
	if branchID != nil {
		query.Where(soldoutmark.BranchID(*branchID))
	}
	ids, err := query.IDs(ctx)
	if err != nil || len(ids) == 0 {
		return nil, err
	}
	return s.load(ctx, ids...)
}

// load is for marks that the viewer is known to reach. A key could not read their products itself.
func (s *Service) load(ctx context.Context, ids ...int) ([]*Mark, error) {
	stored, err := s.db.SoldOutMark.Query().Where(soldoutmark.IDIn(ids...)).WithBranch().WithProduct().
		Order(soldoutmark.ByID()).All(viewer.Unrestricted(ctx))
	marks := make([]*Mark, len(stored))
	for i, mark := range stored {
		marks[i] = &Mark{mark}
	}
	return marks, err
}

// Delete puts what a mark names back on sale.
func (s *Service) Delete(ctx context.Context, id int) error {
	return s.db.Write(ctx, func(ctx context.Context) error {
		marks, err := s.load(ctx, id)
		if err != nil {
			return err
		}
		deleted, err := s.db.SoldOutMark.Delete().Where(soldoutmark.ID(id)).Exec(ctx)
		if err != nil {
			return err
		}
		if deleted == 0 || len(marks) == 0 {
			return fault.ErrNotFound
		}
		return s.announce(ctx, marks[0], "wieder erhältlich")
	})
}

// announce tells the storefront and the log.
func (s *Service) announce(ctx context.Context, mark *Mark, state string) error {
	if err := s.catalog.Changed(ctx); err != nil {
		return err
	}
	entry := s.db.LogEntry.Create().
		SetType(logentry.TypeUpdated).
		SetActor(viewer.From(ctx).Name).
		SetEntity("Branch").
		SetEntityID(mark.BranchID).
		SetMessage("„" + mark.Name() + "“ in „" + mark.Edges.Branch.Name + "“ " + state)
	if mark.ProductID != nil {
		entry.SetEntity("Product").SetEntityID(*mark.ProductID)
	}
	return records.Log(ctx, s.db, entry)
}

func soldOutText(endsAt *time.Time, zone *time.Location) string {
	if endsAt == nil {
		return "bis auf Weiteres ausverkauft"
	}
	return "bis " + civil.German(*endsAt, zone) + " Uhr ausverkauft"
}

// branch loads a branch that the viewer works in, public or not.
func (s *Service) branch(ctx context.Context, id int) (*ent.Branch, error) {
	if !viewer.From(ctx).Reaches(id) {
		return nil, fault.ErrForbidden.At("branchId")
	}
	branch, err := s.db.Branch.Get(viewer.Unrestricted(ctx), id)
	if ent.IsNotFound(err) {
		return nil, fault.ErrUnknownRecord.At("branchId")
	}
	return branch, err
}
