package server

import (
	"cmp"
	"io"
	"net/http"

	"theke/domain/fault"
	"theke/internal/productfile"
)

var exportFormats = map[string]func(productfile.Export, io.Writer) error{
	"csv":  productfile.Export.WriteExcelCSV,
	"xlsx": productfile.Export.WriteXLSX,
}

// exportProducts sends all products as a download.
func exportProducts(files *productfile.Service) generatedFile {
	return func(r *http.Request, w io.Writer) (string, error) {
		extension := cmp.Or(r.URL.Query().Get("format"), "csv")
		write, isKnown := exportFormats[extension]
		if !isKnown {
			return "", fault.Invalidf("Möglich sind die Formate csv und xlsx.").At("format")
		}
		export, err := files.Export(r.Context(), nil)
		if err != nil {
			return "", err
		}
		return "produkte." + extension, write(export, w)
	}
}
