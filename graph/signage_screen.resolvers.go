package graph

import (
	"context"
	"time"

	"theke/domain/layers"
	"theke/ent"
	"theke/graph/generated"
	"theke/graph/model"
	"theke/internal/catalog"
	"theke/internal/signage"
)

func (r *mutationResolver) SignagePairingCreate(ctx context.Context) (*model.SignagePairingPayload, error) {
	token, err := r.Signage.BeginPairing(ctx)
	return &model.SignagePairingPayload{Token: &token}, err
}

func (r *queryResolver) SignageScreen(ctx context.Context, token string) (*signage.Screen, error) {
	return orNull(r.Signage.Screen(ctx, token))
}

func (r *signageTemplateResolver) Images(ctx context.Context, obj *ent.ImageTemplate) ([]*ent.Image, error) {
	return fromSnapshot(ctx, r.Catalog, func(s *catalog.Snapshot) []*ent.Image { return s.Images(layers.ImageIDs(obj.Layers)) })
}

func (r *subscriptionResolver) SignageScreenChanged(ctx context.Context, token string) (<-chan *time.Time, error) {
	return r.Signage.Watch(ctx, token)
}

func (r *Resolver) SignageTemplate() generated.SignageTemplateResolver {
	return &signageTemplateResolver{r}
}

type signageTemplateResolver struct{ *Resolver }
