package demo_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"theke/domain/civil"
	"theke/domain/money"
	"theke/domain/orders"
	"theke/domain/viewer"
	"theke/ent/order"
	"theke/internal/database/scratch"
	"theke/internal/statistics"
)

func TestHistoryIsTalliedLikeItsOrders(t *testing.T) {
	a := fill(t, scratch.Kinds[0], "2027-04-01T00:10:00+02:00")
	ctx := viewer.With(t.Context(), viewer.Viewer{UserID: 1, Roles: []viewer.Role{viewer.Admin}})
	from, to := civil.Date("2027-03-01"), civil.Date("2027-03-31")

	completed := a.DB.Order.Query().
		Where(order.StateEQ(orders.Completed), order.FulfilmentDayGTE(from), order.FulfilmentDayLTE(to)).
		AllX(ctx)
	var revenue money.Cents
	for _, o := range completed {
		revenue += o.TotalGross - o.Refunded
	}
	report, err := a.Reports.Report(ctx, statistics.Filter{From: &from, To: &to})
	require.NoError(t, err)
	assert.Equal(t, revenue, report.Total.Revenue().Gross)
	assert.Len(t, completed, report.CompletedOrders)
	assert.Positive(t, report.Total.Refunds.Gross)

	scope, err := a.Statistics.Scope(ctx, statistics.Filter{From: &from, To: &to})
	require.NoError(t, err)
	for _, kind := range []statistics.Kind{
		statistics.CanceledOrders, statistics.Items, statistics.Ratings, statistics.Funnel, statistics.VisitorTimes,
	} {
		statistic, err := a.Statistics.Statistic(ctx, kind, scope, statistics.Day)
		require.NoError(t, err)
		assert.True(t, statistic.Total.IsPositive(), kind)
	}
}
