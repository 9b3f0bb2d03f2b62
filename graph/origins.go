package graph

import (
	"net/http"
)

// vouchForOrigin spares a WebSocket from the shop's own address or a partner's the library's check,
// which knows only fixed origins and then lets none but the request's own host pass.
func (api *API) vouchForOrigin(r *http.Request) *http.Request {
	origin := r.Header.Get("Origin")
	if origin != api.app.Config.BaseURL && !api.app.IsPartnerOrigin(r.Context(), origin) {
		return r
	}
	r = r.Clone(r.Context())
	r.Header.Del("Origin")
	return r
}
