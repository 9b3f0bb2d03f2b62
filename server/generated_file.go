package server

import (
	"bytes"
	"io"
	"net/http"
	"path"

	restcompat "theke/rest-compat"
)

var generatedFileTypes = map[string]string{
	".csv":  "text/csv; charset=utf-8",
	".pdf":  "application/pdf",
	".xlsx": "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
}

// generatedFile writes a download and names it. Nothing is sent before it is whole, so that a
// failure can still be answered as one.
type generatedFile func(r *http.Request, w io.Writer) (name string, err error)

func (generate generatedFile) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	var file bytes.Buffer
	name, err := generate(r, &file)
	if err != nil {
		restcompat.WriteError(w, err)
		return
	}
	w.Header().Set("Content-Type", generatedFileTypes[path.Ext(name)])
	w.Header().Set("Content-Disposition", `attachment; filename="`+name+`"`)
	w.Header().Set("Cache-Control", "no-store")
	_, _ = file.WriteTo(w)
}
