package server

import (
	"bytes"
	"cmp"
	"context"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"strconv"

	"theke/domain/fault"
	"theke/domain/viewer"
	"theke/domain/worktime"
	"theke/ent"
	"theke/internal/app"
	"theke/internal/payroll"
	"theke/internal/staff"
	restcompat "theke/rest-compat"
)

var (
	timeSheetLayouts = map[string]func(*staff.TimeSheet) payroll.Table{
		"employees": payroll.ByEmployee,
		"days":      payroll.ByDay,
	}
	timeSheetWriters = map[string]func(payroll.Table, io.Writer) error{
		"csv":  payroll.Table.WriteCSV,
		"xlsx": payroll.Table.WriteXLSX,
	}
)

func routeStaff(mux *http.ServeMux, a *app.App, callers *callers) {
	mux.Handle("GET /api/time-sheets/export", callers.scoped(viewer.Staff.Read(), compressed(exportTimeSheet(a.Staff))))
}

// exportTimeSheet sends a month's hours as a download.
func exportTimeSheet(service *staff.Service) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		query := r.URL.Query()
		extension := cmp.Or(query.Get("format"), "csv")
		file, err := timeSheetFile(r.Context(), service, query, extension)
		if ent.IsNotFound(err) {
			err = fault.ErrNotFound
		}
		if err != nil {
			restcompat.WriteError(w, err)
			return
		}
		name := "arbeitszeiten-" + query.Get("month")
		if query.Get("rows") == "days" {
			name += "-tage"
		}
		w.Header().Set("Content-Type", exportFormats[extension].contentType)
		w.Header().Set("Content-Disposition", fmt.Sprintf(`attachment; filename="%s.%s"`, name, extension))
		w.Header().Set("Cache-Control", "no-store")
		_, _ = file.WriteTo(w)
	}
}

func timeSheetFile(ctx context.Context, service *staff.Service, query url.Values, extension string) (*bytes.Buffer, error) {
	if !viewer.From(ctx).IsStaff() {
		return nil, fault.ErrUnauthenticated
	}
	var failures fault.List
	optionalID := func(name string) *int {
		if query.Get(name) == "" {
			return nil
		}
		id, err := strconv.Atoi(query.Get(name))
		failures.Add(name, err)
		return &id
	}
	branchID, userID := optionalID("branch"), optionalID("user")
	month, err := worktime.ParseMonth(query.Get("month"))
	failures.Add("month", err)
	layout, write := timeSheetLayouts[cmp.Or(query.Get("rows"), "employees")], timeSheetWriters[extension]
	if layout == nil {
		failures.Add("rows", fault.Invalidf("Möglich sind employees und days."))
	}
	if write == nil {
		failures.Add("format", fault.Invalidf("Möglich sind die Formate csv und xlsx."))
	}
	if err := failures.Err(); err != nil {
		return nil, err
	}

	sheet, err := service.TimeSheet(ctx, month, branchID, userID)
	if err != nil {
		return nil, err
	}
	var file bytes.Buffer
	return &file, write(layout(sheet), &file)
}
