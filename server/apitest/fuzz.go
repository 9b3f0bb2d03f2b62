package apitest

import "testing"

// During returns a client whose failures count against another test. A fuzz target needs it, since
// its shop is started once and each input runs as a test of its own.
func (c *Client) During(t *testing.T) *Client {
	return &Client{UserID: c.UserID, header: c.header, shop: &Shop{t: t, App: c.shop.App, URL: c.shop.URL}}
}
