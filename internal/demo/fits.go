package demo

import (
	"context"

	"theke/domain/viewer"
	"theke/ent/settings"
	"theke/internal/app"
)

// Fits reports whether the database is empty or holds the demo shop. A demo that was given another
// name and another website has become somebody's shop, whatever else is left of it.
func Fits(ctx context.Context, a *app.App) (bool, error) {
	ctx = viewer.Unrestricted(ctx)
	if isTaken, err := hasShop(ctx, a); !isTaken {
		return err == nil, err
	}
	return a.DB.Settings.Query().Where(settings.Or(settings.ShopName(shopName), settings.Website(website))).Exist(ctx)
}

// hasShop also knows a shop that has only just been set up, since setting up names it.
func hasShop(ctx context.Context, a *app.App) (bool, error) {
	for _, exist := range []func(context.Context) (bool, error){
		a.DB.Settings.Query().Where(settings.ShopNameNEQ(settings.DefaultShopName)).Exist,
		a.DB.Branch.Query().Exist,
		a.DB.Product.Query().Exist,
		a.DB.Site.Query().Exist,
		a.DB.Order.Query().Exist,
	} {
		if exists, err := exist(ctx); exists || err != nil {
			return exists, err
		}
	}
	return false, nil
}
