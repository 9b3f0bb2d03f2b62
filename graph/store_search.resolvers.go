package graph

import (
	"context"
	"time"

	"theke/domain/goods"
	"theke/internal/catalog"
)

func (r *queryResolver) StoreMenuSearch(ctx context.Context, branch string, search string, withoutAllergens []goods.Allergen, at *time.Time) ([]*catalog.Match, error) {
	menu, err := r.StoreMenu(ctx, branch, at)
	if menu == nil || err != nil {
		return nil, err
	}
	return menu.Search(search, withoutAllergens)
}
