package app

import (
	"theke/internal/labels"
	"theke/internal/report"
	"theke/internal/statistics"
)

type statisticsServices struct {
	Labels     *labels.Service
	Reports    *report.Service
	Statistics *statistics.Service
}

func (a *App) openStatistics() {
	a.Statistics = statistics.New(a.DB, a.Clock, a.Catalog)
	a.Reports = report.New(a.DB, a.Clock, a.Catalog, a.Statistics)
	a.Labels = labels.New(a.DB, a.Clock, a.Catalog)
}
