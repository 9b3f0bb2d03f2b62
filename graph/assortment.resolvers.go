package graph

import (
	"context"

	"theke/ent"
	"theke/ent/product"
	"theke/graph/model"
	"theke/internal/assortment"
)

func (r *categoryResolver) ProductIds(ctx context.Context, obj *ent.Category) ([]int, error) {
	return productIDsByCategory.load(ctx, obj.ID)
}

func (r *menuResolver) ActiveBranches(ctx context.Context, obj *ent.Menu) ([]*ent.Branch, error) {
	return activeBranchesByMenu.load(ctx, obj.ID)
}

func (r *menuResolver) ProductCount(ctx context.Context, obj *ent.Menu) (int, error) {
	return len(assortment.ProductsOn(obj)), nil
}

func (r *mutationResolver) ProductDuplicate(ctx context.Context, id int) (*model.ProductPayload, error) {
	copied, err := r.Assortment.DuplicateProduct(ctx, id)
	return &model.ProductPayload{Product: copied}, err
}

func (r *mutationResolver) ProductsReprice(ctx context.Context, input assortment.RepricingInput, checksum *string) (*model.RepricingPayload, error) {
	repricing, err := r.Assortment.Reprice(ctx, input, checksum)
	return &model.RepricingPayload{Repricing: repricing}, err
}

func (r *mutationResolver) MenuDuplicate(ctx context.Context, id int) (*model.MenuPayload, error) {
	menu, err := r.Assortment.DuplicateMenu(ctx, id)
	return &model.MenuPayload{Menu: menu}, err
}

func (r *mutationResolver) MenuProductsAdd(ctx context.Context, id int, productIds []int) (*model.MenuPayload, error) {
	menu, err := r.Assortment.AddToMenu(ctx, id, productIds)
	return &model.MenuPayload{Menu: menu}, err
}

func (r *productResolver) Menus(ctx context.Context, obj *ent.Product) ([]*ent.Menu, error) {
	return menusByProduct.load(ctx, obj.ID)
}

func (r *queryResolver) ProductIds(ctx context.Context, filter *ent.ProductFilter) ([]int, error) {
	return r.DB.Product.Query().Matching(filter).Order(product.BySearch(), product.ByID()).IDs(ctx)
}

func (r *queryResolver) RepricingPreview(ctx context.Context, input assortment.RepricingInput) (*assortment.Repricing, error) {
	return r.Assortment.PreviewPrices(ctx, input)
}
