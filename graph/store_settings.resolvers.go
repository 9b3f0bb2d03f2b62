package graph

import (
	"context"

	"theke/graph/generated"
	"theke/internal/app"
	"theke/internal/catalog"
)

func (r *storeSettingsResolver) Version(ctx context.Context, obj *catalog.Settings) (string, error) {
	return app.Version, nil
}

func (r *storeSettingsResolver) IsDemo(ctx context.Context, obj *catalog.Settings) (bool, error) {
	return r.Config.IsDemo, nil
}

func (r *Resolver) StoreSettings() generated.StoreSettingsResolver { return &storeSettingsResolver{r} }

type storeSettingsResolver struct{ *Resolver }
