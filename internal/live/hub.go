// Package live tells open subscriptions that something changed. A message carries only an id and is
// sent after the commit; each subscriber reloads the record with its own rights.
package live

import (
	"context"
	"crypto/rand"
	"strconv"
	"sync"

	"theke/internal/database"
)

// Topic is something to subscribe to.
type Topic string

const (
	// Orders carries the id of every order that arrives or changes.
	Orders Topic = "orders"
	// Catalog says that something the storefront shows has changed.
	Catalog Topic = "catalog"
)

// WholeDesk stands on Orders in place of an id, when a change concerns the desks but no single order.
const WholeDesk = 0

// One is the part of a topic that concerns a single id.
func (t Topic) One(id int) Topic { return t + ":" + Topic(strconv.Itoa(id)) }

// followBacklog is how far a subscriber may fall behind before it is dropped.
const followBacklog = 256

// Hub delivers messages to this node's subscribers, and on PostgreSQL to the other nodes.
type Hub struct {
	db   *database.DB
	node string
	// started closes once Listen hears the other nodes, or has failed to at its first attempt.
	started     chan struct{}
	markStarted func()

	mutex       sync.Mutex
	subscribers map[Topic]map[chan int]struct{}
}

// NewHub makes a hub without subscribers.
func NewHub(db *database.DB) *Hub {
	h := &Hub{db: db, node: rand.Text(), started: make(chan struct{}), subscribers: map[Topic]map[chan int]struct{}{}}
	h.markStarted = sync.OnceFunc(func() { close(h.started) })
	return h
}

// Publish announces an id once the context's transaction commits.
func (h *Hub) Publish(ctx context.Context, topic Topic, id int) {
	database.AfterCommit(ctx, func() { h.deliver(topic, id) })
	if h.db.IsPostgres() {
		h.notifyNodes(ctx, topic, id)
	}
}

// Watch signals that a topic had at least one message since the last signal. The channel closes
// when the context ends.
func (h *Hub) Watch(ctx context.Context, topic Topic) <-chan int { return h.subscribe(ctx, topic, 1) }

// Follow delivers every id of a topic. The channel closes when the context ends or an id would be
// lost, and the subscriber must then start over.
func (h *Hub) Follow(ctx context.Context, topic Topic) <-chan int {
	return h.subscribe(ctx, topic, followBacklog)
}

func isWatcher(subscriber chan int) bool { return cap(subscriber) == 1 }

func (h *Hub) subscribe(ctx context.Context, topic Topic, backlog int) <-chan int {
	subscriber := make(chan int, backlog)

	h.mutex.Lock()
	defer h.mutex.Unlock()
	if h.subscribers[topic] == nil {
		h.subscribers[topic] = map[chan int]struct{}{}
	}
	h.subscribers[topic][subscriber] = struct{}{}

	context.AfterFunc(ctx, func() {
		h.mutex.Lock()
		defer h.mutex.Unlock()
		h.drop(topic, subscriber)
	})
	return subscriber
}

func (h *Hub) deliver(topic Topic, id int) {
	h.mutex.Lock()
	defer h.mutex.Unlock()
	for _, audience := range []Topic{topic, topic.One(id)} {
		for subscriber := range h.subscribers[audience] {
			if !offer(subscriber, id) && !isWatcher(subscriber) {
				h.drop(audience, subscriber)
			}
		}
	}
}

// recoverFromGap handles a time in which other nodes' messages may have been missed.
func (h *Hub) recoverFromGap() {
	h.mutex.Lock()
	defer h.mutex.Unlock()
	for topic, subscribers := range h.subscribers {
		for subscriber := range subscribers {
			if isWatcher(subscriber) {
				offer(subscriber, 0)
			} else {
				h.drop(topic, subscriber)
			}
		}
	}
}

func offer(subscriber chan int, id int) bool {
	select {
	case subscriber <- id:
		return true
	default:
		return false
	}
}

func (h *Hub) drop(topic Topic, subscriber chan int) {
	if _, subscribed := h.subscribers[topic][subscriber]; !subscribed {
		return
	}
	close(subscriber)
	delete(h.subscribers[topic], subscriber)
	if len(h.subscribers[topic]) == 0 {
		delete(h.subscribers, topic)
	}
}

// Subscribers counts this node's open subscriptions.
func (h *Hub) Subscribers() int {
	h.mutex.Lock()
	defer h.mutex.Unlock()
	count := 0
	for _, subscribers := range h.subscribers {
		count += len(subscribers)
	}
	return count
}
