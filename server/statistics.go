package server

import (
	"cmp"
	"io"
	"net/http"

	"theke/domain/fault"
	"theke/domain/viewer"
	"theke/internal/app"
	"theke/internal/labels"
	"theke/internal/report"
	"theke/internal/sheet"
	"theke/internal/statistics"
)

func routeStatistics(mux *http.ServeMux, a *app.App, callers *callers) {
	mux.Handle("GET /api/statistics/export", callers.scoped(viewer.Statistics.Read(), compressed(exportStatistic(a.Statistics))))
	mux.Handle("GET /api/statistics/{kind}/export", callers.scoped(viewer.Statistics.Read(), compressed(exportStatistic(a.Statistics))))
	mux.Handle("GET /api/sales-report/export", callers.scoped(viewer.Statistics.Read(), exportSalesReport(a.Reports)))
	mux.Handle("GET /api/labels", callers.scoped(viewer.Catalog.Read(), printLabels(a.Labels)))
}

func statisticsFilter(r *http.Request) (statistics.Filter, error) {
	query := readQuery(r)
	filter := statistics.Filter{From: query.date("from"), To: query.date("to"), BranchID: query.id("branch")}
	return filter, query.err()
}

// exportStatistic sends one statistic, or without a kind all that run along time.
func exportStatistic(service *statistics.Service) generatedFile {
	return func(r *http.Request, w io.Writer) (string, error) {
		filter, err := statisticsFilter(r)
		if err != nil {
			return "", err
		}
		scope, err := service.Scope(r.Context(), filter)
		if err != nil {
			return "", err
		}
		var rows [][]string
		kind := r.PathValue("kind")
		if kind == "" {
			rows, err = service.DailyTable(r.Context(), scope)
		} else {
			rows, err = service.Table(r.Context(), statistics.Kind(kind), scope)
		}
		if err != nil {
			return "", err
		}
		return periodFileName(cmp.Or(kind, "statistik"), scope.Period, "csv"), sheet.WriteExcelCSV(w, rows)
	}
}

var salesReportFormats = map[string]func(*report.Report, io.Writer) error{
	"pdf":  (*report.Report).WritePDF,
	"xlsx": (*report.Report).WriteXLSX,
}

func exportSalesReport(service *report.Service) generatedFile {
	return func(r *http.Request, w io.Writer) (string, error) {
		filter, err := statisticsFilter(r)
		if err != nil {
			return "", err
		}
		made, err := service.Report(r.Context(), filter)
		if err != nil {
			return "", err
		}
		format := cmp.Or(r.URL.Query().Get("format"), "pdf")
		write, isKnown := salesReportFormats[format]
		if !isKnown {
			return "", fault.Invalidf("Möglich sind die Formate pdf und xlsx.").At("format")
		}
		return periodFileName("umsatzbericht", made.Period, format), write(made, w)
	}
}

func periodFileName(subject string, period statistics.Period, extension string) string {
	return subject + "_" + string(period.From) + "_" + string(period.To) + "." + extension
}

func printLabels(service *labels.Service) generatedFile {
	return func(r *http.Request, w io.Writer) (string, error) {
		query := readQuery(r)
		job := labels.Job{
			Layout:      labels.Layout(cmp.Or(query.Get("layout"), string(labels.Compact))),
			ProductIDs:  query.integers("products"),
			BranchID:    query.id("branch"),
			Copies:      query.integers("copies", 1),
			Start:       query.integer("start", 1),
			MarginX:     query.decimal("marginX", labels.DefaultMargin),
			MarginY:     query.decimal("marginY", labels.DefaultMargin),
			HasOutlines: query.flag("outlines", false),
			HasLegend:   query.flag("legend", true),
		}
		if err := query.err(); err != nil {
			return "", err
		}
		return "etiketten.pdf", service.WritePDF(r.Context(), job, w)
	}
}
