package server

import (
	"io"
	"net/http"

	"theke/internal/productfile"
)

var productFormats = fileFormats[productfile.Export]{
	"csv":  productfile.Export.WriteExcelCSV,
	"xlsx": productfile.Export.WriteXLSX,
}

// exportProducts sends all products as a download.
func exportProducts(files *productfile.Service) generatedFile {
	return func(r *http.Request, w io.Writer) (string, error) {
		query := readQuery(r)
		extension := productFormats.choose(query, "csv")
		if err := query.err(); err != nil {
			return "", err
		}
		export, err := files.Export(r.Context(), nil)
		if err != nil {
			return "", err
		}
		return "produkte." + extension, productFormats[extension](export, w)
	}
}
