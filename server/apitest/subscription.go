package apitest

import (
	"context"
	"strconv"
	"time"

	"github.com/coder/websocket"
	"github.com/coder/websocket/wsjson"
	"github.com/stretchr/testify/require"
	"github.com/tidwall/gjson"
)

// Patience is how long a test waits for something that must happen. It is no measure of speed.
const Patience = 30 * time.Second

// Subscription is an open graphql-transport-ws subscription.
type Subscription struct {
	shop   *Shop
	socket *websocket.Conn
	sent   int
}

// Subscribe starts a subscription. The server may still be setting it up when this returns.
func (c *Client) Subscribe(query string, variables JSON) *Subscription {
	t := c.shop.t
	t.Helper()
	options := &websocket.DialOptions{Subprotocols: []string{"graphql-transport-ws"}, HTTPHeader: c.header}
	socket, _, err := websocket.Dial(t.Context(), c.shop.URL+"/graphql", options) //nolint:bodyclose // closed by Dial
	require.NoError(t, err)
	t.Cleanup(func() { _ = socket.CloseNow() })

	s := &Subscription{shop: c.shop, socket: socket}
	require.NoError(t, wsjson.Write(t.Context(), socket, JSON{"type": "connection_init"}))
	require.Equal(t, "connection_ack", s.Message().Get("type").String())
	s.Send(query, variables)
	return s
}

// Send starts an operation on the socket, once the one before has completed.
func (s *Subscription) Send(query string, variables JSON) {
	t := s.shop.t
	t.Helper()
	s.sent++
	message := JSON{"id": strconv.Itoa(s.sent), "type": "subscribe", "payload": JSON{"query": query, "variables": variables}}
	require.NoError(t, wsjson.Write(t.Context(), s.socket, message))
}

// Message waits for the protocol's next message, passing over pings.
func (s *Subscription) Message() gjson.Result {
	t := s.shop.t
	t.Helper()
	ctx, cancel := context.WithTimeout(t.Context(), Patience)
	defer cancel()
	for {
		_, raw, err := s.socket.Read(ctx)
		require.NoError(t, err)
		if message := gjson.ParseBytes(raw); message.Get("type").String() != "ping" {
			return message
		}
		require.NoError(t, wsjson.Write(ctx, s.socket, JSON{"type": "pong"}))
	}
}

// Next waits for the next result, and returns its data.
func (s *Subscription) Next() gjson.Result {
	t := s.shop.t
	t.Helper()
	message := s.Message()
	require.Equal(t, "next", message.Get("type").String(), message.Raw)
	require.False(t, message.Get("payload.errors").Exists(), message.Raw)
	return message.Get("payload.data")
}

// AwaitSubscribers waits until the server has that many open subscriptions.
func (s *Shop) AwaitSubscribers(count int) {
	s.t.Helper()
	require.Eventually(s.t, func() bool { return s.App.Hub.Subscribers() == count }, Patience, 5*time.Millisecond)
}
