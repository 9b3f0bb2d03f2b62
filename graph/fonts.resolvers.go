package graph

import (
	"context"

	"theke/internal/fonts"
)

func (r *queryResolver) Fonts(ctx context.Context) ([]*fonts.Family, error) {
	return fonts.Families, nil
}
