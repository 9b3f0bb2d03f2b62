package survival_test

import (
	"encoding/json"
	"net/http"
	"testing"

	"github.com/coder/websocket"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"theke/server/rig"
)

func TestShutdownDrains(t *testing.T) {
	onBothDatabases(t, func(t *testing.T, node *rig.Node) {
		shop := openShop(t, node)
		mail, books := openMailbox(t, node, shop), openBooks(t, node)
		release := mail.Stall()
		defer release()
		orders := map[int]rig.Order{1: place(t, node, shop, 1)}
		books.await(mailJobs, "running on attempt 1")
		status := watchStatus(t, node, orders[1])

		request, err := json.Marshal(shop.OrderRequest(2))
		require.NoError(t, err)
		underWay := dial(t, node).begin("POST /graphql", len(request), "Expect: 100-continue")
		require.Equal(t, http.StatusContinue, underWay.answer().Status)

		stopped := make(chan error, 1)
		go func() { stopped <- node.Stop() }()
		for err == nil {
			_, _, err = status.Read(t.Context())
		}
		assert.Equal(t, websocket.StatusNormalClosure, websocket.CloseStatus(err))
		eventually(t, func(c *assert.CollectT) { assert.False(c, node.IsReady(t.Context())) })

		_, err = underWay.Write(request)
		require.NoError(t, err)
		orders[2], err = shop.ReadOrder(2, underWay.answer())
		require.NoError(t, err)
		require.NoError(t, <-stopped)
		assert.Equal(t, []string{"available on attempt 0", "available on attempt 0"}, books.column(mailJobs),
			"jobs that could not finish are handed back, at no cost")

		release()
		require.NoError(t, node.Start(t.Context()))
		mail.await(1, 2)
		audit(t, node, shop, orders)
	})
}
