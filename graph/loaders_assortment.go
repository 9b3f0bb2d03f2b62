package graph

import (
	"context"

	"theke/ent"
	"theke/ent/menu"
	"theke/ent/product"
	"theke/internal/app"
	"theke/internal/assortment"
)

// These follow the catalogue's references backwards.

var productIDsByCategory = newLoader(
	func(ctx context.Context, a *app.App, ids []int) ([]*ent.Product, error) {
		return a.DB.Product.Query().Where(product.CategoryIDIn(ids...)).Order(product.ByID()).
			Select(product.FieldCategoryID).All(ctx)
	},
	func(ids map[int][]int, p *ent.Product) {
		ids[*p.CategoryID] = append(ids[*p.CategoryID], p.ID)
	},
)

var menusByProduct = newLoader(
	func(ctx context.Context, a *app.App, _ []int) ([]*ent.Menu, error) {
		return a.DB.Menu.Query().Order(menu.ByID()).All(ctx)
	},
	func(menus map[int][]*ent.Menu, m *ent.Menu) {
		for id := range assortment.ProductsOn(m) {
			menus[id] = append(menus[id], m)
		}
	},
)

var activeBranchesByMenu = newLoader(
	func(ctx context.Context, a *app.App, _ []int) ([]*assortment.Activity, error) {
		return a.Assortment.ActiveMenus(ctx)
	},
	func(branches map[int][]*ent.Branch, active *assortment.Activity) {
		branches[active.MenuID] = append(branches[active.MenuID], active.Branch)
	},
)
