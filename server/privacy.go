package server

import (
	"encoding/json"
	"log/slog"
	"net/http"

	"theke/domain/contact"
	"theke/graph"
	"theke/internal/privacy"
	restcompat "theke/rest-compat"
)

const maxPersonBody = 4 << 10

func routePrivacy(mux *http.ServeMux, service *privacy.Service, callers *callers) {
	mux.Handle("POST /api/personal-data/export", callers.identify(exportPersonalData(service)))
}

// exportPersonalData streams a person's archive as a download.
func exportPersonalData(service *privacy.Service) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		archive, err := gatherPersonalData(w, r, service)
		if err != nil {
			restcompat.WriteError(w, err)
			return
		}
		w.Header().Set("Content-Type", "application/zip")
		w.Header().Set("Content-Disposition", `attachment; filename="`+archive.Name+`"`)
		w.Header().Set("Cache-Control", "no-store")
		if err := archive.Write(r.Context(), w); err != nil && r.Context().Err() == nil {
			slog.ErrorContext(r.Context(), "exporting personal data", "error", err)
			// Breaking the connection keeps half a file from passing for a whole one.
			panic(http.ErrAbortHandler)
		}
	}
}

func gatherPersonalData(w http.ResponseWriter, r *http.Request, service *privacy.Service) (*privacy.Archive, error) {
	if err := privacy.Authorize(r.Context()); err != nil {
		return nil, err
	}
	var person contact.Person
	if json.NewDecoder(http.MaxBytesReader(w, r.Body, maxPersonBody)).Decode(&person) != nil {
		return nil, graph.ErrMalformedBody
	}
	return service.Export(r.Context(), person)
}
