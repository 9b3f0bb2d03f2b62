// Package server is the HTTP side of Theke: routes, headers, who is calling, and the web apps.
package server

import (
	"io/fs"
	"net/http"

	"github.com/klauspost/compress/gzhttp"

	"theke/domain/viewer"
	"theke/graph"
	"theke/internal/app"
	"theke/internal/ratelimit"
	"theke/internal/seo"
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
	callers := newCallers(a)

	mux := http.NewServeMux()
	routeMonitoring(mux, a, callers)
	mux.Handle("/graphql", callers.identify(compressed(api)))
	mux.Handle("POST /api/products/import", callers.scoped(viewer.Catalog.Write(), importProducts(a.ProductFiles)))
	mux.Handle("GET /api/products/export", callers.scoped(viewer.Catalog.Read(), compressed(exportProducts(a.ProductFiles))))
	mux.Handle("/api/", callers.identify(compressed(notingRoute(rest))))
	mux.Handle("POST /api/uploads", callers.identify(limitedAhead(a.Limiter, ratelimit.Uploads, compressed(rest))))
	mux.Handle("POST /api/custom/forms", callers.identify(limitedAhead(a.Limiter, ratelimit.Forms, compressed(rest))))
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
	routePrivacy(mux, a.Privacy, callers)
	routeStaff(mux, a, callers)
	routeStatistics(mux, a, callers)
	routeSignage(mux, a, callers)
	return withSecurityHeaders(a.Config, mux), nil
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
