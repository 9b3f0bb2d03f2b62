package server

import (
	"io/fs"
	"log/slog"
	"net/http"
	"net/url"

	"theke/domain/fault"
	"theke/internal/seo"
)

// storefrontPages sends the storefront's one document, with the tags and status of the page asked for.
type storefrontPages struct {
	seo   *seo.Service
	files fs.FS
}

func (p storefrontPages) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	document, err := fs.ReadFile(p.files, "storefront/index.html")
	if err != nil {
		failPage(w, r, err)
		return
	}
	page, err := p.seo.Describe(r.Context(), r.URL.Path)
	if err == nil {
		document, err = page.Render(document)
	}
	if err != nil {
		failPage(w, r, err)
		return
	}

	header := w.Header()
	// This covers redirects too: a page may get an earlier path back.
	header.Set("Cache-Control", "no-cache")
	if page.MovedTo != "" {
		http.Redirect(w, r, (&url.URL{Path: page.MovedTo, RawQuery: r.URL.RawQuery}).String(), page.Status)
		return
	}
	if page.IsUnlisted {
		header.Set("X-Robots-Tag", "noindex")
	}
	if page.IsSecret {
		header.Set("Referrer-Policy", "no-referrer")
	}
	header.Set("Content-Type", "text/html; charset=utf-8")
	w.WriteHeader(page.Status)
	_, _ = w.Write(document)
}

func (p storefrontPages) sitemap(w http.ResponseWriter, r *http.Request) {
	sitemap, err := p.seo.Sitemap(r.Context())
	if err != nil {
		failPage(w, r, err)
		return
	}
	w.Header().Set("Content-Type", "application/xml; charset=utf-8")
	_, _ = w.Write(sitemap)
}

func (p storefrontPages) robots(w http.ResponseWriter, _ *http.Request) {
	w.Header().Set("Content-Type", "text/plain; charset=utf-8")
	_, _ = w.Write([]byte(p.seo.Robots()))
}

// failPage logs no path, since an order's is a secret.
func failPage(w http.ResponseWriter, r *http.Request, err error) {
	slog.ErrorContext(r.Context(), "describing a page", "error", err)
	http.Error(w, fault.ErrInternal.Message, http.StatusInternalServerError)
}
