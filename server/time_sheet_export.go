package server

import (
	"cmp"
	"io"
	"net/http"

	"theke/domain/fault"
	"theke/domain/viewer"
	"theke/domain/worktime"
	"theke/ent"
	"theke/internal/payroll"
	"theke/internal/staff"
)

var (
	timeSheetLayouts = map[string]func(*staff.TimeSheet) payroll.Table{
		"employees": payroll.ByEmployee,
		"days":      payroll.ByDay,
	}
	timeSheetFormats = fileFormats[payroll.Table]{
		"csv":  payroll.Table.WriteCSV,
		"xlsx": payroll.Table.WriteXLSX,
	}
)

// exportTimeSheet sends a month's hours as a download.
func exportTimeSheet(service *staff.Service) generatedFile {
	return func(r *http.Request, w io.Writer) (string, error) {
		if !viewer.From(r.Context()).IsStaff() {
			return "", fault.ErrUnauthenticated
		}

		query := readQuery(r)
		branchID, userID := query.id("branch"), query.id("user")
		month, err := worktime.ParseMonth(query.Get("month"))
		query.failures.Add("month", err)
		rows := cmp.Or(query.Get("rows"), "employees")
		if timeSheetLayouts[rows] == nil {
			query.failures.Add("rows", fault.Invalidf("Möglich sind employees und days."))
		}
		extension := timeSheetFormats.choose(query, "csv")
		if err := query.err(); err != nil {
			return "", err
		}

		sheet, err := service.TimeSheet(r.Context(), month, branchID, userID)
		if ent.IsNotFound(err) {
			err = fault.ErrNotFound
		}
		if err != nil {
			return "", err
		}

		name := "arbeitszeiten-" + string(month)
		if rows == "days" {
			name += "-tage"
		}
		return name + "." + extension, timeSheetFormats[extension](timeSheetLayouts[rows](sheet), w)
	}
}
