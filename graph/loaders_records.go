package graph

import (
	"context"

	"theke/ent"
	"theke/ent/branch"
	"theke/ent/category"
	"theke/ent/image"
	"theke/ent/product"
	"theke/ent/upload"
	"theke/internal/app"
)

var branchByID = oneBy(
	func(b *ent.Branch) int { return b.ID },
	func(ctx context.Context, a *app.App, ids []int) ([]*ent.Branch, error) {
		return a.DB.Branch.Query().Where(branch.IDIn(ids...)).All(ctx)
	},
)

var categoryByID = oneBy(
	func(c *ent.Category) int { return c.ID },
	func(ctx context.Context, a *app.App, ids []int) ([]*ent.Category, error) {
		return a.DB.Category.Query().Where(category.IDIn(ids...)).All(ctx)
	},
)

var imageByID = oneBy(
	func(i *ent.Image) int { return i.ID },
	func(ctx context.Context, a *app.App, ids []int) ([]*ent.Image, error) {
		return a.DB.Image.Query().Where(image.IDIn(ids...)).All(ctx)
	},
)

var productByID = oneBy(
	func(p *ent.Product) int { return p.ID },
	func(ctx context.Context, a *app.App, ids []int) ([]*ent.Product, error) {
		return a.DB.Product.Query().Where(product.IDIn(ids...)).All(ctx)
	},
)

var filesByFormRequest = manyBy(
	func(u *ent.Upload) int { return *u.FormRequestID },
	func(ctx context.Context, a *app.App, ids []int) ([]*ent.Upload, error) {
		return a.DB.Upload.Query().Where(upload.FormRequestIDIn(ids...)).Order(upload.ByID()).All(ctx)
	},
)
