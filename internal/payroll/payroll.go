// Package payroll lays a time sheet out as the table that a payroll office reads. Hours are decimal.
package payroll

import (
	"io"
	"slices"
	"strconv"
	"strings"

	"github.com/shopspring/decimal"

	"theke/domain/leave"
	"theke/domain/worktime"
	"theke/internal/sheet"
	"theke/internal/staff"
)

// Table is headings and rows, ready to be written.
type Table struct {
	title   string
	layouts []sheet.Layout
	rows    [][]string
}

type column struct {
	heading string
	layout  sheet.Layout
}

func text(heading string, width float64) column {
	return column{heading, sheet.Layout{Format: sheet.Text, Width: width}}
}

// number has two decimal places, as money does.
func number(heading string) column {
	return column{heading, sheet.Layout{Format: sheet.Money, Width: float64(max(10, len(heading)+2))}}
}

var (
	employeeColumns = []column{text("Personalnummer", 16), text("Name", 26)}
	tallyColumns    = []column{
		number("Geplant"), number("Gearbeitet"), number("Pausen"), number("Nacht"), number("Sonntag"), number("Feiertag"),
	}
)

func newTable(month worktime.Month, columns ...[]column) Table {
	table := Table{title: "Arbeitszeiten " + string(month), rows: make([][]string, 1)}
	for _, c := range slices.Concat(columns...) {
		table.layouts, table.rows[0] = append(table.layouts, c.layout), append(table.rows[0], c.heading)
	}
	return table
}

// ByEmployee has a row of sums for each employee.
func ByEmployee(month *staff.TimeSheet) Table {
	table := newTable(month.Month, employeeColumns, []column{text("Monat", 10), number("Soll")}, tallyColumns, []column{
		number("Urlaubstage"), number("Krankentage"), number("Zeitausgleich (Tage)"), number("Sonstige Tage"),
		{"Hinweise", sheet.Layout{Format: sheet.Number, Width: 10}},
	})
	for _, card := range month.Rows {
		target := ""
		if card.TargetSeconds != nil {
			target = hoursOf(*card.TargetSeconds)
		}
		row := slices.Concat(employeeCells(card), []string{month.Month.German(), target}, tallyCells(card.Total))
		for _, kind := range []leave.Kind{leave.Vacation, leave.Sick, leave.TimeInLieu, leave.Other} {
			row = append(row, german(card.LeaveDays(kind)))
		}
		table.rows = append(table.rows, append(row, strconv.Itoa(card.WarningCount)))
	}
	return table
}

// ByDay has a row for each day on which an employee worked, was meant to, or was away.
func ByDay(month *staff.TimeSheet) Table {
	table := newTable(month.Month, employeeColumns,
		[]column{text("Datum", 12), text("Zeiten", 26), text("Filiale", 24), text("Projekt", 24)},
		tallyColumns,
		[]column{text("Abwesenheit", 22), text("Korrigiert", 11), text("Hinweise", 70)})
	for _, card := range month.Rows {
		for _, day := range card.Days {
			if len(day.Entries) > 0 || len(day.Shifts) > 0 || day.Leave != nil {
				row := slices.Concat(employeeCells(card), dayCells(day), tallyCells(day.Total), remarkCells(day))
				table.rows = append(table.rows, row)
			}
		}
	}
	return table
}

// WriteCSV writes the table so that a German spreadsheet program opens it correctly.
func (t Table) WriteCSV(w io.Writer) error { return sheet.WriteExcelCSV(w, t.rows) }

// WriteXLSX writes the table as a workbook.
func (t Table) WriteXLSX(w io.Writer) error { return sheet.WriteXLSX(w, t.title, t.layouts, t.rows) }

func hoursOf(seconds int) string {
	return german(decimal.NewFromInt(int64(seconds)).DivRound(decimal.NewFromInt(3600), 2))
}

func german(value decimal.Decimal) string { return strings.Replace(value.StringFixed(2), ".", ",", 1) }
