package server

import (
	"cmp"
	"context"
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
func exportTimeSheet(service *staff.Service) generatedFile {
	return func(r *http.Request, w io.Writer) (string, error) {
		query := r.URL.Query()
		extension := cmp.Or(query.Get("format"), "csv")
		err := writeTimeSheet(r.Context(), w, service, query, extension)
		if ent.IsNotFound(err) {
			err = fault.ErrNotFound
		}
		name := "arbeitszeiten-" + query.Get("month")
		if query.Get("rows") == "days" {
			name += "-tage"
		}
		return name + "." + extension, err
	}
}

func writeTimeSheet(ctx context.Context, w io.Writer, service *staff.Service, query url.Values, extension string) error {
	if !viewer.From(ctx).IsStaff() {
		return fault.ErrUnauthenticated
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
		return err
	}

	sheet, err := service.TimeSheet(ctx, month, branchID, userID)
	if err != nil {
		return err
	}
	return write(layout(sheet), w)
}
