// Package history lists, counts, searches and exports stored orders, as fast among a million as among a few.
package history

import (
	"cmp"
	"context"

	"entgo.io/contrib/entgql"

	"theke/domain/orders"
	"theke/ent"
	"theke/ent/order"
	"theke/internal/database"
	"theke/internal/ordering"
	"theke/internal/statistics"
)

// Service reads orders under the viewer's rights.
type Service struct {
	db         *database.DB
	statistics *statistics.Service
}

// New makes a Service. From then on, orders written through db can be searched for.
func New(db *database.DB, statistics *statistics.Service) *Service {
	s := &Service{db: db, statistics: statistics}
	db.Order.Use(s.keepWords)
	return s
}

// Request asks for one page.
type Request struct {
	Filter *ent.OrderFilter
	// Sort is nil for the newest first.
	Sort  *ent.OrderOrder
	After *ent.Cursor
	Skip  int
	First int
	// WithItems loads the orders' lines too.
	WithItems bool
}

// Page leaves the count out, which can take far longer.
func (s *Service) Page(ctx context.Context, request Request) (*ent.OrderConnection, error) {
	sort := cmp.Or(request.Sort, &ent.OrderOrder{Field: ent.OrderOrderFieldCreatedAt, Direction: entgql.OrderDirectionDesc})
	isNewestFirst := sort.Field != nil && sort.Field.String() == "CREATED_AT" && sort.Direction == entgql.OrderDirectionDesc
	matches, err := s.search(ctx, request.Filter)
	if err != nil {
		return nil, err
	}

	// The newest matches usually fill the page, so older blocks are only read when they do not.
	for blocks := 2; ; blocks *= 2 {
		read := matches
		if isNewestFirst {
			read = matches.inNewest(blocks)
		}
		query := s.query(request.Filter, read)
		if request.WithItems {
			query = ordering.WithItems(query)
		}
		page, err := query.Page(ctx, sort, request.After, request.Skip, request.First)
		if err != nil || page.PageInfo.HasNextPage || len(read.blocks) == len(matches.blocks) {
			return page, err
		}
	}
}

// Count counts the orders that match a filter, which may be nil.
func (s *Service) Count(ctx context.Context, filter *ent.OrderFilter) (int, error) {
	if count, isTallied, err := s.statistics.StoredOrders(ctx, filter); isTallied || err != nil {
		return count, err
	}
	matches, err := s.search(ctx, filter)
	if err != nil {
		return 0, err
	}
	return s.query(filter, matches).Count(ctx)
}

func (s *Service) query(filter *ent.OrderFilter, found matches) *ent.OrderQuery {
	query := s.db.Order.Query()
	if filter == nil {
		return query
	}
	rest := *filter
	rest.Search = nil
	if len(found.words) > 0 {
		query.Where(found.predicate)
	}
	// Nearly all orders are completed. Said this way, no database picks the index on the state for them.
	if rest.State != nil && *rest.State == orders.Completed {
		rest.State = nil
		query.Where(order.StateNotIn(uncompleted()...))
	}
	return query.Matching(&rest)
}

func uncompleted() (states []orders.State) {
	for _, value := range orders.Completed.Values() {
		if state := orders.State(value); state != orders.Completed {
			states = append(states, state)
		}
	}
	return states
}
