package server

import (
	"net/http"

	"theke/domain/viewer"
	"theke/internal/app"
	"theke/internal/media"
	restcompat "theke/rest-compat"
)

func routeSignage(mux *http.ServeMux, a *app.App, callers *callers) {
	mux.Handle("POST /api/videos", callers.scoped(viewer.Signage.Write(), uploadVideo(a.Media)))
}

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
