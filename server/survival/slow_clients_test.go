package survival_test

import (
	"io"
	"net/http"
	"os"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"github.com/tidwall/gjson"

	"theke/server/rig"
)

const clientTimeout = 3 * time.Second

func TestStalledClientsAreDroppedAndSlowOnesServed(t *testing.T) {
	t.Parallel()
	node, shop := startShop(t, "--client-timeout", clientTimeout.String())
	status := watchStatus(t, node, place(t, node, shop, 1))

	silent := dial(t, node)
	stalled := []*wire{
		dial(t, node).begin("POST /graphql", 100),
		dial(t, node).begin("POST /graphql", 1<<20),
		dial(t, node).begin("POST /api/uploads", 10<<20),
	}
	trickling := dial(t, node).begin("POST /api/uploads", 10<<20)
	trickled := make(chan error)
	go func() {
		var err error
		for ticks := time.Tick(100 * time.Millisecond); err == nil; <-ticks {
			_, err = io.WriteString(trickling, " ")
		}
		trickled <- err
	}()
	deaf, err := openSocket(t, node, "")
	require.NoError(t, err)
	for id := range 100 {
		deaf.subscribe(id, `{ __schema { types { name description fields { name description args { name description } } } } }`)
	}

	size := byForm(24, 200) << 20
	video := uploadSlowly(t, node, shop, size)
	unread := dial(t, node).begin("GET "+video, 0)
	assert.Len(t, get(t, node.Client(""), video).Body, size)

	for _, client := range stalled {
		answer := client.answer()
		assert.Equal(t, http.StatusBadRequest, answer.Status)
		assert.Contains(t, string(answer.Body), "nicht rechtzeitig angekommen")
	}
	assert.NotErrorIs(t, <-trickled, os.ErrDeadlineExceeded, "the server hangs up")
	_, err = io.ReadAll(silent)
	assert.NoError(t, err, "the server hangs up")
	awaitMetric(t, node, shop, "theke_streams", 1)
	awaitMetric(t, node, shop, "theke_subscriptions", 1)
	awaitMetric(t, node, shop, `theke_http_requests_total{route="GET /upload/{hash}/{file}",status="200"}`, 2)
	received, _ := io.Copy(io.Discard, unread)
	assert.Less(t, int(received), size)

	// A subscriber who has had nothing to read all this time is no slow client.
	confirm(t, node, shop, place(t, node, shop, 1))
	status.await("CONFIRMED")
	assertMemoryBelow(t, node, 200)
}

// uploadSlowly takes longer than the client timeout, and returns the video's path.
func uploadSlowly(t *testing.T, node *rig.Node, shop rig.Shop, size int) string {
	const pieces = 16
	client := dial(t, node).begin("POST /api/videos?name=film.mp4", size, "Authorization: Bearer "+shop.Token)
	piece, pace := make([]byte, size/pieces), time.Tick(clientTimeout/12)
	copy(piece, "\x00\x00\x00\x18ftypmp42\x00\x00\x00\x00mp42isom")
	for range pieces {
		<-pace
		_, err := client.Write(piece)
		require.NoError(t, err)
	}
	answer := client.answer()
	require.Equal(t, http.StatusCreated, answer.Status, "%s", answer.Body)
	return gjson.GetBytes(answer.Body, "data.url").String()
}

func TestUnfinishedBodiesAreBounded(t *testing.T) {
	t.Parallel()
	node, shop := startShop(t, "--client-timeout", patience.String())
	spaces := []byte(strings.Repeat(" ", 15<<20))

	var clients []*wire
	for range byForm(10, 100) {
		client := dial(t, node).begin("POST /api/uploads", len(spaces)+1)
		clients = append(clients, client)
		_, _ = client.Write(spaces) // The server hangs up on those that it has no room for.
	}
	const fit = 6
	awaitMetric(t, node, shop, "theke_request_body_bytes_refusals_total", float64(len(clients)-fit))
	assert.LessOrEqual(t, metric(t, node, shop, "theke_request_body_bytes"), float64(96<<20))
	assertOutage(t, "zu viele große Übertragungen", clients[len(clients)-1].answer())
	place(t, node, shop, 1)
	assertMemoryBelow(t, node, 500)

	for _, client := range clients {
		require.NoError(t, client.Close())
	}
	awaitMetric(t, node, shop, "theke_request_body_bytes", 0)
}

func TestTotalsAreBounded(t *testing.T) {
	t.Parallel()
	node, shop := startShop(t, "--max-connections", "40")
	order := place(t, node, shop, 1)

	var last watcher
	for range 30 {
		last = watchStatus(t, node, order)
	}
	_, err := openSocket(t, node, "")
	assertOutage(t, "zu viele Live-Verbindungen", refusalIn(t, err))
	for id := 1; id <= 50; id++ {
		last.subscribe(id, statusOf(order))
		last.await("AWAITING_CONFIRMATION")
	}
	last.subscribe(51, statusOf(order))
	assert.Contains(t, last.next().Raw, "zu viele Subscriptions")
	place(t, node, shop, 2)

	for range 15 {
		dial(t, node)
	}
	_, err = io.ReadAll(dial(t, node))
	assert.NoError(t, err, "the server hangs up")
	assert.GreaterOrEqual(t, metric(t, node, shop, "theke_connections_refusals_total"), 6.0)
}

func TestOneAddressGetsOnlyItsShare(t *testing.T) {
	t.Parallel()
	node, shop := startShop(t, "--rate-limits", "on", "--trusted-proxies", "127.0.0.1")
	order := place(t, node, shop, 1)
	const greedy, other = "192.0.2.1", "192.0.2.2"

	var sockets []watcher
	for range 250 {
		socket, err := openSocket(t, node, greedy)
		require.NoError(t, err)
		sockets = append(sockets, socket)
	}
	_, err := openSocket(t, node, greedy)
	assert.Equal(t, http.StatusTooManyRequests, refusalIn(t, err).Status)

	// Each of these counts ten times.
	long := statusOf(order) + strings.Repeat(" ", 36<<10)
	for _, socket := range sockets[:100] {
		socket.subscribe(0, long)
		socket.await("AWAITING_CONFIRMATION")
	}
	sockets[100].subscribe(0, statusOf(order))
	assert.Contains(t, sockets[100].next().Raw, "Von Ihrer Adresse sind gerade zu viele Subscriptions offen.")

	socket, err := openSocket(t, node, other)
	require.NoError(t, err)
	socket.subscribe(0, statusOf(order))
	socket.await("AWAITING_CONFIRMATION")

	socket.subscribe(1, statusOf(order)+strings.Repeat(" ", 64<<10))
	_, _, err = socket.Read(t.Context())
	assert.Error(t, err, "a message past the limit ends the socket")

	for range 60 {
		answer := dial(t, node).begin("POST /api/uploads", 0, "X-Forwarded-For: "+greedy).answer()
		require.Equal(t, http.StatusUnprocessableEntity, answer.Status, "%s", answer.Body)
	}
	unsent := dial(t, node).begin("POST /api/uploads", 10<<20, "X-Forwarded-For: "+greedy).answer()
	assert.Contains(t, string(unsent.Body), "60 Uploads pro Minute", "refused before a byte of the file")
}
