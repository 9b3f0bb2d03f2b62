package survival_test

import (
	"encoding/json"
	"errors"
	"maps"
	"net/http"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"theke/server/rig"
)

// load is customers who order without a break. One who gets no answer, or hears of an outage, sends
// the same request again, under its idempotency key.
type load struct {
	t         *testing.T
	shop      rig.Shop
	customer  rig.Client
	next      atomic.Int64
	repeats   atomic.Int64
	isEnding  atomic.Bool
	customers sync.WaitGroup

	mutex        sync.Mutex
	acknowledged map[int]rig.Order
}

func startLoad(t *testing.T, node *rig.Node, shop rig.Shop, customers int) *load {
	l := &load{t: t, shop: shop, customer: node.Client(""), acknowledged: map[int]rig.Order{}}
	for range customers {
		l.customers.Go(func() {
			for !l.isEnding.Load() && t.Context().Err() == nil {
				l.insist(int(l.next.Add(1)))
			}
		})
	}
	t.Cleanup(l.customers.Wait)
	return l
}

func (l *load) insist(n int) {
	for ctx := l.t.Context(); ctx.Err() == nil; time.Sleep(20 * time.Millisecond) {
		answer, err := l.customer.Send(ctx, http.MethodPost, "/graphql", l.shop.OrderRequest(n))
		if err != nil || answer.Status == http.StatusServiceUnavailable {
			l.repeats.Add(1)
			continue
		}
		order, err := l.shop.ReadOrder(n, answer)
		if !assert.NoError(l.t, err) {
			l.isEnding.Store(true)
			return
		}
		l.mutex.Lock()
		l.acknowledged[n] = order
		l.mutex.Unlock()
		return
	}
}

func (l *load) orders() map[int]rig.Order {
	l.mutex.Lock()
	defer l.mutex.Unlock()
	return maps.Clone(l.acknowledged)
}

// awaitMore returns as soon as so many more orders have been acknowledged.
func (l *load) awaitMore(count int) {
	l.t.Helper()
	goal := len(l.orders()) + count
	require.Eventually(l.t, func() bool { return len(l.orders()) >= goal || l.isEnding.Load() }, patience, time.Millisecond)
}

// finish lets each customer complete the order under way, and returns all orders by their number.
func (l *load) finish() map[int]rig.Order {
	l.isEnding.Store(true)
	l.customers.Wait()
	return l.orders()
}

// place requires that the nth order is accepted.
func place(t *testing.T, node *rig.Node, shop rig.Shop, n int) rig.Order {
	t.Helper()
	order, err := shop.Place(t.Context(), node.Client(""), n)
	require.NoError(t, err)
	return order
}

// confirm accepts an order as staff.
func confirm(t *testing.T, node *rig.Node, shop rig.Shop, order rig.Order) {
	t.Helper()
	admin := node.Client(shop.Token)
	var found []struct{ ID json.Number }
	require.NoError(t, admin.REST(t.Context(), http.MethodGet, "/orders?q="+order.UID, nil, &found))
	require.Len(t, found, 1)
	require.NoError(t, admin.REST(t.Context(), http.MethodPost, "/orders/"+found[0].ID.String()+"/status/confirm", rig.Object{}, nil))
}

// refusalIn is the answer behind an error.
func refusalIn(t *testing.T, err error) rig.Answer {
	t.Helper()
	refusal, isRefusal := errors.AsType[*rig.Refusal](err)
	require.True(t, isRefusal, "expected a refusal, not: %v", err)
	return refusal.Answer
}

// get fetches a path, whatever its status.
func get(t *testing.T, client rig.Client, path string) rig.Answer {
	t.Helper()
	answer, err := client.Send(t.Context(), http.MethodGet, path, nil)
	require.NoError(t, err)
	return answer
}
