package apitest

import (
	"github.com/stretchr/testify/require"
)

// Key is a client that calls with the key of an order view.
type Key struct {
	*Client

	ID     string
	Secret string
}

// Key issues a key named "Tablet" for the view "FRONTDESK" or "BACKOFFICE".
func (b *Branch) Key(view string) *Key {
	b.shop.t.Helper()
	result := b.shop.Admin.GraphQL(
		`mutation($input: ViewKeyInput!) { viewKeyCreate(input: $input) { viewKey { id secret } errors { message } } }`,
		JSON{"input": JSON{"branchId": b.ID, "view": view, "name": "Tablet"}},
	).Data().Get("viewKeyCreate")
	require.Empty(b.shop.t, result.Get("errors").Array())
	secret := result.Get("viewKey.secret").String()
	return &Key{Client: b.shop.Guest.With("X-Api-Key", secret), ID: result.Get("viewKey.id").String(), Secret: secret}
}
