package graph

import (
	"context"

	"entgo.io/contrib/entgql"

	"theke/domain/goods"
	"theke/ent"
	"theke/graph/generated"
	"theke/graph/model"
)

func (r *bundleComponentResolver) Product(ctx context.Context, obj *goods.Component) (*ent.Product, error) {
	return productByID.load(ctx, obj.ProductID)
}

func (r *mutationResolver) ProductCreate(ctx context.Context, input ent.ProductInput, menuIds []int) (*model.ProductPayload, error) {
	product, err := r.Assortment.SaveOnMenus(ctx, menuIds, func(ctx context.Context) (*ent.Product, error) {
		return r.DB.Product.CreateFrom(ctx, input)
	})
	return &model.ProductPayload{Product: product}, err
}

func (r *mutationResolver) ProductUpdate(ctx context.Context, id int, revision *int, input ent.ProductInput, menuIds []int) (*model.ProductPayload, error) {
	product, err := r.Assortment.SaveOnMenus(ctx, menuIds, func(ctx context.Context) (*ent.Product, error) {
		return r.DB.Product.UpdateFrom(ctx, id, revision, input)
	})
	return &model.ProductPayload{Product: product}, err
}

func (r *mutationResolver) ProductDelete(ctx context.Context, id int) (*model.ActionPayload, error) {
	return &model.ActionPayload{}, r.DB.Product.Remove(ctx, id)
}

func (r *productResolver) Images(ctx context.Context, obj *ent.Product) ([]*ent.Image, error) {
	return loadAll(ctx, imageByID, obj.ImageIds)
}

func (r *queryResolver) Products(ctx context.Context, first int, after *entgql.Cursor[int], filter *ent.ProductFilter, sort *ent.ProductOrder) (*ent.ProductConnection, error) {
	return r.DB.Product.Query().Matching(filter).Paginate(ctx, after, &first, nil, nil, ent.WithProductOrder(sort))
}

func (r *queryResolver) Product(ctx context.Context, id int) (*ent.Product, error) {
	return orNull(r.DB.Product.Get(ctx, id))
}

func (r *Resolver) BundleComponent() generated.BundleComponentResolver {
	return &bundleComponentResolver{r}
}

type bundleComponentResolver struct{ *Resolver }
