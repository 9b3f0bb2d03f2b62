package statistics

import (
	"context"

	"theke/domain/orders"
	"theke/ent/predicate"
	"theke/ent/tally"
)

// tallied sums a measure by day or by subject. Each group is named as on its latest day.
func (s *Service) tallied(
	ctx context.Context, scope Scope, measure, column string, where ...predicate.Tally,
) (groups []group, err error) {
	err = s.db.Tally.Query().
		Where(tally.Measure(measure), scope.narrow).
		Where(where...).
		Modify(groupBy(column, "SUM(count) AS count", "SUM(gross) AS gross", "SUBSTR(MAX(day || name), 11) AS name")).
		Scan(ctx, &groups)
	return groups, err
}

func revenueByDay(ctx context.Context, s *Service, scope Scope) ([]group, error) {
	return s.tallied(ctx, scope, revenueByType, tally.FieldDay)
}

func ordersByDay(ctx context.Context, s *Service, scope Scope) ([]group, error) {
	return s.tallied(ctx, scope, outcomes, tally.FieldDay)
}

func canceledByDay(ctx context.Context, s *Service, scope Scope) ([]group, error) {
	return s.tallied(ctx, scope, outcomes, tally.FieldDay, tally.Subject(canceled))
}

func itemsByDay(ctx context.Context, s *Service, scope Scope) ([]group, error) {
	return s.tallied(ctx, scope, products, tally.FieldDay)
}

func tipsByDay(ctx context.Context, s *Service, scope Scope) ([]group, error) {
	return s.tallied(ctx, scope, tips, tally.FieldDay)
}

func discountsByDay(ctx context.Context, s *Service, scope Scope) ([]group, error) {
	return s.tallied(ctx, scope, discounts, tally.FieldDay)
}

func ordersByHour(ctx context.Context, s *Service, scope Scope) ([]group, error) {
	return s.tallied(ctx, scope, hoursPlaced, tally.FieldSubject)
}

func popularItems(ctx context.Context, s *Service, result *Statistic) error {
	return s.rankSubjects(ctx, result, products, asCount, func(g group) string { return g.Name })
}

func revenueByOrderType(ctx context.Context, s *Service, result *Statistic) error {
	return s.rankSubjects(ctx, result, revenueByType, asMoney, func(g group) string { return orders.Type(g.Label).Label() })
}

func revenueByPaymentMethod(ctx context.Context, s *Service, result *Statistic) error {
	label := func(g group) string { return orders.PaymentMethod(g.Label).Label() }
	return s.rankSubjects(ctx, result, revenueByPayment, asMoney, label)
}

func (s *Service) rankSubjects(
	ctx context.Context, result *Statistic, measure string, read reading, label func(group) string,
) error {
	groups, err := s.tallied(ctx, result.scope, measure, tally.FieldSubject)
	for i, g := range groups {
		groups[i].Label = label(g)
	}
	result.rank(groups, read)
	return err
}
