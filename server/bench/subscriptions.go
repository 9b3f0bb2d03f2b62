package main

import (
	"context"
	"fmt"
	"net/http"
	"time"

	"github.com/coder/websocket"
	"github.com/coder/websocket/wsjson"

	"theke/server/rig"
)

const (
	subscribers   = 5000
	steadyUpdates = 2000
	steadyPace    = 10 * time.Millisecond
	updateTimeout = 30 * time.Second
)

// subscriptions gives each of many orders a socket of its own, then confirms them all: some at a
// steady pace, the rest flat out. An update's time runs from before staff send their request until the
// customer has it.
func (b *bench) subscriptions(ctx context.Context) error {
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	s, err := b.openShop(ctx)
	if err != nil {
		return err
	}
	defer s.close()

	customers := make(map[string]<-chan string, subscribers)
	for range subscribers {
		order, err := s.Place(ctx, s.Client(""), s.nextOrder())
		if err != nil {
			return err
		}
		if customers[order.UID], err = s.watchStatus(ctx, order); err != nil {
			return err
		}
		if err := awaitState(customers[order.UID], "AWAITING_CONFIRMATION"); err != nil {
			return err
		}
	}
	stored, err := s.storedOrders(ctx)
	if err != nil {
		return err
	}

	confirm := func(order storedOrder) error {
		if err := s.act(ctx, "orderConfirm", order.ID); err != nil {
			return err
		}
		return awaitState(customers[order.UID], "CONFIRMED")
	}
	steady, err := atPace(stored[:steadyUpdates], steadyPace, confirm)
	if err != nil {
		return err
	}
	saturated, err := flatOut(stored[steadyUpdates:], confirm)
	if err != nil {
		return err
	}
	usage, err := rig.UsageOf(s.PID())
	if err != nil {
		return err
	}
	report("updates to 5,000 open sockets", "%v, %.0f MB resident at most", steady, usage.PeakMB)
	report("  as fast as staff can send them", "%v", saturated)
	return nil
}

// watchStatus delivers an order's states as its status page would get them.
func (s *shop) watchStatus(ctx context.Context, order rig.Order) (<-chan string, error) {
	options := &websocket.DialOptions{
		Subprotocols: []string{"graphql-transport-ws"},
		HTTPClient:   &http.Client{Transport: &http.Transport{}},
	}
	socket, _, err := websocket.Dial(ctx, s.URL()+"/graphql", options) //nolint:bodyclose // closed by Dial
	if err != nil {
		return nil, err
	}
	subscribe := rig.Object{"type": "subscribe", "id": "1", "payload": rig.Object{
		"query":     `subscription ($uid: String!, $hash: String!) { orderStatus(uid: $uid, hash: $hash) { state } }`,
		"variables": rig.Object{"uid": order.UID, "hash": order.Hash},
	}}

	states := make(chan string, 2)
	go func() {
		defer close(states)
		defer func() { _ = socket.CloseNow() }()
		for err := wsjson.Write(ctx, socket, rig.Object{"type": "connection_init"}); err == nil; {
			var message struct {
				Type    string
				Payload struct {
					Data struct{ OrderStatus struct{ State string } }
				}
			}
			switch err = wsjson.Read(ctx, socket, &message); message.Type {
			case "connection_ack":
				err = wsjson.Write(ctx, socket, subscribe)
			case "ping":
				err = wsjson.Write(ctx, socket, rig.Object{"type": "pong"})
			case "next":
				states <- message.Payload.Data.OrderStatus.State
			}
		}
	}()
	return states, nil
}

func awaitState(states <-chan string, want string) error {
	select {
	case state := <-states:
		if state != want {
			return fmt.Errorf("a subscriber got %q instead of %s", state, want)
		}
		return nil
	case <-time.After(updateTimeout):
		return fmt.Errorf("a subscriber never got %s", want)
	}
}
