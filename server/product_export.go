package server

import (
	"bytes"
	"cmp"
	"io"
	"net/http"

	"theke/domain/fault"
	"theke/internal/productfile"
	restcompat "theke/rest-compat"
)

var exportFormats = map[string]struct {
	contentType string
	write       func(productfile.Export, io.Writer) error
}{
	"csv":  {"text/csv; charset=utf-8", productfile.Export.WriteExcelCSV},
	"xlsx": {"application/vnd.openxmlformats-officedocument.spreadsheetml.sheet", productfile.Export.WriteXLSX},
}

// exportProducts sends all products as a download.
func exportProducts(files *productfile.Service) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		extension := cmp.Or(r.URL.Query().Get("format"), "csv")
		format, isKnown := exportFormats[extension]
		if !isKnown {
			restcompat.WriteError(w, fault.Invalidf("Möglich sind die Formate csv und xlsx.").At("format"))
			return
		}
		var file bytes.Buffer
		export, err := files.Export(r.Context(), nil)
		if err == nil {
			err = format.write(export, &file)
		}
		if err != nil {
			restcompat.WriteError(w, err)
			return
		}
		w.Header().Set("Content-Type", format.contentType)
		w.Header().Set("Content-Disposition", `attachment; filename="produkte.`+extension+`"`)
		w.Header().Set("Cache-Control", "no-store")
		_, _ = file.WriteTo(w)
	}
}
