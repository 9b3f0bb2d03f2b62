package server

import (
	"cmp"
	"io"
	"net/http"

	"theke/internal/report"
	"theke/internal/sheet"
	"theke/internal/statistics"
)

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

var salesReportFormats = fileFormats[*report.Report]{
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
		query := readQuery(r)
		extension := salesReportFormats.choose(query, "pdf")
		if err := query.err(); err != nil {
			return "", err
		}
		return periodFileName("umsatzbericht", made.Period, extension), salesReportFormats[extension](made, w)
	}
}

func periodFileName(subject string, period statistics.Period, extension string) string {
	return subject + "_" + string(period.From) + "_" + string(period.To) + "." + extension
}
