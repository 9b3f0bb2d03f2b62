package report

import (
	"fmt"
	"strconv"
	"time"

	"theke/domain/civil"
	"theke/domain/exact"
	"theke/domain/money"
)

// The two files word the report alike.

const (
	totalLabel = "Summe"
	basis      = "Enthalten sind abgeschlossene Bestellungen am Tag ihrer Erfüllung. Erstattungen zählen zum selben " +
		"Tag wie ihre Bestellung und sind anteilig auf ihre Steuersätze verteilt. Kein Kassenbeleg."
)

var months = []string{
	"Januar", "Februar", "März", "April", "Mai", "Juni", "Juli", "August", "September", "Oktober", "November", "Dezember",
}

// table is text columns followed by amounts. Its last row is the total.
type table struct {
	title string
	// headings covers both kinds of column.
	headings []string
	rows     []tableRow
}

type tableRow struct {
	labels  []string
	amounts []money.Cents
}

// add appends a row with one amount.
func (t *table) add(amount money.Cents, labels ...string) {
	t.rows = append(t.rows, tableRow{labels: labels, amounts: []money.Cents{amount}})
}

// figure is a column of amounts.
type figure struct {
	heading string
	of      func(Row) money.Cents
}

var (
	salesGross   = figure{"Verkäufe brutto", func(r Row) money.Cents { return r.Sales.Gross }}
	salesNet     = figure{"Verkäufe netto", func(r Row) money.Cents { return r.Sales.Net }}
	salesTax     = figure{"Steuer auf Verkäufe", func(r Row) money.Cents { return r.Sales.Tax() }}
	refundsGross = figure{"Erstattungen", func(r Row) money.Cents { return r.Refunds.Gross }}
	refundsNet   = figure{"Erstattungen netto", func(r Row) money.Cents { return r.Refunds.Net }}
	refundsTax   = figure{"Erstattete Steuer", func(r Row) money.Cents { return r.Refunds.Tax() }}
	revenueGross = figure{"Umsatz brutto", func(r Row) money.Cents { return r.Revenue().Gross }}
	revenueNet   = figure{"Umsatz netto", func(r Row) money.Cents { return r.Revenue().Net }}
	revenueTax   = figure{"Steuer", func(r Row) money.Cents { return r.Revenue().Tax() }}
)

func (r *Report) title() string {
	if r.Months() != 1 {
		return "Umsatzbericht"
	}
	start := r.From.Start(time.UTC)
	return fmt.Sprintf("Monatsbericht %s %d", months[start.Month()-1], start.Year())
}

// facts says what the report covers, as pairs of a name and a value.
func (r *Report) facts() [][]string {
	facts := [][]string{
		{"Betrieb", r.business},
		{"Filialen", r.branches},
		{"Zeitraum", r.From.German() + " bis " + r.To.German()},
		{"Währung", r.Currency},
		{"Abgeschlossene Bestellungen", strconv.Itoa(r.CompletedOrders)},
	}
	if r.OpenOrders > 0 {
		facts = append(facts, []string{"Noch offen und nicht enthalten", strconv.Itoa(r.OpenOrders)})
	}
	return append(facts, []string{"Erstellt am", civil.German(r.created, r.created.Location())})
}

func (r *Report) tables(figures ...figure) []table {
	revenue := func(title string, rows []Row, headings ...string) table {
		t := table{title: title, headings: headings}
		for _, row := range rows {
			t.rows = append(t.rows, tableRow{labels: row.labels(), amounts: row.amounts(figures)})
		}
		total := tableRow{labels: make([]string, len(headings)), amounts: r.Total.amounts(figures)}
		total.labels[0] = totalLabel
		t.rows = append(t.rows, total)
		for _, figure := range figures {
			t.headings = append(t.headings, figure.heading)
		}
		return t
	}
	return []table{
		revenue("Nach Steuersatz", r.ByTaxRate, "Steuersatz"),
		revenue("Nach Zahlungsart", r.ByPaymentMethod, "Zahlungsart"),
		revenue("Nach Filiale", r.ByBranch, "Filiale"),
		revenue("Im Einzelnen", r.Rows, "Filiale", "Zahlungsart", "Satz"),
	}
}

func (r Row) labels() (labels []string) {
	if r.BranchName != nil {
		labels = append(labels, *r.BranchName)
	}
	if r.PaymentMethod != nil {
		labels = append(labels, r.PaymentMethod.Label())
	}
	if r.TaxRate != nil {
		labels = append(labels, exact.German(*r.TaxRate)+"%")
	}
	return labels
}

func (r Row) amounts(figures []figure) []money.Cents {
	amounts := make([]money.Cents, len(figures))
	for i, figure := range figures {
		amounts[i] = figure.of(r)
	}
	return amounts
}

// cells is a row with its amounts written out.
func (r tableRow) cells(format func(money.Cents) string) []string {
	cells := append([]string{}, r.labels...)
	for _, amount := range r.amounts {
		cells = append(cells, format(amount))
	}
	return cells
}
