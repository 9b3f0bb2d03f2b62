package server

import (
	"net/http"
	"strings"

	"theke/internal/app"
)

// Scripts come only from the shop. Pictures and data may come from any https address, because an
// owner can name a map style of their own.
var contentSecurityPolicy = strings.Join([]string{
	"default-src 'self'",
	"style-src 'self' 'unsafe-inline'",
	"img-src 'self' data: blob: https:",
	"font-src 'self' data:",
	"media-src 'self' data: blob:",
	"connect-src 'self' https:",
	"worker-src 'self' blob:",
	"object-src 'none'",
	"base-uri 'self'",
	"form-action 'self'",
	"frame-ancestors 'self'",
}, "; ")

func withSecurityHeaders(config app.Config, next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		header := w.Header()
		header.Set("X-Content-Type-Options", "nosniff")
		// These are for documents, and /graphql sends only JSON.
		if r.URL.Path != graphQLRoute {
			header.Set("Content-Security-Policy", contentSecurityPolicy)
			header.Set("X-Frame-Options", "SAMEORIGIN")
			header.Set("Referrer-Policy", "strict-origin-when-cross-origin")
		}
		if config.IsHTTPS() {
			header.Set("Strict-Transport-Security", "max-age=31536000")
		}
		next.ServeHTTP(w, r)
	})
}
