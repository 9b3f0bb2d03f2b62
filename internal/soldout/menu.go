package soldout

import (
	"context"
	"time"

	"theke/domain/goods"
)

// Menu is what can be marked in a branch. It holds no prices, since a kitchen's key may read it.
type Menu struct {
	Now       time.Time
	TimeZone  string
	DayEndsAt time.Time
	Products  []*Product
}

// Product is a product of a Menu.
type Product struct {
	ID        int
	UID       *string
	Name      string
	IsSoldOut bool
	Options   []goods.OptionName
}

// Menu lists the products of a branch's active menu in its order. A branch that is not public has none.
func (s *Service) Menu(ctx context.Context, branchID int) (*Menu, error) {
	branch, err := s.branch(ctx, branchID)
	if err != nil {
		return nil, err
	}
	snapshot, err := s.catalog.Snapshot(ctx)
	if err != nil {
		return nil, err
	}
	now := s.clock.Now()
	menu := &Menu{Now: now, TimeZone: branch.TimeZone, DayEndsAt: tomorrow(branch, now)}
	if public := snapshot.BranchByID(branchID); public != nil {
		for _, view := range public.ProductsAt(now, now) {
			menu.Products = append(menu.Products, &Product{
				ID: view.ID, UID: view.UID, Name: view.Name, IsSoldOut: view.IsSoldOut, Options: goods.OptionNames(view.Parts),
			})
		}
	}
	return menu, nil
}
