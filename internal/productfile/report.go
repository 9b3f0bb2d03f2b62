package productfile

import (
	"fmt"
	"io"

	"theke/domain/fault"
	"theke/internal/sheet"
)

const maxListed = 100

// Report is what an import did or would do. The GraphQL type ProductImport describes its fields.
type Report struct {
	HeaderRow     int        `json:"headerRow"`
	Columns       []*Column  `json:"columns"`
	Fields        []string   `json:"fields"`
	Created       int        `json:"created"`
	Updated       int        `json:"updated"`
	Unchanged     int        `json:"unchanged"`
	NewCategories []string   `json:"newCategories"`
	Rows          []*Row     `json:"rows"`
	SkippedRows   []int      `json:"skippedRows"`
	Problems      []*Problem `json:"problems"`
	ProblemCount  int        `json:"problemCount"`
	MenuID        *int       `json:"menuId"`

	lines []*line
}

// Column is a column of the file.
type Column struct {
	Heading string `json:"heading"`
	Example string `json:"example"`
	Field   string `json:"field"`
}

// Row is a row of the file as it was understood.
type Row struct {
	Row     int       `json:"row"`
	IsNew   bool      `json:"isNew"`
	Values  []string  `json:"values"`
	Changes []*Change `json:"changes"`
}

// Change is a value that the file replaces.
type Change struct {
	Field  string `json:"field"`
	Before string `json:"before"`
	After  string `json:"after"`
}

// Problem is a reason why the file cannot be imported.
type Problem struct {
	Row     int    `json:"row"`
	Field   string `json:"field"`
	Message string `json:"message"`
}

func (p *Problem) String() string {
	switch {
	case p.Row == 0:
		return p.Message
	case p.Field == "":
		return fmt.Sprintf("Zeile %d: %s", p.Row, p.Message)
	}
	return fmt.Sprintf("Zeile %d, %s: %s", p.Row, p.Field, p.Message)
}

func (p *plan) report() *Report {
	r := &Report{
		HeaderRow: p.file.header.Number, Columns: p.file.columns(), Fields: headings(),
		NewCategories: []string{}, Rows: []*Row{}, SkippedRows: append([]int{}, p.skipped...),
		Problems: append([]*Problem{}, firstFew(p.problems)...), ProblemCount: len(p.problems),
	}
	for _, category := range p.newCategories {
		r.NewCategories = append(r.NewCategories, category.name)
	}

	var changing, unchanged []*line
	for _, l := range p.lines {
		switch {
		case len(l.problems) > 0:
			continue
		case l.before == nil:
			r.Created, changing = r.Created+1, append(changing, l)
		case len(l.changed) > 0:
			r.Updated, changing = r.Updated+1, append(changing, l)
		default:
			r.Unchanged, unchanged = r.Unchanged+1, append(unchanged, l)
		}
		r.lines = append(r.lines, l)
	}
	for _, l := range firstFew(append(changing, unchanged...)) {
		r.Rows = append(r.Rows, l.row())
	}
	return r
}

func firstFew[T any](items []T) []T { return items[:min(len(items), maxListed)] }

func (l *line) row() *Row {
	row := &Row{Row: l.Number, IsNew: l.before == nil, Values: l.after.cells(), Changes: []*Change{}}
	for _, i := range l.changed {
		row.Changes = append(row.Changes, &Change{fields[i].heading, fields[i].format(l.before), row.Values[i]})
	}
	return row
}

// Err is the problems as failures that name row and cause, or nil.
func (r *Report) Err() error {
	var failures fault.List
	for _, problem := range r.Problems {
		failures.Add(fault.Index("rows", problem.Row), fault.Invalidf("%s", problem))
	}
	if more := r.ProblemCount - len(r.Problems); more > 0 {
		failures.Add("", fault.Invalidf("Weitere Fehler: %d.", more))
	}
	return failures.Err()
}

// Summary counts what changed.
func (r *Report) Summary() string {
	return fmt.Sprintf("%d neu, %d geändert, %d unverändert", r.Created, r.Updated, r.Unchanged)
}

// WriteCSV writes every faultless row as it was understood, in the export's format.
func (r *Report) WriteCSV(w io.Writer) error {
	rows := [][]string{headings()}
	for _, l := range r.lines {
		rows = append(rows, l.after.cells())
	}
	return sheet.WriteCSV(w, rows)
}
