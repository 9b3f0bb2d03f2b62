// Package server is the HTTP side of Theke: routes, headers, who is calling, and the web apps.
package server

import (
	"context"
	"io/fs"
	"net/http"
	"time"

	"github.com/klauspost/compress/gzhttp"

	"theke/domain/viewer"
	"theke/graph"
	"theke/internal/app"
	"theke/internal/seo"
	restcompat "theke/rest-compat"
)

const readinessTimeout = 2 * time.Second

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
	callers := newCallers(a)

	mux := http.NewServeMux()
	mux.HandleFunc("GET /healthz", func(w http.ResponseWriter, _ *http.Request) { _, _ = w.Write([]byte("ok\n")) })
	mux.HandleFunc("GET /readyz", readiness(a))
	mux.Handle("/graphql", callers.identify(compressed(api)))
	mux.Handle("POST /api/products/import", callers.scoped(viewer.Catalog.Write(), importProducts(a.ProductFiles)))
	mux.Handle("GET /api/products/export", callers.scoped(viewer.Catalog.Read(), compressed(exportProducts(a.ProductFiles))))
	mux.Handle("/api/", callers.identify(compressed(rest)))
	mux.Handle("GET /api/orders/frontdesk/{branchId}/{apiKey}", callers.identify(compressed(rest)))
	mux.Handle("GET /api/orders/backoffice/{branchId}/{apiKey}", callers.identify(compressed(rest)))
	icons := &webIcons{app: a}
	mux.Handle("GET /icon/{name}", icons)
	mux.Handle("GET /favicon.ico", icons)
	mux.Handle("GET /manifest.webmanifest", webManifest(a))
	pages := storefrontPages{seo: seo.New(a.Catalog, a.Clock, a.Config.BaseURL), files: apps}
	mux.HandleFunc("GET /robots.txt", pages.robots)
	mux.HandleFunc("GET /sitemap.xml", pages.sitemap)
	mux.Handle("/", webApps{files: apps, storefront: callers.identify(compressed(pages))})
	routeMedia(mux, a.Media, callers)
	routeFonts(mux, callers)
	routeOrders(mux, a, callers)
	routePrinters(mux, a, callers)
	routePayments(mux, a, callers)
	routeStaff(mux, a, callers)
	routeStatistics(mux, a, callers)
	routeSignage(mux, a, callers)
	return withSecurityHeaders(a.Config, mux), nil
}

func readiness(a *app.App) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		ctx, cancel := context.WithTimeout(r.Context(), readinessTimeout)
		defer cancel()
		if err := a.DB.Ping(ctx); err != nil {
			http.Error(w, "database unreachable", http.StatusServiceUnavailable)
			return
		}
		_, _ = w.Write([]byte("ok\n"))
	}
}

// compressed leaves streams alone, because compression would hold their messages back.
func compressed(next http.Handler) http.Handler {
	compressing := gzhttp.GzipHandler(next)
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if graph.IsStream(r) {
			next.ServeHTTP(w, r)
			return
		}
		compressing.ServeHTTP(w, r)
	})
}
