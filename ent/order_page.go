package ent

import (
	"context"

	"entgo.io/contrib/entgql"
	"entgo.io/ent/dialect/sql"
)

// Page is Paginate without the count, which the generated one makes whenever pageInfo is selected.
func (q *OrderQuery) Page(ctx context.Context, sort *OrderOrder, after *Cursor, skip, first int) (*OrderConnection, error) {
	if err := validateFirstLast(&first, nil); err != nil {
		return nil, err
	}
	pager, err := newOrderPager([]OrderPaginateOption{WithOrderOrder(sort)}, false)
	if err != nil {
		return nil, err
	}
	if q, err = pager.applyCursors(q, after, nil); err != nil {
		return nil, err
	}
	// The cursor's own condition has an OR, with which an index is read from its start.
	if after != nil && after.Value != nil {
		from := sql.FieldGTE
		if sort.Direction == entgql.OrderDirectionDesc {
			from = sql.FieldLTE
		}
		q.Where(from(pager.order.Field.column, after.Value))
	}
	if skip > 0 {
		q.Offset(skip)
	}
	nodes, err := pager.applyOrder(q).Limit(first + 1).All(ctx)
	if err != nil {
		return nil, err
	}
	page := &OrderConnection{}
	page.build(nodes, pager, after, &first, nil, nil)
	return page, nil
}
