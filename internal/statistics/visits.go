package statistics

import (
	"context"

	"theke/ent/analyticsevent"
	"theke/ent/predicate"
)

const (
	countEvents = "COUNT(*) AS count"
	// A visitor's hash changes at midnight, so someone who returns on another day counts again.
	countVisitors = "COUNT(DISTINCT visitor) AS count"
)

// funnelSteps are the storefront's events on the way to an order.
var funnelSteps = []string{"pageview", "addtocart", "initiatecheckout", "purchase"}

var isPageView = analyticsevent.Or(analyticsevent.Action("pageview"), analyticsevent.Type("pageview"))

func (s *Service) visits(
	ctx context.Context, scope Scope, column, count string, where ...predicate.AnalyticsEvent,
) (groups []group, err error) {
	err = s.db.AnalyticsEvent.Query().Where(scope.narrow).Where(where...).Modify(groupBy(column, count)).Scan(ctx, &groups)
	return groups, err
}

func visitorsByDay(ctx context.Context, s *Service, scope Scope) ([]group, error) {
	return s.visits(ctx, scope, analyticsevent.FieldDay, countVisitors)
}

func visitorsByHour(ctx context.Context, s *Service, scope Scope) ([]group, error) {
	return s.visits(ctx, scope, analyticsevent.FieldHourOfWeek, countVisitors)
}

func pageViewsByDay(ctx context.Context, s *Service, scope Scope) ([]group, error) {
	return s.visits(ctx, scope, analyticsevent.FieldDay, countEvents, isPageView)
}

func popularPages(ctx context.Context, s *Service, result *Statistic) error {
	groups, err := s.visits(ctx, result.scope, analyticsevent.FieldPath, countEvents, isPageView)
	result.rank(groups, asCount)
	return err
}

func frequentEvents(ctx context.Context, s *Service, result *Statistic) error {
	groups, err := s.visits(ctx, result.scope, analyticsevent.FieldAction, countEvents)
	result.rank(groups, asCount)
	return err
}

func funnel(ctx context.Context, s *Service, result *Statistic) error {
	groups, err := s.visits(ctx, result.scope, analyticsevent.FieldAction, countVisitors)
	found := byLabel(groups)
	for _, step := range funnelSteps {
		result.Series = append(result.Series, Point{Label: step, Value: asCount(found[step])})
	}
	result.Total = result.Series[0].Value
	return err
}
