package graph

import (
	"context"

	"theke/domain/civil"
	"theke/graph/generated"
	"theke/internal/report"
	"theke/internal/statistics"
)

func (r *queryResolver) Statistic(ctx context.Context, kind statistics.Kind, from *civil.Date, to *civil.Date, branchID *int, interval statistics.Interval) (*statistics.Statistic, error) {
	scope, err := r.Statistics.Scope(ctx, statistics.Filter{From: from, To: to, BranchID: branchID})
	if err != nil {
		return nil, err
	}
	return r.Statistics.Statistic(ctx, kind, scope, interval)
}

func (r *queryResolver) SalesReport(ctx context.Context, from *civil.Date, to *civil.Date, branchID *int) (*report.Report, error) {
	return r.Reports.Report(ctx, statistics.Filter{From: from, To: to, BranchID: branchID})
}

func (r *statisticResolver) Previous(ctx context.Context, obj *statistics.Statistic) (*statistics.Statistic, error) {
	return r.Statistics.Previous(ctx, obj)
}

func (r *Resolver) Statistic() generated.StatisticResolver { return &statisticResolver{r} }

type statisticResolver struct{ *Resolver }
