// Package server is the HTTP side of Theke: routes, headers, who is calling, and the web apps.
package server

import (
	"io/fs"
	"net/http"

	"theke/graph"
	"theke/internal/app"
	restcompat "theke/rest-compat"
)

// New builds the handler for every path. Apps holds the built web apps.
func New(a *app.App, apps fs.FS) (http.Handler, error) {
	api, err := graph.New(a)
	if err != nil {
		return nil, err
	}
	rest, err := restcompat.New(api)
	if err != nil {
		return nil, err
	}
	r := router{ServeMux: http.NewServeMux(), app: a, callers: newCallers(a)}
	r.routeAPIs(api, rest)
	r.routeFileTransfers()
	r.routeProviders()
	r.routeMedia()
	r.routeWebApps(apps)
	r.routeMonitoring()
	return withSecurityHeaders(a.Config, r.ServeMux), nil
}
