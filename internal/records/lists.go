package records

import (
	"cmp"
	"context"
	"slices"

	"entgo.io/ent/dialect/sql"
	"entgo.io/ent/dialect/sql/sqljson"

	"theke/domain/fault"
)

// Ordered lists of ids are JSON columns, which no foreign key watches over.

func checkIDs(ctx context.Context, ids []int, limit int, require func(context.Context, ...int) error) error {
	if err := cmp.Or(fault.AtMost(limit, len(ids)), fault.Unique(ids)); err != nil {
		return err
	}
	return require(ctx, ids...)
}

func listContains(column string, value any) func(*sql.Selector) {
	return func(s *sql.Selector) { s.Where(sqljson.ValueContains(column, value)) }
}

func withoutID(ids []int, id int) []int {
	return slices.DeleteFunc(slices.Clone(ids), func(other int) bool { return other == id })
}
