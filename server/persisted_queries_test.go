package server_test

import (
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"net/url"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	. "theke/server/apitest"
)

func persistedExtension(query string) json.RawMessage {
	return fmt.Appendf(nil, `{"persistedQuery": {"version": 1, "sha256Hash": "%x"}}`, sha256.Sum256([]byte(query)))
}

// persistedPath names one query by its hash, and sends the text of another or none.
func persistedPath(hashed, text string) string {
	return "/graphql?" + url.Values{"extensions": {string(persistedExtension(hashed))}, "query": {text}}.Encode()
}

func TestPersistedQueries(t *testing.T) {
	const (
		menu     = `{ storeMenu(branch: "mitte") { categories { products { price } } } }`
		orders   = `{ orders { totalCount } }`
		tooLarge = `{ products(first: 501) { totalCount } }`
		logout   = `mutation { sessionDelete { errors { code } } }`
		unknown  = "PERSISTED_QUERY_NOT_FOUND"
	)
	Run(t, func(t *testing.T, shop *Shop) {
		roll := fmt.Sprint("/products/", shop.Branch("mitte").Product("Semmel", 1))
		register := func(query string) *Response { return shop.Guest.Do("GET", persistedPath(query, query), nil) }
		byHash := func(client *Client, query string) *Response { return client.Do("GET", persistedPath(query, ""), nil) }

		assert.Equal(t, "PersistedQueryNotFound", byHash(shop.Guest, menu).Get("errors.0.message").String())
		assert.Contains(t, shop.Guest.Do("GET", persistedPath(menu, orders), nil).Body, "passt nicht")
		assert.Equal(t, unknown, byHash(shop.Guest, menu).ErrorCode())
		assert.Equal(t, register(menu).Data().Raw, byHash(shop.Guest, menu).Data().Raw, "the miss was not cached")

		returning := shop.Guest.With("If-None-Match", byHash(shop.Guest, menu).Header.Get("ETag"))
		assert.Equal(t, 304, byHash(returning, menu).Status)
		shop.Admin.Put(roll, JSON{"price": 1.2}).Data()
		assert.Contains(t, byHash(returning, menu).Data().Raw, "1.20")

		register(orders)
		byHash(shop.Admin, orders).Data()
		assert.Equal(t, "UNAUTHENTICATED", byHash(shop.Guest, orders).ErrorCode(), "a hash grants nothing")
		assert.Contains(t, register(tooLarge).Body, "500 Zeilen")
		assert.Equal(t, unknown, byHash(shop.Admin, tooLarge).ErrorCode())
		register(logout)
		assert.Equal(t, 405, byHash(shop.Admin, logout).Status)

		for i := range 90 {
			long := fmt.Sprint("{ __typename } #", i, strings.Repeat("x", 99_000))
			shop.Guest.Do("POST", "/graphql", JSON{"query": long, "extensions": persistedExtension(long)}).Data()
		}
		assert.Equal(t, unknown, byHash(shop.Admin, orders).ErrorCode(), "a full store forgets")
	})
}
