package server_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	. "theke/server/apitest"
)

func TestHealthAndHeaders(t *testing.T) {
	Run(t, func(t *testing.T, shop *Shop) {
		get := func(path string) *Response { return shop.Guest.Do("GET", path, nil) }
		assert.Equal(t, []int{200, 200}, []int{get("/healthz").Status, get("/readyz").Status})
		assert.Contains(t, get("/").Header.Get("Content-Security-Policy"), "default-src 'self'")
		assert.Equal(t, "nosniff", get("/api/init").Header.Get("X-Content-Type-Options"))
		assert.Equal(t, "no-referrer", get("/status/A/B").Header.Get("Referrer-Policy"))

		assert.Contains(t, get("/backend/login").Body, "backoffice")
		assert.Contains(t, get("/backendstrasse").Body, "storefront")
		assert.Equal(t, 404, get("/assets/gone.js").Status)
		script := shop.Guest.With("Accept-Encoding", "br").Do("GET", "/assets/main-1.js", nil)
		assert.Equal(t, "brotli", script.Body)
		assert.Contains(t, script.Header.Get("Cache-Control"), "immutable")

		require.NoError(t, shop.App.DB.Close())
		assert.Equal(t, []int{200, 503}, []int{get("/healthz").Status, get("/readyz").Status})
		assert.Equal(t, "Leider ist ein interner Fehler aufgetreten.", shop.Admin.Get("/orders").Refused(500, ""))
	})
}

func TestAnalyticsKeepNoSecrets(t *testing.T) {
	Run(t, func(t *testing.T, shop *Shop) {
		branch := shop.Branch("mitte")
		data := JSON{"path": "/status/K7F3/geheim?x=1", "branch": "mitte", "order": JSON{"hash": "geheim"}}
		shop.Guest.Post("/analytics-log", JSON{"type": "pageview", "name": "pageview", "data": data}).Data()
		shop.Guest.Post("/analytics-log", JSON{"type": "event"}).Refused(422, "action")

		shop.Restart()
		event := shop.App.DB.AnalyticsEvent.Query().OnlyX(shop.Unrestricted())
		assert.Equal(t, "/status", event.Path)
		assert.Equal(t, &branch.ID, event.BranchID)
		assert.NotRegexp(t, `geheim|127\.0\.0\.1`, event.String())
	})
}
