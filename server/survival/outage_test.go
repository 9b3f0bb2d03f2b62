package survival_test

import (
	"maps"
	"net/http"
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"theke/server/rig"
)

const (
	databaseAway = "Die Datenbank ist gerade nicht erreichbar."
	diskFull     = "Sein Speicherplatz ist voll"
)

func TestPostgresRestart(t *testing.T) {
	t.Parallel()
	postgres := startCluster(t)
	node := watched(t, &rig.Node{Binary: binary, Data: t.TempDir(), DatabaseURL: postgres.url})
	shop := openShop(t, node)
	mail := openMailbox(t, node, shop)
	first := place(t, node, shop, 0)
	status := watchStatus(t, node, first)

	load := startLoad(t, node, shop, 4)
	for _, mode := range []string{"immediate", "fast", "immediate", "fast"}[:byForm(1, 4)] {
		load.awaitMore(10)
		postgres.stop(mode)

		_, err := shop.Place(t.Context(), node.Client(""), 1_000_000)
		assertOutage(t, databaseAway, refusalIn(t, err))
		assertOutage(t, databaseAway, refusalIn(t, placeByREST(t, node, shop)))
		assertOutage(t, databaseAway, get(t, node.Client(shop.Token), "/api/orders"))
		assertOutage(t, databaseAway, get(t, node.Client(shop.Token), "/graphql?query={me{id}}"))
		assertAliveButNotReady(t, node, databaseAway)

		postgres.start()
	}
	load.awaitMore(10)
	orders := load.finish()
	orders[0] = first
	awaitReady(t, node)

	// A connection that lay in the pool all along fails once.
	eventually(t, func(c *assert.CollectT) {
		assert.NoError(c, node.Client(shop.Token).REST(t.Context(), http.MethodGet, "/orders", nil, nil))
	})
	confirm(t, node, shop, first)
	status.await("CONFIRMED")
	audit(t, node, shop, orders)
	awaitMailAfterOutage(mail, orders)
}

// awaitMailAfterOutage waits only for the last order's mail in the short form. A job that was running
// when the outage began may take a minute to be tried again.
func awaitMailAfterOutage(mail *mailbox, orders map[int]rig.Order) {
	numbers, began := slices.Sorted(maps.Keys(orders)), time.Now()
	mail.await(numbers[len(numbers)-byForm(1, len(numbers)):]...)
	mail.t.Logf("%d orders; waited %.0f seconds for mail", len(orders), time.Since(began).Seconds())
}

func placeByREST(t *testing.T, node *rig.Node, shop rig.Shop) error {
	return node.Client("").REST(t.Context(), http.MethodPost, "/orders", rig.Object{
		"branch": shop.BranchID, "firstName": "Anna", "lastName": "Muster", "email": "anna@example.com",
		"paymentMethod": "cash", "legalInstructions": true, "privacyPolicy": true,
		"items": []rig.Object{{"product": shop.ProductIDs[0], "amount": 1}},
	}, nil)
}

func assertOutage(t *testing.T, message string, answer rig.Answer) {
	t.Helper()
	body := string(answer.Body)
	assert.Equal(t, http.StatusServiceUnavailable, answer.Status, body)
	assert.Equal(t, "5", answer.Header.Get("Retry-After"), body)
	assert.Contains(t, body, `"code":"OUTAGE"`)
	assert.Contains(t, body, message)
	assert.NotRegexp(t, `(?i)sql|postgres|dial|/tmp`, body)
}

// assertAliveButNotReady also asks for the menu, in a way that the response cache has not seen.
func assertAliveButNotReady(t *testing.T, node *rig.Node, message string) {
	t.Helper()
	visitor := node.Client("")
	readiness := get(t, visitor, "/readyz")
	assert.Equal(t, http.StatusServiceUnavailable, readiness.Status)
	assert.Contains(t, string(readiness.Body), message)
	assert.Equal(t, http.StatusOK, get(t, visitor, "/healthz").Status)

	menu := get(t, visitor, `/graphql?query={storeMenu(branch:"mitte"){categories{products{name}}}}`)
	assert.NoError(t, menu.Data(nil))
	assert.Contains(t, string(menu.Body), rig.ProductName(9))
}

func awaitReady(t *testing.T, node *rig.Node) {
	t.Helper()
	eventually(t, func(c *assert.CollectT) { require.True(c, node.IsReady(t.Context())) })
}
