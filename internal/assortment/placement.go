package assortment

import (
	"context"
	"slices"

	"theke/domain/fault"
	"theke/domain/goods"
	"theke/ent"
	"theke/ent/category"
	"theke/ent/product"
)

// A menu lists products only under categories, so those without one get this.
const fallbackCategory = "Weitere Produkte"

// AddToMenu puts products at the end of the categories they are filed under, unless the menu has
// them already.
func (s *Service) AddToMenu(ctx context.Context, menuID int, productIDs []int) (menu *ent.Menu, err error) {
	err = s.db.Write(ctx, func(ctx context.Context) error {
		if err := s.db.Lock(ctx, LockName); err != nil {
			return err
		}
		if menu, err = s.db.Menu.Get(ctx, menuID); err != nil {
			return err
		}
		if err := s.db.Product.Require(ctx, productIDs...); err != nil {
			return fault.At("productIds", err)
		}
		products, err := s.db.Product.Query().Where(product.IDIn(productIDs...)).Order(product.ByID()).
			Select(product.FieldCategoryID).All(ctx)
		if err == nil {
			menu, err = s.add(ctx, menu, products)
		}
		return err
	})
	return menu, err
}

// SaveOnMenus runs save, and in the same transaction makes the given menus the ones that list the
// product. Nil leaves all menus alone.
func (s *Service) SaveOnMenus(
	ctx context.Context, menuIDs []int, save func(context.Context) (*ent.Product, error),
) (saved *ent.Product, err error) {
	err = s.db.Write(ctx, func(ctx context.Context) error {
		if err := s.db.Lock(ctx, LockName); err != nil {
			return err
		}
		if saved, err = save(ctx); err != nil || menuIDs == nil {
			return err
		}
		return s.place(ctx, saved, menuIDs)
	})
	return saved, err
}

func (s *Service) place(ctx context.Context, p *ent.Product, menuIDs []int) error {
	if err := s.db.Menu.Require(ctx, menuIDs...); err != nil {
		return fault.At("menuIds", err)
	}
	menus, err := s.db.Menu.Query().All(ctx)
	if err != nil {
		return err
	}
	for _, menu := range menus {
		switch {
		case slices.Contains(menuIDs, menu.ID):
			_, err = s.add(ctx, menu, []*ent.Product{p})
		case ProductsOn(menu)[p.ID]:
			for i, entry := range menu.Catalog {
				menu.Catalog[i].ProductIDs = slices.DeleteFunc(entry.ProductIDs, func(id int) bool { return id == p.ID })
			}
			err = menu.Update().SetCatalog(menu.Catalog).Exec(ctx)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func (s *Service) add(ctx context.Context, menu *ent.Menu, products []*ent.Product) (*ent.Menu, error) {
	listed := ProductsOn(menu)
	products = slices.DeleteFunc(products, func(p *ent.Product) bool { return listed[p.ID] })
	if len(products) == 0 {
		return menu, nil
	}

	catalog := menu.Catalog
	var fallbackID *int
	for _, p := range products {
		if p.CategoryID == nil && fallbackID == nil {
			id, err := s.fallbackCategoryID(ctx)
			if err != nil {
				return nil, err
			}
			fallbackID = &id
		}
		categoryID := fallbackID
		if p.CategoryID != nil {
			categoryID = p.CategoryID
		}
		i := slices.IndexFunc(catalog, func(entry goods.MenuEntry) bool { return entry.CategoryID == *categoryID })
		if i < 0 {
			i, catalog = len(catalog), append(catalog, goods.MenuEntry{CategoryID: *categoryID})
		}
		catalog[i].ProductIDs = append(catalog[i].ProductIDs, p.ID)
	}
	return menu.Update().SetCatalog(catalog).Save(ctx)
}

func (s *Service) fallbackCategoryID(ctx context.Context) (int, error) {
	found, err := s.db.Category.Query().Where(category.Name(fallbackCategory)).Order(category.ByID()).First(ctx)
	if ent.IsNotFound(err) {
		found, err = s.db.Category.Create().SetName(fallbackCategory).Save(ctx)
	}
	if err != nil {
		return 0, err
	}
	return found.ID, nil
}

// ProductsOn is the set of the ids of a menu's products.
func ProductsOn(menu *ent.Menu) map[int]bool {
	ids := map[int]bool{}
	for _, entry := range menu.Catalog {
		for _, id := range entry.ProductIDs {
			ids[id] = true
		}
	}
	return ids
}

// Activity says that a branch sells from a menu.
type Activity struct {
	MenuID int
	Branch *ent.Branch
}

// ActiveMenus finds the menu that each branch, public or not, sells from right now.
func (s *Service) ActiveMenus(ctx context.Context) ([]*Activity, error) {
	branches, err := s.db.Branch.Query().WithMenus().Order(ent.Asc("id")).All(ctx)
	var activities []*Activity
	for _, branch := range branches {
		starts := make([]goods.MenuStart, len(branch.Edges.Menus))
		for i, menu := range branch.Edges.Menus {
			starts[i] = goods.MenuStart{ID: menu.ID, AvailableFrom: menu.AvailableFrom}
		}
		if id, found := goods.ActiveMenu(starts, s.clock.Now()); found {
			activities = append(activities, &Activity{MenuID: id, Branch: branch})
		}
	}
	return activities, err
}
