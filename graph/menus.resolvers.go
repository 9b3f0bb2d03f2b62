package graph

import (
	"context"

	"entgo.io/contrib/entgql"

	"theke/domain/goods"
	"theke/ent"
	"theke/graph/generated"
	"theke/graph/model"
)

func (r *menuEntryResolver) Category(ctx context.Context, obj *goods.MenuEntry) (*ent.Category, error) {
	return categoryByID.load(ctx, obj.CategoryID)
}

func (r *menuEntryResolver) Products(ctx context.Context, obj *goods.MenuEntry) ([]*ent.Product, error) {
	return loadAll(ctx, productByID, obj.ProductIDs)
}

func (r *mutationResolver) MenuCreate(ctx context.Context, input ent.MenuInput) (*model.MenuPayload, error) {
	menu, err := r.DB.Menu.CreateFrom(ctx, input)
	return &model.MenuPayload{Menu: menu}, err
}

func (r *mutationResolver) MenuUpdate(ctx context.Context, id int, revision *int, input ent.MenuInput) (*model.MenuPayload, error) {
	menu, err := r.DB.Menu.UpdateFrom(ctx, id, revision, input)
	return &model.MenuPayload{Menu: menu}, err
}

func (r *mutationResolver) MenuDelete(ctx context.Context, id int) (*model.ActionPayload, error) {
	return &model.ActionPayload{}, r.DB.Menu.Remove(ctx, id)
}

func (r *mutationResolver) CategoryCreate(ctx context.Context, input ent.CategoryInput) (*model.CategoryPayload, error) {
	category, err := r.DB.Category.CreateFrom(ctx, input)
	return &model.CategoryPayload{Category: category}, err
}

func (r *mutationResolver) CategoryUpdate(ctx context.Context, id int, revision *int, input ent.CategoryInput) (*model.CategoryPayload, error) {
	category, err := r.DB.Category.UpdateFrom(ctx, id, revision, input)
	return &model.CategoryPayload{Category: category}, err
}

func (r *mutationResolver) CategoryDelete(ctx context.Context, id int) (*model.ActionPayload, error) {
	return &model.ActionPayload{}, r.DB.Category.Remove(ctx, id)
}

func (r *mutationResolver) TagCreate(ctx context.Context, input ent.TagInput) (*model.TagPayload, error) {
	tag, err := r.DB.Tag.CreateFrom(ctx, input)
	return &model.TagPayload{Tag: tag}, err
}

func (r *mutationResolver) TagUpdate(ctx context.Context, id int, revision *int, input ent.TagInput) (*model.TagPayload, error) {
	tag, err := r.DB.Tag.UpdateFrom(ctx, id, revision, input)
	return &model.TagPayload{Tag: tag}, err
}

func (r *mutationResolver) TagDelete(ctx context.Context, id int) (*model.ActionPayload, error) {
	return &model.ActionPayload{}, r.DB.Tag.Remove(ctx, id)
}

func (r *queryResolver) Menus(ctx context.Context, first int, after *entgql.Cursor[int], filter *ent.MenuFilter, sort *ent.MenuOrder) (*ent.MenuConnection, error) {
	return r.DB.Menu.Query().Matching(filter).Paginate(ctx, after, &first, nil, nil, ent.WithMenuOrder(sort))
}

func (r *queryResolver) Menu(ctx context.Context, id int) (*ent.Menu, error) {
	return orNull(r.DB.Menu.Get(ctx, id))
}

func (r *queryResolver) Categories(ctx context.Context, first int, after *entgql.Cursor[int], filter *ent.CategoryFilter, sort *ent.CategoryOrder) (*ent.CategoryConnection, error) {
	return r.DB.Category.Query().Matching(filter).Paginate(ctx, after, &first, nil, nil, ent.WithCategoryOrder(sort))
}

func (r *queryResolver) Category(ctx context.Context, id int) (*ent.Category, error) {
	return orNull(r.DB.Category.Get(ctx, id))
}

func (r *queryResolver) Tags(ctx context.Context, first int, after *entgql.Cursor[int], filter *ent.TagFilter, sort *ent.TagOrder) (*ent.TagConnection, error) {
	return r.DB.Tag.Query().Matching(filter).Paginate(ctx, after, &first, nil, nil, ent.WithTagOrder(sort))
}

func (r *queryResolver) Tag(ctx context.Context, id int) (*ent.Tag, error) {
	return orNull(r.DB.Tag.Get(ctx, id))
}

func (r *Resolver) MenuEntry() generated.MenuEntryResolver { return &menuEntryResolver{r} }

type menuEntryResolver struct{ *Resolver }
