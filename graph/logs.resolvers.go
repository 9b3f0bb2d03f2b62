package graph

import (
	"cmp"
	"context"

	"entgo.io/contrib/entgql"

	"theke/ent"
)

func (r *queryResolver) LogEntries(ctx context.Context, first int, after *entgql.Cursor[int], skip int, filter *ent.LogEntryFilter, sort *ent.LogEntryOrder) (*ent.LogEntryConnection, error) {
	sort = cmp.Or(sort, &ent.LogEntryOrder{Direction: entgql.OrderDirectionDesc})
	return r.DB.LogEntry.Query().Matching(filter).Where(skipping(skip)).
		Paginate(ctx, after, &first, nil, nil, ent.WithLogEntryOrder(sort))
}

func (r *queryResolver) LogEntry(ctx context.Context, id int) (*ent.LogEntry, error) {
	return orNull(r.DB.LogEntry.Get(ctx, id))
}
