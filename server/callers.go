package server

import (
	"cmp"
	"context"
	"net"
	"net/http"
	"strings"

	"github.com/rs/cors"

	"theke/domain/fault"
	"theke/domain/viewer"
	"theke/graph"
	"theke/internal/app"
	"theke/internal/ratelimit"
)

var (
	errCrossSite = fault.New(fault.Forbidden, "Ungültiges CSRF-Token: Die Anfrage stammt von einer fremden Seite.")
	errToken     = fault.New(fault.Unauthenticated, "Der Token ist ungültig, abgelaufen oder wurde widerrufen.")
)

// callers works out who sends a request, and from which site.
type callers struct {
	app       *app.App
	partners  *cors.Cors
	crossSite *http.CrossOriginProtection
}

func newCallers(a *app.App) *callers {
	c := &callers{app: a, crossSite: http.NewCrossOriginProtection()}
	// Behind a proxy that rewrites Host, the shop's own address must still count as its own.
	_ = c.crossSite.AddTrustedOrigin(a.Config.BaseURL)
	c.partners = cors.New(cors.Options{
		AllowOriginVaryRequestFunc: func(r *http.Request, _ string) (bool, []string) { return c.isPartner(r), nil },
		AllowedMethods:             []string{http.MethodGet, http.MethodPost, http.MethodPut, http.MethodDelete},
		AllowedHeaders:             []string{"Authorization", "Content-Type", "Idempotency-Key", graph.KeyHeader},
		ExposedHeaders:             []string{"Retry-After", "X-Total-Count"},
		MaxAge:                     600,
	})
	return c
}

// isPartner never takes the address that the shop was reached at for a partner's, so that listing
// it by mistake locks nobody out.
func (c *callers) isPartner(r *http.Request) bool {
	origin := r.Header.Get("Origin")
	return !strings.HasSuffix(origin, "://"+r.Host) && c.app.IsPartnerOrigin(r.Context(), origin)
}

// identify puts the viewer and their address into the request's context.
func (c *callers) identify(next http.Handler) http.Handler {
	return c.partners.Handler(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		v, err := c.viewerOf(r)
		if err == nil {
			err = c.app.Limiter.AllowToken(v)
		}
		if err != nil {
			refuse(w, r, err)
			return
		}
		next.ServeHTTP(w, r.WithContext(withAddress(viewer.With(r.Context(), v), r)))
	}))
}

// scoped is identify for a plain handler, which no root field guards: a token needs the scope,
// and a view's key is told no, rather than to sign in.
func (c *callers) scoped(scope viewer.Scope, next http.Handler) http.Handler {
	return c.identify(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		v := viewer.From(r.Context())
		err := v.Limits.Require(scope)
		if v.IsKey() {
			err = fault.ErrForbidden
		}
		if err != nil {
			refuse(w, r, err)
			return
		}
		next.ServeHTTP(w, r)
	}))
}

// viewerOf refuses a bad key or token, but takes an outdated cookie for a visitor's. A key comes
// first, so that an order view stays as narrow in a browser where someone is signed in. A partner's
// page may call without a token, but never with the cookie's rights.
func (c *callers) viewerOf(r *http.Request) (viewer.Viewer, error) {
	if key := cmp.Or(r.PathValue("apiKey"), r.Header.Get(graph.KeyHeader)); key != "" {
		return c.app.Auth.AuthenticateKey(r.Context(), key)
	}
	if scheme, secret, _ := strings.Cut(r.Header.Get("Authorization"), " "); strings.EqualFold(scheme, "Bearer") {
		v, err := c.app.Auth.Authenticate(r.Context(), strings.TrimSpace(secret))
		if fault.Is(err, fault.Unauthenticated) {
			err = errToken
		}
		return v, err
	}
	if c.isPartner(r) {
		return viewer.Viewer{}, nil
	}
	if c.crossSite.Check(r) != nil {
		return viewer.Viewer{}, errCrossSite
	}

	cookies := r.CookiesNamed(graph.SessionCookie)
	if len(cookies) == 0 {
		return viewer.Viewer{}, nil
	}
	v, err := c.app.Auth.Authenticate(r.Context(), cookies[0].Value)
	if fault.Is(err, fault.Unauthenticated) {
		err = nil
	}
	return v, err
}

func withAddress(ctx context.Context, r *http.Request) context.Context {
	host, _, _ := net.SplitHostPort(r.RemoteAddr)
	return ratelimit.WithAddress(ctx, host)
}
