package records

import (
	"context"

	"theke/ent/branch"
	"theke/ent/product"
)

const maxImages = 50

func (r rules) checkImages(ctx context.Context, ids []int) error {
	return checkIDs(ctx, ids, maxImages, r.db.Image.Require)
}

// releaseImage takes an image out of the ordered lists.
func (r rules) releaseImage(ctx context.Context, id int) error {
	products, err := r.db.Product.Query().Where(listContains(product.FieldImageIds, id)).All(ctx)
	if err != nil {
		return err
	}
	for _, p := range products {
		if err := p.Update().SetImageIds(withoutID(p.ImageIds, id)).Exec(ctx); err != nil {
			return err
		}
	}

	branches, err := r.db.Branch.Query().Where(listContains(branch.FieldImageIds, id)).All(ctx)
	if err != nil {
		return err
	}
	for _, b := range branches {
		if err := b.Update().SetImageIds(withoutID(b.ImageIds, id)).Exec(ctx); err != nil {
			return err
		}
	}
	return nil
}
