package records

import (
	"context"
	"slices"

	"theke/domain/fault"
	"theke/domain/goods"
	"theke/domain/hours"
	"theke/ent"
)

const (
	maxMenuCategories = 500
	maxMenuProducts   = 20_000
)

func checkCategory(_ context.Context, c *ent.Category) error {
	return fault.At("schedule", hours.Validate(c.Schedule))
}

func (r rules) checkMenu(ctx context.Context, m *ent.Menu) error {
	if err := fault.AtMost(maxMenuCategories, len(m.Catalog)); err != nil {
		return fault.At("catalog", err)
	}
	seen := map[int]bool{}
	return fault.At("catalog", fault.Each(m.Catalog, func(entry goods.MenuEntry) error {
		var failures fault.List
		if seen[entry.CategoryID] {
			failures.Add("categoryId", fault.Invalidf("Diese Kategorie steht bereits im Produktkatalog."))
		}
		seen[entry.CategoryID] = true
		failures.Add("categoryId", r.db.Category.Require(ctx, entry.CategoryID))
		failures.Add("productIds", checkIDs(ctx, entry.ProductIDs, maxMenuProducts, r.db.Product.Require))
		return failures.Err()
	}))
}

func (r rules) releaseCategory(ctx context.Context, id int) error {
	return r.rewriteMenus(ctx, func(entry goods.MenuEntry) (goods.MenuEntry, bool) {
		return entry, entry.CategoryID != id
	})
}

// rewriteMenus passes every entry of every menu through rewrite, which may shorten or drop it.
func (r rules) rewriteMenus(ctx context.Context, rewrite func(goods.MenuEntry) (_ goods.MenuEntry, keep bool)) error {
	menus, err := r.db.Menu.Query().All(ctx)
	if err != nil {
		return err
	}
	for _, menu := range menus {
		catalog := []goods.MenuEntry{}
		for _, entry := range menu.Catalog {
			if rewritten, keep := rewrite(entry); keep {
				catalog = append(catalog, rewritten)
			}
		}
		sameLength := func(a, b goods.MenuEntry) bool { return len(a.ProductIDs) == len(b.ProductIDs) }
		if slices.EqualFunc(catalog, menu.Catalog, sameLength) {
			continue
		}
		if err := menu.Update().SetCatalog(catalog).Exec(ctx); err != nil {
			return err
		}
	}
	return nil
}
