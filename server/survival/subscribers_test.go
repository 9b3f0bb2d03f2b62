package survival_test

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/coder/websocket"
	"github.com/coder/websocket/wsjson"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"theke/server/rig"
)

// statusPage asks as much as the storefront does, since a deeper answer takes more memory.
const statusPage = `subscription { orderStatus(uid: %q, hash: %q) {
	id uid state type ticketNumber paymentMethod dueOnHandover currency appointment busyMinutes canBeRated
	hasOpenOffer offerMessage isPaid createdAt confirmedAt
	branch { id identifier name street zipCode city phone email timeZone }
	items { name amount unit gross parts { name values allergens uploads { id name } } components { name amount unit } }
	pricing { gross deliveryGross totalGross payable isApproximate taxes { rate tax } } } }`

// subscriber starts a subscription without waiting for it. Await reads until a text has come.
type subscriber func(t *testing.T, node *rig.Node, query string) (await func(text string), leave func() error)

func TestThousandsOfSubscribers(t *testing.T) {
	t.Parallel()
	for transport, subscribe := range map[string]subscriber{"events": subscribeToEvents, "sockets": subscribeOnSocket} {
		t.Run(transport, func(t *testing.T) {
			node, shop := startShop(t)
			order := place(t, node, shop, 1)

			const atOnce = 100
			count := byForm(2*atOnce, 5000)
			awaits, leaves := make([]func(string), count), make([]func() error, count)
			for first := 0; first < count; first += atOnce {
				for i := first; i < first+atOnce; i++ {
					awaits[i], leaves[i] = subscribe(t, node, fmt.Sprintf(statusPage, order.UID, order.Hash))
				}
				for _, await := range awaits[first : first+atOnce] {
					await("AWAITING_CONFIRMATION")
				}
			}
			assert.EqualValues(t, count, metric(t, node, shop, "theke_subscriptions"))
			confirm(t, node, shop, order)
			for _, await := range awaits {
				await(`"CONFIRMED"`)
			}
			assertMemoryBelow(t, node, 400)

			for _, leave := range leaves {
				require.NoError(t, leave())
			}
			awaitMetric(t, node, shop, "theke_subscriptions", 0)
			awaitMetric(t, node, shop, "theke_streams", 0)
		})
	}
}

func subscribeToEvents(t *testing.T, node *rig.Node, query string) (await func(string), leave func() error) {
	request, err := json.Marshal(rig.Object{"query": query})
	require.NoError(t, err)
	stream := dial(t, node).begin("POST /graphql", len(request), "Accept: text/event-stream")
	_, err = stream.Write(request)
	require.NoError(t, err)

	return func(text string) {
		require.NoError(t, stream.SetDeadline(time.Now().Add(patience)))
		for line := ""; !strings.Contains(line, text); {
			line, err = stream.reader.ReadString('\n')
			require.NoError(t, err)
		}
	}, stream.Close
}

// subscribeOnSocket reads all the time, because the server drops a socket that answers no ping.
func subscribeOnSocket(t *testing.T, node *rig.Node, query string) (await func(string), leave func() error) {
	socket, err := openSocket(t, node, "")
	require.NoError(t, err)
	socket.subscribe(0, query)
	messages := make(chan string, 2)
	go forwardResults(t, socket.Conn, messages)

	return func(text string) {
		select {
		case message := <-messages:
			require.Contains(t, message, text)
		case <-time.After(patience):
			require.Fail(t, "no message", text)
		}
	}, socket.CloseNow
}

func forwardResults(t *testing.T, socket *websocket.Conn, messages chan<- string) {
	defer close(messages)
	for {
		_, raw, err := socket.Read(t.Context())
		switch {
		case err != nil:
			return
		case strings.Contains(string(raw), `"ping"`):
			_ = wsjson.Write(t.Context(), socket, rig.Object{"type": "pong"})
		default:
			messages <- string(raw)
		}
	}
}
