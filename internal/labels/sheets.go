package labels

import (
	"context"
	"io"
	"slices"

	"github.com/shopspring/decimal"

	"theke/domain/fault"
	"theke/domain/goods"
	"theke/internal/pdf"
)

const (
	maxCopies = 500
	maxLabels = 2000
	maxMargin = 40
)

// DefaultMargin is what most printers cannot reach, in millimetres.
var DefaultMargin = decimal.NewFromInt(5)

// Job is a request for sheets. Its errors name the parameters of the REST path.
type Job struct {
	Layout     Layout
	ProductIDs []int
	// BranchID is the branch whose prices are printed, or nil for the general ones.
	BranchID *int
	// Copies has a number for each product, or one for all.
	Copies []int
	// Start is the first free place on the first sheet, counted along the rows from 1.
	Start int
	// MarginX and MarginY are the sheet's edges without labels, in millimetres.
	MarginX, MarginY decimal.Decimal
	HasOutlines      bool
	// HasLegend adds a page that explains the allergen letters of compact labels.
	HasLegend bool
}

func (j Job) copies(i int) int { return j.Copies[min(i, len(j.Copies)-1)] }

func (j Job) validate(grid Grid) error {
	var failures fault.List
	if !slices.Contains(j.Layout.Values(), string(j.Layout)) {
		failures.Add("layout", fault.Invalidf("Möglich sind die Formate compact und detail."))
	}
	if len(j.ProductIDs) == 0 || len(j.ProductIDs) > maxProducts {
		failures.Add("products", fault.Invalidf("Bitte wählen Sie 1 bis %d Produkte aus.", maxProducts))
	}
	failures.Add("copies", j.validateCopies())
	failures.Add("start", fault.Between(1, grid.size())(j.Start))
	failures.Add("marginX", checkMargin(j.MarginX))
	failures.Add("marginY", checkMargin(j.MarginY))
	return failures.Err()
}

func checkMargin(margin decimal.Decimal) error {
	if margin.IsNegative() || margin.GreaterThan(decimal.NewFromInt(maxMargin)) {
		return fault.Invalidf("Ein Rand darf 0 bis %d mm breit sein.", maxMargin)
	}
	return nil
}

func (j Job) validateCopies() error {
	if len(j.Copies) != 1 && len(j.Copies) != len(j.ProductIDs) {
		return fault.Invalidf("Bitte nennen Sie eine Anzahl für alle Produkte oder eine für jedes.")
	}
	total := 0
	for i := range j.ProductIDs {
		if j.copies(i) < 1 || j.copies(i) > maxCopies {
			return fault.Invalidf("Je Produkt sind 1 bis %d Etiketten möglich.", maxCopies)
		}
		total += j.copies(i)
	}
	if total > maxLabels {
		return fault.Invalidf("Es sind höchstens %d Etiketten auf einmal möglich.", maxLabels)
	}
	return nil
}

// WritePDF checks a job and writes its sheets.
func (s *Service) WritePDF(ctx context.Context, job Job, w io.Writer) error {
	snapshot, err := s.snapshot(ctx)
	if err != nil {
		return err
	}
	grid := gridOf(job.Layout, snapshot.Settings)
	if err := job.validate(grid); err != nil {
		return err
	}
	if err := s.checkBranch(ctx, job.BranchID, "branch"); err != nil {
		return err
	}
	var labels []*Label
	for i, id := range job.ProductIDs {
		product := snapshot.ProductAt(id, job.BranchID)
		if product == nil {
			return fault.Invalidf("Das Produkt mit der Nummer %d gibt es nicht (mehr).", id).At("products")
		}
		labels = append(labels, slices.Repeat([]*Label{newLabel(product, snapshot.Settings.Currency)}, job.copies(i))...)
	}

	document := pdf.New("Etiketten", s.clock.Now())
	drawSheets(document, job, grid, labels)
	hasLetters := slices.ContainsFunc(labels, func(label *Label) bool { return len(label.Allergens) > 0 })
	if job.HasLegend && job.Layout == Compact && hasLetters {
		drawLegend(document)
	}
	return document.Write(w)
}

func drawSheets(document *pdf.Document, job Job, grid Grid, labels []*Label) {
	sheet := pdf.Box{Width: pdf.PageWidth, Height: pdf.PageHeight}.
		Inset(job.MarginX.InexactFloat64(), job.MarginY.InexactFloat64())
	width, height := sheet.Width/float64(grid.Columns), sheet.Height/float64(grid.Rows)

	for i, label := range labels {
		place := (job.Start - 1 + i) % grid.size()
		if i == 0 || place == 0 {
			document.AddPage()
		}
		row, column := place/grid.Columns, place%grid.Columns
		box := pdf.Box{X: sheet.X + float64(column)*width, Y: sheet.Y + float64(row)*height, Width: width, Height: height}
		if job.HasOutlines {
			document.Outline(box, pdf.Faint)
		}
		if job.Layout == Detail {
			drawDetail(document, label, box)
		} else {
			drawCompact(document, label, box)
		}
	}
}

// drawLegend makes a page to hang up beside the goods.
func drawLegend(document *pdf.Document) {
	const rowHeight, letterWidth = 14, 20
	document.AddPage()
	box := pdf.Box{Width: pdf.PageWidth, Height: pdf.PageHeight}.Inset(28, 26)
	box.Y += document.Text("Allergene", pdf.Style{Size: 34, IsBold: true}, box) + 1
	box.Y += document.Text("Das bedeuten die Buchstaben auf unseren Etiketten.", pdf.Style{Size: 13, Shade: pdf.Muted}, box) + 10
	for _, allergen := range goods.Allergens {
		document.Rule(box.X, box.Y, box.Width, pdf.Faint)
		row := box.Inset(0, 3)
		document.Text(string(allergen), pdf.Style{Size: 19, IsBold: true}, row)
		document.Text(allergen.Label(), pdf.Style{Size: 19}, row.Inset(letterWidth, 0))
		box.Y += rowHeight
	}
}
