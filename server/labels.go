package server

import (
	"cmp"
	"io"
	"net/http"

	"theke/internal/labels"
)

// printLabels sends sheets of shelf labels.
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
