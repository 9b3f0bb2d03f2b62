package restcompat

import (
	"net/http"
	"slices"
	"strings"

	"github.com/vektah/gqlparser/v2/ast"

	"theke/graph"
)

// The plain handlers below /api, which package server routes. A file's parameters and permission are
// those of the root field that gives its address.

const (
	csvType  = "text/csv"
	pdfType  = "application/pdf"
	xlsxType = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"
)

func (d *description) fileEndpoints() []endpoint {
	video := transfer("POST /videos", "videoUploadUrl", "Adds a video of up to 200 MB to the library.")
	video.status, video.body = http.StatusCreated, files("video/mp4", "video/webm")
	video.answer = enveloped(record(object{
		"id": leafSchema("ID"), "name": leafSchema("String"), "mimeType": leafSchema("String"),
		"size": leafSchema("Int"), "url": leafSchema("String"),
	}))

	var options []object
	for _, option := range graph.Schema().Types["ProductImportOptionsInput"].Fields {
		schema := described(textSchema(option.Type), option.Description)
		options = append(options, parameter(referenceName(option.Name), "query", schema))
	}

	return []endpoint{
		transfer("GET /orders/export", "ordersExportUrl", "The order history as a file.", csvType),
		transfer("GET /products/export", "productsExportUrl", "All products as a file.", csvType, xlsxType),
		transfer("GET /time-sheets/export", "timeSheetExportUrl", "A month's hours as a file.", csvType, xlsxType),
		transfer("GET /statistics/export", "statisticExportUrl", "All statistics that run along time as a file.", csvType),
		transfer("GET /statistics/{kind}/export", "statisticExportUrl", "One statistic as a file.", csvType),
		transfer("GET /sales-report/export", "salesReportExportUrl", "The sales report as a file.", pdfType, xlsxType),
		transfer("GET /labels", "labelsUrl", "Sheets of shelf labels.", pdfType),
		video,
		personalDataExport(),
		{
			pattern: "POST /products/import", field: "productsImport", parameters: options,
			summary: "Creates and updates products from a spreadsheet of up to 20 MB, all or none.",
			body:    files(csvType, xlsxType), answer: enveloped(wholeType(ast.NonNullNamedType("ProductImport", nil))),
		},
		{
			pattern: "GET /fonts/{provider}/{family}/style-{variant}.embed.css",
			summary: "A style sheet with one variant of a font inside.", answer: files("text/css"),
		},
		{
			pattern: "GET /fonts/{provider}/{family}/style.css",
			summary: "A style sheet that links all variants of a font.", answer: files("text/css"),
		},
		{pattern: "GET /fonts/{provider}/{family}/{weight}.woff2", summary: "A font file.", answer: files("font/woff2")},
	}
}

func providerEndpoints() []endpoint {
	return []endpoint{
		{
			pattern: "POST /payments/{provider}/webhook", summary: "Takes a payment provider's signed callback.",
			body: asJSON(object{}), answer: enveloped(object{"type": "null"}),
		},
		{
			pattern: "GET /payments/return/{uid}/{hash}/{outcome}", status: http.StatusSeeOther,
			summary: "Sends a customer who comes back from a payment provider on to the status page or the checkout.",
		},
	}
}

func transfer(pattern, field, summary string, mediaTypes ...string) endpoint {
	arguments := slices.DeleteFunc(slices.Clone(fieldNamed(field).Arguments), func(argument *ast.ArgumentDefinition) bool {
		return strings.HasPrefix(pattern, "GET /statistics") && argument.Name == "kind"
	})
	return endpoint{
		pattern: pattern, field: field, summary: summary,
		parameters: queryParameters(arguments), answer: files(mediaTypes...),
	}
}

func files(mediaTypes ...string) object {
	byType := object{}
	for _, mediaType := range mediaTypes {
		byType[mediaType] = binary()
	}
	return byType
}

// wholeType describes a value that is sent with all its fields under their GraphQL names.
func wholeType(of *ast.Type) object {
	return wrapped(of, func(definition *ast.Definition) object {
		if definition.IsLeafType() {
			return leafSchema(definition.Name)
		}
		properties := object{}
		for _, field := range definition.Fields {
			properties[field.Name] = described(wholeType(field.Type), field.Description)
		}
		return record(properties)
	})
}
