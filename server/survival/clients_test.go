package survival_test

import (
	"bufio"
	"context"
	"fmt"
	"io"
	"net"
	"net/http"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/coder/websocket"
	"github.com/coder/websocket/wsjson"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"github.com/tidwall/gjson"

	"theke/server/rig"
)

// wire is a connection on which a test decides itself when to send and when to read.
type wire struct {
	net.Conn

	t      *testing.T
	reader *bufio.Reader
}

func dial(t *testing.T, node *rig.Node) *wire {
	t.Helper()
	connection, err := new(net.Dialer).DialContext(t.Context(), "tcp", node.Address)
	require.NoError(t, err)
	require.NoError(t, connection.SetDeadline(time.Now().Add(patience)))
	t.Cleanup(func() { _ = connection.Close() })
	return &wire{Conn: connection, t: t, reader: bufio.NewReader(connection)}
}

// begin sends the head of a request such as "POST /graphql", and nothing of its body.
func (w *wire) begin(request string, length int, headers ...string) *wire {
	w.t.Helper()
	headers = append(headers, "Host: shop", "Content-Type: application/json", fmt.Sprint("Content-Length: ", length))
	_, err := fmt.Fprintf(w, "%s HTTP/1.1\r\n%s\r\n\r\n", request, strings.Join(headers, "\r\n"))
	require.NoError(w.t, err)
	return w
}

func (w *wire) answer() rig.Answer {
	w.t.Helper()
	response, err := http.ReadResponse(w.reader, nil)
	require.NoError(w.t, err)
	defer response.Body.Close()
	body, err := io.ReadAll(response.Body)
	require.NoError(w.t, err)
	return rig.Answer{Status: response.StatusCode, Header: response.Header, Body: body}
}

// watcher is a WebSocket that has been greeted.
type watcher struct {
	*websocket.Conn

	t *testing.T
}

// openSocket comes through a proxy for the given address, unless that is empty. A refusal is a *rig.Refusal.
func openSocket(t *testing.T, node *rig.Node, address string) (watcher, error) {
	t.Helper()
	options := &websocket.DialOptions{Subprotocols: []string{"graphql-transport-ws"}, HTTPHeader: http.Header{}}
	if address != "" {
		options.HTTPHeader.Set("X-Forwarded-For", address)
	}
	socket, response, err := websocket.Dial(t.Context(), node.URL()+"/graphql", options) //nolint:bodyclose // Dial does
	if err != nil && response != nil {
		body, _ := io.ReadAll(response.Body)
		err = &rig.Refusal{Answer: rig.Answer{Status: response.StatusCode, Header: response.Header, Body: body}}
	}
	if err != nil {
		return watcher{}, err
	}
	t.Cleanup(func() { _ = socket.CloseNow() })
	w := watcher{socket, t}
	w.send(rig.Object{"type": "connection_init"})
	require.Equal(t, "connection_ack", w.next().Get("type").String())
	return w, nil
}

// watchStatus follows an order that is still unconfirmed.
func watchStatus(t *testing.T, node *rig.Node, order rig.Order) watcher {
	t.Helper()
	w, err := openSocket(t, node, "")
	require.NoError(t, err)
	w.subscribe(0, statusOf(order))
	w.await("AWAITING_CONFIRMATION")
	return w
}

func statusOf(order rig.Order) string {
	return fmt.Sprintf(`subscription { orderStatus(uid: %q, hash: %q) { state } }`, order.UID, order.Hash)
}

func (w watcher) subscribe(id int, query string) {
	w.send(rig.Object{"type": "subscribe", "id": strconv.Itoa(id), "payload": rig.Object{"query": query}})
}

func (w watcher) send(message rig.Object) {
	w.t.Helper()
	require.NoError(w.t, wsjson.Write(w.t.Context(), w.Conn, message))
}

// next answers pings on its way.
func (w watcher) next() gjson.Result {
	w.t.Helper()
	ctx, cancel := context.WithTimeout(w.t.Context(), patience)
	defer cancel()
	for {
		_, raw, err := w.Read(ctx)
		require.NoError(w.t, err)
		if message := gjson.ParseBytes(raw); message.Get("type").String() != "ping" {
			return message
		}
		w.send(rig.Object{"type": "pong"})
	}
}

// await reads until an order has this state, and requires that the subscription lasts that long.
func (w watcher) await(state string) {
	w.t.Helper()
	for {
		message := w.next()
		current := message.Get("payload.data.orderStatus.state")
		require.True(w.t, current.Exists(), message.Raw)
		if current.String() == state {
			return
		}
	}
}

// metric reads one series from /metrics. One that is missing is zero.
func metric(t *testing.T, node *rig.Node, shop rig.Shop, series string) float64 {
	t.Helper()
	_, rest, _ := strings.Cut(string(get(t, node.Client(shop.Token), "/metrics").Body), "\n"+series+" ")
	var value float64
	_, _ = fmt.Sscan(rest, &value)
	return value
}

func awaitMetric(t *testing.T, node *rig.Node, shop rig.Shop, series string, value float64) {
	t.Helper()
	eventually(t, func(c *assert.CollectT) { assert.Equal(c, value, metric(t, node, shop, series), series) })
}

func assertMemoryBelow(t *testing.T, node *rig.Node, megabytes float64) {
	t.Helper()
	// Only Linux tells.
	if usage, err := rig.UsageOf(node.PID()); err == nil {
		t.Logf("%.0f MB resident at most", usage.PeakMB)
		assert.Less(t, usage.PeakMB, megabytes)
	}
}

// startShop is a running shop on SQLite, for what does not depend on the database.
func startShop(t *testing.T, flags ...string) (*rig.Node, rig.Shop) {
	t.Helper()
	// Tests that build or lint may have set GOGC, which would change what memory is measured.
	node := watched(t, &rig.Node{Binary: binary, Data: t.TempDir(), Flags: flags, Env: []string{"GOGC="}})
	return node, openShop(t, node)
}
