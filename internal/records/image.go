package records

import (
	"context"

	"entgo.io/ent/dialect/sql"
	"entgo.io/ent/dialect/sql/sqljson"

	"theke/domain/fault"
	"theke/ent/branch"
	"theke/ent/product"
)

const maxImages = 50

func (r rules) checkImages(ctx context.Context, ids []int) error {
	if err := fault.AtMost(maxImages, len(ids)); err != nil {
		return err
	}
	if err := fault.Unique(ids); err != nil {
		return err
	}
	return r.db.Image.Require(ctx, ids...)
}

// releaseImage takes an image out of the ordered lists, which no foreign key watches over.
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

func listContains(column string, value any) func(*sql.Selector) {
	return func(s *sql.Selector) { s.Where(sqljson.ValueContains(column, value)) }
}
