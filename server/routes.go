package server

import (
	"io/fs"
	"net/http"

	"theke/domain/viewer"
	"theke/internal/app"
	"theke/internal/devices"
	"theke/internal/ratelimit"
	"theke/internal/seo"
)

// router gives each path its handler, and says what a caller must show to get there.
type router struct {
	*http.ServeMux
	*callers
	app *app.App
}

func (r router) routeAPIs(graphQL, rest http.Handler) {
	r.Handle(graphQLRoute, r.identify(compressed(graphQL)))
	r.Handle("/api/", r.identify(compressed(notingRoute(rest))))

	// These are limited before their large bodies are read.
	r.Handle("POST /api/uploads", r.identify(limitedAhead(r.app.Limiter, ratelimit.Uploads, compressed(rest))))
	r.Handle("POST /api/custom/forms", r.identify(limitedAhead(r.app.Limiter, ratelimit.Forms, compressed(rest))))

	// These let identify see the key in the path.
	r.Handle("GET /api/orders/frontdesk/{branchId}/{apiKey}", r.identify(compressed(rest)))
	r.Handle("GET /api/orders/backoffice/{branchId}/{apiKey}", r.identify(compressed(rest)))
}

// routeFileTransfers serves what is too large for GraphQL. No root field guards these paths, so each
// names its scope here and checks its roles itself.
func (r router) routeFileTransfers() {
	a := r.app
	r.Handle("POST /api/products/import", r.scoped(viewer.Catalog.Write(), importProducts(a.ProductFiles)))
	r.Handle("GET /api/products/export", r.scoped(viewer.Catalog.Read(), compressed(exportProducts(a.ProductFiles))))
	r.Handle("GET /api/labels", r.scoped(viewer.Catalog.Read(), printLabels(a.Labels)))
	r.Handle("POST /api/videos", r.scoped(viewer.Signage.Write(), uploadVideo(a.Media)))
	r.Handle("GET /api/orders/export", r.scoped(viewer.Orders.Read(), compressed(exportOrders(a.History))))
	r.Handle("GET /api/time-sheets/export", r.scoped(viewer.Staff.Read(), compressed(exportTimeSheet(a.Staff))))
	r.Handle("GET /api/sales-report/export", r.scoped(viewer.Statistics.Read(), exportSalesReport(a.Reports)))

	statistics := r.scoped(viewer.Statistics.Read(), compressed(exportStatistic(a.Statistics)))
	r.Handle("GET /api/statistics/export", statistics)
	r.Handle("GET /api/statistics/{kind}/export", statistics)

	// A person's data spans several areas, so no scope opens it.
	r.Handle("POST /api/personal-data/export", r.identify(exportPersonalData(a.Privacy)))
}

// routeProviders serves what payment providers and printers call or redirect to. Each request shows a
// signature or a secret in its address, and no login.
func (r router) routeProviders() {
	payments := r.app.Payments
	r.Handle("POST /api/payments/{provider}/webhook", receiveCallback(payments))
	r.Handle("GET /api/payments/return/{uid}/{hash}/{outcome}", receiveCustomer(payments))
	if r.app.Config.IsDemo {
		r.Handle("GET /api/payments/simulator/{uid}/{hash}", simulatePayment(payments))
		r.Handle("POST /api/payments/simulator/{uid}/{hash}", simulatePayment(payments))
	}

	r.HandleFunc(devices.PollingPath+"{secret}", func(w http.ResponseWriter, poll *http.Request) {
		r.app.Printing.ServePoll(w, poll, poll.PathValue("secret"))
	})
}

func (r router) routeMedia() {
	files := mediaFiles{library: r.app.Media}
	for _, folder := range []string{
		"/image/{size}", "/image/product", "/image/product/{size}", "/image/category", "/image/category/{size}",
	} {
		r.Handle("GET "+folder+"/{file}", r.partners.Handler(fallible(files.serveImage)))
	}
	r.Handle("GET /upload/{hash}/{file}", r.identify(fallible(files.serveUpload)))
	r.Handle("GET /upload/{hash}/preview/{file}", r.identify(fallible(files.servePreview)))
	r.Handle("GET /api/fonts/{provider}/{family}/{file}", r.partners.Handler(compressed(fallible(serveFont))))
}

func (r router) routeWebApps(apps fs.FS) {
	icons := &webIcons{app: r.app}
	r.Handle("GET /icon/{name}", icons)
	r.Handle("GET /favicon.ico", icons)
	r.Handle("GET /manifest.webmanifest", webManifest(r.app))

	pages := storefrontPages{seo: seo.New(r.app.Catalog, r.app.Clock, r.app.Config.BaseURL), files: apps}
	r.HandleFunc("GET /robots.txt", pages.robots)
	r.HandleFunc("GET /sitemap.xml", pages.sitemap)
	r.Handle("/", webApps{files: apps, storefront: r.identify(compressed(pages))})
}

func (r router) routeMonitoring() {
	r.HandleFunc("GET /healthz", liveness)
	r.Handle("GET /readyz", readiness(r.app))
	r.Handle("GET /metrics", r.scoped(viewer.Statistics.Read(), compressed(serveMetrics(r.app))))
}
