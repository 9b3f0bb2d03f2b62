package graph

import (
	"context"
	"net/http"
	"sync/atomic"
	"time"

	"theke/graph/model"
	"theke/internal/auth"
)

// SessionCookie holds a login. Browsers cap a cookie's life at 400 days; the server ends it sooner.
const (
	SessionCookie    = "theke_session"
	sessionCookieAge = 400 * 24 * time.Hour
)

// exchange is what an operation can tell the HTTP request that carries it.
type exchange struct {
	responseHeader http.Header
	isHTTPS        bool
	isCacheable    bool
	// persistsQuery keeps a request out of the cache, where a repeat would not store its query again.
	persistsQuery bool
	hasFailed     atomic.Bool
}

type exchangeKey struct{}

// WithResponse lets the operations run under the context set cookies and other headers.
func (api *API) WithResponse(ctx context.Context, w http.ResponseWriter) context.Context {
	return context.WithValue(ctx, exchangeKey{}, &exchange{responseHeader: w.Header(), isHTTPS: api.app.Config.IsHTTPS()})
}

// exchangeOf returns a throw-away exchange where there is no response, as on a WebSocket.
func exchangeOf(ctx context.Context) *exchange {
	if e, ok := ctx.Value(exchangeKey{}).(*exchange); ok {
		return e
	}
	return &exchange{responseHeader: http.Header{}}
}

// setSessionCookie removes the cookie when the secret is empty.
func setSessionCookie(ctx context.Context, secret string) {
	e := exchangeOf(ctx)
	cookie := http.Cookie{
		Name: SessionCookie, Value: secret, Path: "/", MaxAge: int(sessionCookieAge.Seconds()),
		HttpOnly: true, Secure: e.isHTTPS, SameSite: http.SameSiteLaxMode,
	}
	if secret == "" {
		cookie.MaxAge = -1
	}
	e.responseHeader.Add("Set-Cookie", cookie.String())
}

func signIn(ctx context.Context, session *auth.Session, err error) (*model.SessionPayload, error) {
	if err != nil {
		return nil, err
	}
	setSessionCookie(ctx, session.Secret)
	return &model.SessionPayload{Me: session.User}, nil
}
