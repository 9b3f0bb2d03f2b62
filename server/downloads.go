package server

import (
	"bytes"
	"io"
	"log/slog"
	"maps"
	"net/http"
	"path"
	"slices"
	"strings"

	"theke/domain/fault"
	restcompat "theke/rest-compat"
)

var downloadTypes = map[string]string{
	".csv":  "text/csv; charset=utf-8",
	".pdf":  "application/pdf",
	".zip":  "application/zip",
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
	setDownloadHeaders(w, name)
	_, _ = file.WriteTo(w)
}

// streamDownload sends a file that is too large to hold, as it is written.
func streamDownload(w http.ResponseWriter, r *http.Request, name string, write func() error) {
	setDownloadHeaders(w, name)
	if err := write(); err != nil && r.Context().Err() == nil {
		slog.ErrorContext(r.Context(), "a download broke off", "route", r.Pattern, "error", err)
		// Breaking the connection keeps half a file from passing for a whole one.
		panic(http.ErrAbortHandler)
	}
}

func setDownloadHeaders(w http.ResponseWriter, name string) {
	w.Header().Set("Content-Type", downloadTypes[path.Ext(name)])
	w.Header().Set("Content-Disposition", `attachment; filename="`+name+`"`)
	w.Header().Set("Cache-Control", "no-store")
}

// fileFormats are the ways to write a T, by their file extensions.
type fileFormats[T any] map[string]func(T, io.Writer) error

// choose reads the parameter "format", and refuses one that is not among them.
func (formats fileFormats[T]) choose(query *queryParameters, fallback string) (extension string) {
	return parameter(query, "format", fallback, func(given string) (string, error) {
		if formats[given] == nil {
			known := slices.Sorted(maps.Keys(formats))
			return "", fault.Invalidf("Möglich sind die Formate %s.", strings.Join(known, " und "))
		}
		return given, nil
	})
}
