package server

import (
	"encoding/json"
	"net/http"
	"net/url"
	"strconv"
	"strings"

	"theke/domain/exact"
	"theke/domain/fault"
	"theke/graph"
	"theke/internal/productfile"
	"theke/internal/sheet"
	restcompat "theke/rest-compat"
)

const jsonLines = "application/x-ndjson"

// importProducts takes a file as the request's body and its options from the query string.
func importProducts(files *productfile.Service) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		data, options, err := readImport(w, r)
		if err != nil {
			restcompat.WriteError(w, err)
			return
		}

		stopProgress := func() {}
		if r.Header.Get("Accept") == jsonLines {
			options.OnProgress, stopProgress = streamProgress(w)
			w = startedResponse{w}
		}
		report, err := func() (*productfile.Report, error) {
			defer stopProgress()
			return files.Import(r.Context(), data, options)
		}()
		if err != nil {
			restcompat.WriteError(w, err)
			return
		}
		restcompat.WriteData(w, http.StatusOK, report)
	}
}

func readImport(w http.ResponseWriter, r *http.Request) (data []byte, options productfile.Options, err error) {
	if err := productfile.Authorize(r.Context()); err != nil {
		return nil, options, err
	}
	if data, err = graph.ReadBody(w, r, sheet.MaxSize, sheet.ErrTooLarge); err != nil {
		return nil, options, err
	}
	if strings.HasPrefix(r.Header.Get("Content-Type"), "multipart/") {
		return nil, options, fault.New(fault.Malformed, "Bitte senden Sie die ganze Datei als Inhalt der Anfrage.")
	}
	options, err = importOptions(r.URL.Query())
	return data, options, err
}

func importOptions(query url.Values) (productfile.Options, error) {
	var options productfile.Options
	var failures fault.List
	for name := range query {
		value := query.Get(name)
		var err error
		switch name {
		case "isDryRun":
			options.IsDryRun, err = strconv.ParseBool(value)
		case "headerRow":
			options.HeaderRow, err = pointerTo(strconv.Atoi(value))
		case "columns":
			options.Columns = strings.Split(value, ",")
		case "defaultTax":
			options.DefaultTax, err = pointerTo(exact.Parse(value))
		case "menu":
			options.MenuID, err = pointerTo(strconv.Atoi(value))
		case "newMenuName":
			options.NewMenuName = &value
		default:
			// A mistyped isDryRun must not become a real import.
			err = fault.Invalidf("Diesen Parameter gibt es nicht.")
		}
		failures.Add(name, err)
	}
	return options, failures.Err()
}

func pointerTo[T any](value T, err error) (*T, error) { return &value, err }

// streamProgress sends a line of JSON for each step. It drops steps rather than let a slow reader
// hold up the import's transaction.
func streamProgress(w http.ResponseWriter) (report func(done, total int), stop func()) {
	type progress struct {
		Done  int `json:"done"`
		Total int `json:"total"`
	}
	w.Header().Set("Content-Type", jsonLines)
	w.Header().Set("Cache-Control", "no-store")
	w.Header().Set("X-Accel-Buffering", "no")
	w.WriteHeader(http.StatusOK)

	steps, sent := make(chan progress, 1), make(chan struct{})
	go func() {
		defer close(sent)
		for step := range steps {
			_ = json.NewEncoder(w).Encode(map[string]progress{"progress": step})
			_ = http.NewResponseController(w).Flush()
		}
	}()
	report = func(done, total int) {
		select {
		case steps <- progress{done, total}:
		default:
		}
	}
	return report, func() {
		close(steps)
		<-sent
	}
}

// startedResponse lets the usual envelope be the last line of a stream whose status is already out.
type startedResponse struct{ http.ResponseWriter }

func (startedResponse) WriteHeader(int) {}
