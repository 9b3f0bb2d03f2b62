package app

import (
	"theke/internal/history"
	"theke/internal/labels"
	"theke/internal/report"
	"theke/internal/statistics"
)

type statisticsServices struct {
	History    *history.Service
	Labels     *labels.Service
	Reports    *report.Service
	Statistics *statistics.Service
}

func (a *App) openStatistics() {
	a.Statistics = statistics.New(a.DB, a.Clock, a.Catalog)
	a.History = history.New(a.DB, a.Statistics)
	a.Reports = report.New(a.DB, a.Clock, a.Catalog, a.Statistics)
	a.Labels = labels.New(a.DB, a.Clock, a.Catalog)
}
