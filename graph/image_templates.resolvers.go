package graph

import (
	"context"

	"entgo.io/contrib/entgql"

	"theke/domain/layers"
	"theke/ent"
	"theke/graph/model"
	"theke/internal/catalog"
)

func (r *imageTemplateResolver) Images(ctx context.Context, obj *ent.ImageTemplate) ([]*ent.Image, error) {
	return fromSnapshot(ctx, r.Catalog, func(s *catalog.Snapshot) []*ent.Image { return s.Images(layers.ImageIDs(obj.Layers)) })
}

func (r *mutationResolver) ImageTemplateCreate(ctx context.Context, input ent.ImageTemplateInput) (*model.ImageTemplatePayload, error) {
	template, err := r.DB.ImageTemplate.CreateFrom(ctx, input)
	return &model.ImageTemplatePayload{ImageTemplate: template}, err
}

func (r *mutationResolver) ImageTemplateUpdate(ctx context.Context, id int, revision *int, input ent.ImageTemplateInput) (*model.ImageTemplatePayload, error) {
	template, err := r.DB.ImageTemplate.UpdateFrom(ctx, id, revision, input)
	return &model.ImageTemplatePayload{ImageTemplate: template}, err
}

func (r *mutationResolver) ImageTemplateDelete(ctx context.Context, id int) (*model.ActionPayload, error) {
	return &model.ActionPayload{}, r.DB.ImageTemplate.Remove(ctx, id)
}

func (r *queryResolver) ImageTemplates(ctx context.Context, first int, after *entgql.Cursor[int], filter *ent.ImageTemplateFilter, sort *ent.ImageTemplateOrder) (*ent.ImageTemplateConnection, error) {
	return r.DB.ImageTemplate.Query().Matching(filter).Paginate(ctx, after, &first, nil, nil, ent.WithImageTemplateOrder(sort))
}

func (r *queryResolver) ImageTemplate(ctx context.Context, id int) (*ent.ImageTemplate, error) {
	return orNull(r.DB.ImageTemplate.Get(ctx, id))
}

func (r *queryResolver) ImageTemplateLayers(ctx context.Context, id int) ([]*layers.Layer, error) {
	template, err := orNull(r.DB.ImageTemplate.Get(ctx, id))
	if template == nil {
		return nil, err
	}
	return pointers(template.Layers), nil
}

func (r *queryResolver) ImageTemplateProduct(ctx context.Context, id int, branchID *int) (*catalog.ProductView, error) {
	return fromSnapshot(ctx, r.Catalog, func(s *catalog.Snapshot) *catalog.ProductView {
		return s.AnyProduct(id, branchID, r.Clock.Now())
	})
}
