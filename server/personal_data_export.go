package server

import (
	"encoding/json"
	"net/http"

	"theke/domain/contact"
	"theke/graph"
	"theke/internal/privacy"
)

const maxPersonBody = 4 << 10

// exportPersonalData streams a person's archive as a download.
func exportPersonalData(service *privacy.Service) fallible {
	return func(w http.ResponseWriter, r *http.Request) error {
		if err := privacy.Authorize(r.Context()); err != nil {
			return err
		}
		var person contact.Person
		if json.NewDecoder(http.MaxBytesReader(w, r.Body, maxPersonBody)).Decode(&person) != nil {
			return graph.ErrMalformedBody
		}
		archive, err := service.Export(r.Context(), person)
		if err != nil {
			return err
		}
		streamDownload(w, r, archive.Name, func() error { return archive.Write(r.Context(), w) })
		return nil
	}
}
