package statistics

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"slices"

	"entgo.io/ent/dialect/sql"

	"theke/domain/viewer"
	"theke/ent"
	"theke/ent/order"
	"theke/ent/orderitem"
	"theke/ent/tally"
	"theke/internal/database"
)

const rowsPerStatement = 50

// talliedFields are the columns that tallyOrder reads.
var talliedFields = []string{
	order.FieldState, order.FieldBranchID, order.FieldFulfilmentDay, order.FieldCreatedAt, order.FieldType,
	order.FieldPaymentMethod, order.FieldPricing, order.FieldPaidOnline, order.FieldRefunded, order.FieldRefundedExcess,
	order.FieldDonateeID, order.FieldDonateeName, order.FieldDonation, order.FieldQuestionnaire,
}

type importKey struct{}

// Import tallies in one go the orders that store creates, which it returns with their items. It is
// for orders that arrive finished, since their items do not exist yet while they are being created.
func (s *Service) Import(ctx context.Context, store func(context.Context) ([]*ent.Order, error)) error {
	return s.db.Write(ctx, func(ctx context.Context) error {
		stored, err := store(context.WithValue(ctx, importKey{}, true))
		if err != nil {
			return err
		}
		s.retally(ctx, nil, stored)
		return nil
	})
}

// keepTallies is a hook, so that no way of writing an order can forget the statistics.
func (s *Service) keepTallies(next ent.Mutator) ent.Mutator {
	return ent.MutateFunc(func(ctx context.Context, m ent.Mutation) (ent.Value, error) {
		switch {
		case ctx.Value(importKey{}) != nil || !movesTallies(m):
			return next.Mutate(ctx, m)
		case m.Op().Is(ent.OpCreate):
			created, err := next.Mutate(ctx, m)
			if err != nil {
				return nil, err
			}
			s.retally(ctx, nil, []*ent.Order{created.(*ent.Order)})
			return created, nil
		}
		return s.rewrite(ctx, m.(*ent.OrderMutation), next)
	})
}

func movesTallies(m ent.Mutation) bool {
	written := slices.Concat(m.Fields(), m.AddedFields(), m.ClearedFields())
	return m.Op().Is(ent.OpDelete|ent.OpDeleteOne) ||
		slices.ContainsFunc(written, func(field string) bool { return slices.Contains(talliedFields, field) })
}

// rewrite runs an update or a deletion between two looks at its orders.
func (s *Service) rewrite(ctx context.Context, m *ent.OrderMutation, next ent.Mutator) (ent.Value, error) {
	unrestricted := viewer.Unrestricted(ctx)
	ids, err := m.IDs(unrestricted)
	if err != nil {
		return nil, err
	}
	before, err := s.loadOrders(unrestricted, ids)
	if err != nil {
		return nil, err
	}
	result, err := next.Mutate(ctx, m)
	if err != nil {
		return nil, err
	}
	after, err := s.loadOrders(unrestricted, ids)
	if err != nil {
		return nil, err
	}
	s.retally(ctx, before, after)
	return result, nil
}

func (s *Service) loadOrders(ctx context.Context, ids []int) ([]*ent.Order, error) {
	loaded, err := s.db.Order.Query().Where(order.IDIn(ids...)).All(ctx)
	if err != nil {
		return nil, err
	}
	for _, o := range loaded {
		if !o.IsCompleted() {
			continue
		}
		if o.Edges.Items, err = s.db.OrderItem.Query().Where(orderitem.OrderID(o.ID)).All(ctx); err != nil {
			return nil, err
		}
	}
	return loaded, nil
}

// retally notes the difference between what orders counted for and what they count for now. It is
// stored at the transaction's end, so the rows that all orders share are locked briefly.
func (s *Service) retally(ctx context.Context, before, after []*ent.Order) {
	moved := changes{}
	for _, o := range before {
		moved.count(o, -1)
	}
	for _, o := range after {
		moved.count(o, +1)
	}
	database.Gather(ctx, s, []changes{moved}, s.storeChanges)
}

func (s *Service) storeChanges(ctx context.Context, all []changes) error {
	moved := changes{}
	for _, part := range all {
		for key, value := range part {
			moved.add(key, value, +1)
		}
	}
	maps.DeleteFunc(moved, func(_ tallyKey, value tallyValue) bool { return value.isZero() })

	// Transactions that lock rows in the same order cannot deadlock.
	keys := slices.SortedFunc(maps.Keys(moved), func(a, b tallyKey) int {
		return cmp.Or(
			cmp.Compare(a.measure, b.measure), cmp.Compare(a.day, b.day),
			cmp.Compare(a.branchID, b.branchID), cmp.Compare(a.subject, b.subject),
		)
	})
	for batch := range slices.Chunk(keys, rowsPerStatement) {
		insert := sql.Dialect(s.db.Dialect()).Insert(tally.Table).
			Columns("measure", "day", "branch_id", "subject", "name", "count", "gross", "net")
		for _, key := range batch {
			value := moved[key]
			insert.Values(key.measure, string(key.day), key.branchID, key.subject,
				value.name, value.count, int64(value.gross), int64(value.net))
		}
		query, args := insert.Query()
		if _, err := database.Tx(ctx).ExecContext(ctx, query+addingToExisting, args...); err != nil {
			return fmt.Errorf("tallying orders: %w", err)
		}
	}
	return nil
}

const addingToExisting = ` ON CONFLICT (measure, day, branch_id, subject) DO UPDATE SET name = excluded.name,
	count = tallies.count + excluded.count, gross = tallies.gross + excluded.gross, net = tallies.net + excluded.net`
