package graph

import (
	"context"
	"path"

	"theke/domain/civil"
	"theke/graph/generated"
	"theke/graph/model"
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

func (r *queryResolver) StatisticExportURL(ctx context.Context, kind *statistics.Kind, from *civil.Date, to *civil.Date, branchID *int) (string, error) {
	return r.address(path.Join("/statistics", given(kind), "export"), parameters{
		"from": given(from), "to": given(to), "branch": given(branchID),
	}), nil
}

func (r *queryResolver) SalesReportExportURL(ctx context.Context, from *civil.Date, to *civil.Date, branchID *int, format model.ReportFormat) (string, error) {
	return r.address("/sales-report/export", parameters{
		"from": given(from), "to": given(to), "branch": given(branchID), "format": lower(format),
	}), nil
}

func (r *statisticResolver) Previous(ctx context.Context, obj *statistics.Statistic) (*statistics.Statistic, error) {
	return r.Statistics.Previous(ctx, obj)
}

func (r *Resolver) Statistic() generated.StatisticResolver { return &statisticResolver{r} }

type statisticResolver struct{ *Resolver }
