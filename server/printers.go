package server

import (
	"net/http"

	"theke/internal/app"
	"theke/internal/devices"
)

// A polling printer is known by the secret in its address alone.
func routePrinters(mux *http.ServeMux, a *app.App, _ *callers) {
	mux.HandleFunc(devices.PollingPath+"{secret}", func(w http.ResponseWriter, r *http.Request) {
		a.Printing.ServePoll(w, r, r.PathValue("secret"))
	})
}
