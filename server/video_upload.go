package server

import (
	"net/http"

	"theke/internal/media"
	restcompat "theke/rest-compat"
)

// uploadVideo takes a video as the request's body, and its name from the query string.
func uploadVideo(library *media.Library) fallible {
	return func(w http.ResponseWriter, r *http.Request) error {
		video, err := library.AddVideo(r.Context(), media.IncomingVideo{
			Name: r.URL.Query().Get("name"), Content: r.Body, DeclaredSize: r.ContentLength,
		})
		if err != nil {
			return err
		}
		restcompat.WriteData(w, http.StatusCreated, map[string]any{
			"id": video.ID, "name": video.Name, "mimeType": video.MimeType, "size": video.Size, "url": video.URL(),
		})
		return nil
	}
}
