package graph

import (
	"cmp"
	"context"
	"time"

	"theke/domain/hours"
	"theke/domain/orders"
	"theke/ent"
	"theke/graph/generated"
	"theke/internal/catalog"
)

func (r *queryResolver) StoreSettings(ctx context.Context) (*catalog.Settings, error) {
	return fromSnapshot(ctx, r.Catalog, func(s *catalog.Snapshot) *catalog.Settings {
		return s.Settings
	})
}

func (r *queryResolver) StoreDivisions(ctx context.Context) ([]*ent.Division, error) {
	return fromSnapshot(ctx, r.Catalog, func(s *catalog.Snapshot) []*ent.Division {
		return s.Divisions
	})
}

func (r *queryResolver) StoreBranches(ctx context.Context) ([]*catalog.Branch, error) {
	return fromSnapshot(ctx, r.Catalog, func(s *catalog.Snapshot) []*catalog.Branch {
		return s.Branches
	})
}

func (r *queryResolver) StoreBranch(ctx context.Context, identifier string) (*catalog.Branch, error) {
	return fromSnapshot(ctx, r.Catalog, func(s *catalog.Snapshot) *catalog.Branch {
		return s.Branch(identifier)
	})
}

func (r *queryResolver) StoreMenu(ctx context.Context, branch string, at *time.Time) (*catalog.MenuView, error) {
	return fromSnapshot(ctx, r.Catalog, func(s *catalog.Snapshot) *catalog.MenuView {
		found, now := s.Branch(branch), r.Clock.Now()
		if found == nil {
			return nil
		}
		return found.MenuAt(now, *cmp.Or(at, &now))
	})
}

func (r *queryResolver) StoreCatalogs(ctx context.Context) ([]*catalog.Menu, error) {
	return fromSnapshot(ctx, r.Catalog, func(s *catalog.Snapshot) []*catalog.Menu {
		return s.Menus(r.Clock.Now())
	})
}

func (r *queryResolver) StoreCategories(ctx context.Context) ([]*catalog.CategoryView, error) {
	return fromSnapshot(ctx, r.Catalog, func(s *catalog.Snapshot) []*catalog.CategoryView {
		return s.Categories(r.Clock.Now())
	})
}

func (r *queryResolver) StoreProducts(ctx context.Context) ([]*catalog.ProductView, error) {
	return fromSnapshot(ctx, r.Catalog, func(s *catalog.Snapshot) []*catalog.ProductView {
		return s.Products(r.Clock.Now())
	})
}

func (r *queryResolver) StoreTags(ctx context.Context) ([]*catalog.Tag, error) {
	return fromSnapshot(ctx, r.Catalog, func(s *catalog.Snapshot) []*catalog.Tag {
		return s.Tags
	})
}

func (r *queryResolver) StoreTables(ctx context.Context) ([]*ent.DiningTable, error) {
	return fromSnapshot(ctx, r.Catalog, func(s *catalog.Snapshot) []*ent.DiningTable {
		return s.Tables()
	})
}

func (r *queryResolver) StoreDonatees(ctx context.Context) ([]*ent.Donatee, error) {
	return fromSnapshot(ctx, r.Catalog, func(s *catalog.Snapshot) []*ent.Donatee {
		return s.Donatees
	})
}

func (r *storeBranchResolver) OpeningWeek(ctx context.Context, obj *catalog.Branch) ([]*hours.Day, error) {
	return hours.Week(obj.OpeningHours, r.Clock.Now(), obj.Zone()), nil
}

func (r *storeBranchResolver) DeliveryWeek(ctx context.Context, obj *catalog.Branch) ([]*hours.Day, error) {
	return hours.Week(obj.HoursFor(orders.Delivery), r.Clock.Now(), obj.Zone()), nil
}

func (r *storeBranchResolver) OpeningStatus(ctx context.Context, obj *catalog.Branch) (*hours.Status, error) {
	return r.status(hours.Weekly(obj.OpeningHours), obj.Branch), nil
}

func (r *storeBranchResolver) DeliveryStatus(ctx context.Context, obj *catalog.Branch) (*hours.Status, error) {
	return r.status(hours.Weekly(obj.HoursFor(orders.Delivery)), obj.Branch), nil
}

func (r *storeBranchResolver) MenuStatus(ctx context.Context, obj *catalog.Branch) (*hours.Status, error) {
	return r.status(obj.EitherHours(), obj.Branch), nil
}

func (r *Resolver) StoreBranch() generated.StoreBranchResolver { return &storeBranchResolver{r} }

func (r *Resolver) StoreTable() generated.StoreTableResolver { return &storeTableResolver{r} }

type (
	storeBranchResolver struct{ *Resolver }
	storeTableResolver  struct{ *Resolver }
)
