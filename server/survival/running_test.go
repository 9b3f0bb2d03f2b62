package survival_test

import (
	"fmt"
	"net/http"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"github.com/tidwall/gjson"

	"theke/server/rig"
)

func TestMetricsAndLogsTellMuchButNoSecret(t *testing.T) {
	t.Parallel()
	node, shop := startShop(t, "--log-level", "debug", "--log-format", "json")
	visitor, admin := node.Client(""), node.Client(shop.Token)
	mail := openMailbox(t, node, shop)
	order := place(t, node, shop, 1)
	mail.await(1)
	confirm(t, node, shop, order)

	for _, path := range []string{
		"/status/" + order.UID + "/" + order.Hash,
		"/api/orders/frontdesk/1/geheim",
		"/api/geheim?token=geheim",
		"/api//geheim",
		"/upload/geheim/1-1.pdf",
		"/graphql?query=query+geheim{geheim:__typename}",
		"/graphql?query={geheim}",
		"/graphql?query={geheim}&variables=geheim",
	} {
		get(t, visitor, path)
	}
	dial(t, node).begin("GEHEIM /graphql", 0, "Cookie: theke_session=geheim", "X-Forwarded-For: 192.0.2.1").answer()
	dial(t, node).begin("GET /graphql", 0, "Connection: Upgrade", "Upgrade: geheim").answer()
	watchStatus(t, node, place(t, node, shop, 2))
	const menu = `/graphql?query={storeMenu(branch:"mitte"){categories{name}}}`
	for range 3 {
		get(t, visitor, menu)
	}

	assert.Equal(t, http.StatusUnauthorized, get(t, visitor, "/metrics").Status)
	_, err := node.Run(t.Context(), "a password for Berta", "user", "create", "berta", "--role", "ROLE_MANAGER", "--password-stdin")
	require.NoError(t, err)
	managers, err := node.Run(t.Context(), "", "token", "create", "berta")
	require.NoError(t, err)
	assert.Equal(t, http.StatusForbidden, get(t, node.Client(managers), "/metrics").Status)

	for series, value := range map[string]float64{
		`theke_orders_placed_total`:                                                                     2,
		`theke_order_states_total{state="confirmed"}`:                                                   1,
		`theke_http_requests_total{route="/graphql",operation="orderPlace",status="200"}`:               2,
		`theke_http_requests_total{route="POST /api/products",status="201"}`:                            9,
		`theke_http_requests_total{route="/graphql",status="200",error="MALFORMED"}`:                    1,
		`theke_http_request_duration_seconds_bucket{route="/graphql",operation="orderPlace",le="+Inf"}`: 2,
		`theke_database_connections{pool="write"}`:                                                      1,
	} {
		awaitMetric(t, node, shop, series, value)
	}
	for _, series := range []string{
		`theke_http_requests_total{route="/graphql",operation="(cached)",status="200"}`,
		`theke_job_attempts_total{outcome="succeeded"}`,
		`go_goroutines`,
	} {
		eventually(t, func(c *assert.CollectT) { assert.Positive(c, metric(t, node, shop, series), series) })
	}
	page := string(get(t, admin, "/metrics").Body)
	for line := range strings.Lines(page) {
		assert.Regexp(t, `^(# (HELP|TYPE) \w+ .+|\w+(\{(\w+="[^"]+",?)+\})? [\d.]+)\n$`, line)
	}

	require.NoError(t, node.Stop())
	var requests []string
	for line := range strings.Lines(node.Output()) {
		if entry := gjson.Parse(line); entry.Get("msg").String() == "request" {
			requests = append(requests, entry.Get("[method,route,operation,status]").Raw)
		}
	}
	assert.Subset(t, requests, []string{
		`["POST","/graphql","orderPlace",200]`,
		`["GET","/api/orders/frontdesk/{branchId}/{apiKey}",403]`,
		`["GET","/graphql",101]`,
		`["OTHER","/graphql",405]`,
	})
	secrets := []string{"geheim", order.UID, order.Hash, shop.Token, managers, rig.GuestEmail(1), "192.0.2.1"}
	assert.Empty(t, regexp.MustCompile("(?i).*("+strings.Join(secrets, "|")+").*").FindString(page+node.Output()))
}

// Each address may send ten contact forms an hour, which makes them the quickest way to see who is who.
func TestOnlyTrustedProxiesNameTheSender(t *testing.T) {
	t.Parallel()
	start := func(flags ...string) func(forwardedFor string) bool {
		node := watched(t, &rig.Node{Binary: binary, Data: t.TempDir(), Flags: append(flags, "--rate-limits", "on")})
		require.NoError(t, node.Start(t.Context()))
		return func(forwardedFor string) bool {
			answer := dial(t, node).begin("POST /api/custom/forms", 0, "X-Forwarded-For: "+forwardedFor).answer()
			return answer.Status == http.StatusTooManyRequests
		}
	}

	isLimited := start("--trusted-proxies", "10.0.0.0/8")
	for i := range 10 {
		require.False(t, isLimited(fmt.Sprint("192.0.2.", i)))
	}
	assert.True(t, isLimited("192.0.2.99"), "the header of a stranger counts for nothing")

	isLimited = start("--trusted-proxies", "10.0.0.0/8,127.0.0.1")
	for i := range 10 {
		require.False(t, isLimited("192.0.2.1"))
		require.False(t, isLimited(fmt.Sprint("2001:db8:0:1::", i)))
	}
	for header, isSame := range map[string]bool{
		"192.0.2.1":                              true,
		"192.0.2.1:4711":                         true,
		"::ffff:192.0.2.1":                       true,
		"192.0.2.1, 10.1.2.3":                    true,
		"192.0.2.7, 192.0.2.1":                   true,
		"unknown, 192.0.2.1":                     true,
		"10.0.0.1\r\nX-Forwarded-For: 192.0.2.1": true,
		"2001:db8:0:1:ffff::1":                   true,
		"192.0.2.2":                              false,
		"192.0.2.1, 192.0.2.3":                   false,
		"192.0.2.1, unknown":                     false,
		"2001:db8:0:2::1":                        false,
	} {
		assert.Equal(t, isSame, isLimited(header), header)
	}
}

func TestBadFlagsAreNamed(t *testing.T) {
	t.Parallel()
	node := &rig.Node{Binary: binary, Data: t.TempDir()}
	for _, flag := range []string{
		"--trusted-proxies=nginx", "--client-timeout=0s", "--max-connections=1", "--log-level=loud",
		"--base-url=https://example.com/shop",
	} {
		_, err := node.Run(t.Context(), "", "serve", "--listen", "127.0.0.1:0", flag)
		name, _, _ := strings.Cut(flag, "=")
		assert.ErrorContains(t, err, name)
	}
}
