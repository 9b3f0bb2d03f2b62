package server

import (
	"io"
	"io/fs"
	"mime"
	"net/http"
	"path"
	"strings"
	"time"
)

// webApp is one separately built app, served below a path.
type webApp struct {
	prefix string
	folder string
}

// The storefront comes last, because it takes every other path.
var webAppList = []webApp{
	{prefix: "/backend", folder: "backoffice"},
	{prefix: "/screen", folder: "screens"},
	{prefix: "/signage", folder: "screens"},
	{prefix: "", folder: "storefront"},
}

// signageWorker starts the name of the script that keeps TVs playing offline. It lies outside the
// path that it serves, which browsers accept only with the server's word.
const signageWorker = "/screen/assets/offline.worker-"

// The build writes these beside each text file, so nothing is compressed per request.
var precompressed = []struct{ encoding, extension string }{{"br", ".br"}, {"gzip", ".gz"}}

type webApps struct {
	files fs.FS
	// storefront serves the pages that the public sees.
	storefront http.Handler
}

func (a webApps) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	if r.Method != http.MethodGet && r.Method != http.MethodHead {
		w.Header().Set("Allow", "GET, HEAD")
		http.Error(w, http.StatusText(http.StatusMethodNotAllowed), http.StatusMethodNotAllowed)
		return
	}
	if strings.HasPrefix(r.URL.Path, signageWorker) {
		w.Header().Set("Service-Worker-Allowed", "/signage")
	}
	app, rest := appAt(r.URL.Path)
	switch file := path.Join(app.folder, rest); {
	case a.exists(file) && strings.HasPrefix(rest, "/assets/"):
		// Their names hold a hash of their content.
		a.serveFile(w, r, file, cacheForever)
	case a.exists(file):
		a.serveFile(w, r, file, "no-cache")
	case strings.HasPrefix(rest, "/assets/"):
		http.NotFound(w, r)
	default:
		a.servePage(w, r, app)
	}
}

func appAt(urlPath string) (webApp, string) {
	for _, app := range webAppList {
		if rest, ok := strings.CutPrefix(urlPath, app.prefix); ok && (rest == "" || rest[0] == '/') {
			return app, rest
		}
	}
	return webAppList[len(webAppList)-1], "/"
}

// servePage sends the app's one page, whose router takes it from there.
func (a webApps) servePage(w http.ResponseWriter, r *http.Request, app webApp) {
	page := path.Join(app.folder, "index.html")
	if !a.exists(page) {
		http.Error(w, "This binary has no web app inside. Build it with `make build`.", http.StatusServiceUnavailable)
		return
	}
	if app.prefix == "" {
		a.storefront.ServeHTTP(w, r)
		return
	}
	w.Header().Set("Referrer-Policy", "no-referrer")
	w.Header().Set("X-Robots-Tag", "noindex")
	a.serveFile(w, r, page, "no-cache")
}

func (a webApps) exists(name string) bool {
	info, err := fs.Stat(a.files, name)
	return err == nil && !info.IsDir()
}

func (a webApps) serveFile(w http.ResponseWriter, r *http.Request, name, cacheControl string) {
	header := w.Header()
	header.Set("Cache-Control", cacheControl)
	header.Add("Vary", "Accept-Encoding")
	if contentType := mime.TypeByExtension(path.Ext(name)); contentType != "" {
		header.Set("Content-Type", contentType)
	}
	for _, variant := range precompressed {
		if strings.Contains(r.Header.Get("Accept-Encoding"), variant.encoding) && a.exists(name+variant.extension) {
			header.Set("Content-Encoding", variant.encoding)
			name += variant.extension
			break
		}
	}

	// http.ServeFileFS would redirect /index.html, which the service worker asks for by that name.
	file, err := a.files.Open(name)
	if err != nil {
		http.NotFound(w, r)
		return
	}
	defer file.Close()
	http.ServeContent(w, r, "", time.Time{}, file.(io.ReadSeeker))
}
