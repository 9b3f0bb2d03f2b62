// Package metrics counts what this process does, and writes Prometheus's text format. Every label
// comes from a fixed set, such as the routes or the schema's root fields, and never from a caller.
package metrics

import (
	"cmp"
	"maps"
	"slices"
	"strconv"
	"sync"
	"time"
)

// buckets are the upper bounds of the latency histogram.
var buckets = [...]time.Duration{
	time.Millisecond, 5 * time.Millisecond, 25 * time.Millisecond, 100 * time.Millisecond,
	250 * time.Millisecond, time.Second, 5 * time.Second,
}

// Endpoint is what a request asked for.
type Endpoint struct {
	Route string
	// Operation is a GraphQL root field.
	Operation string
}

type outcome struct {
	status int
	code   string
}

type endpointCounts struct {
	outcomes map[outcome]int
	// durations has one more place than there are buckets, for all that took longer.
	durations [len(buckets) + 1]int
	total     time.Duration
}

// Registry holds the counters.
type Registry struct {
	mutex        sync.Mutex
	endpoints    map[Endpoint]*endpointCounts
	ordersPlaced int
	orderStates  map[string]int
}

// NewRegistry makes a Registry that has counted nothing.
func NewRegistry() *Registry {
	return &Registry{endpoints: map[Endpoint]*endpointCounts{}, orderStates: map[string]int{}}
}

// Request is a request that has been answered.
type Request struct {
	Endpoint

	Status int
	// Code is that of an operation's first error, which GraphQL's status does not show.
	Code string
	Took time.Duration
	// IsStream keeps a request out of the latencies, since it lasts as long as its client likes.
	IsStream bool
}

// CountRequest allocates nothing for a kind of request that it has seen before.
func (r *Registry) CountRequest(request Request) {
	bucket, _ := slices.BinarySearch(buckets[:], request.Took)

	r.mutex.Lock()
	defer r.mutex.Unlock()
	counts := r.endpoints[request.Endpoint]
	if counts == nil {
		counts = &endpointCounts{outcomes: map[outcome]int{}}
		r.endpoints[request.Endpoint] = counts
	}
	counts.outcomes[outcome{request.Status, request.Code}]++
	if !request.IsStream {
		counts.durations[bucket]++
		counts.total += request.Took
	}
}

// CountOrder notes that an order has reached a state.
func (r *Registry) CountOrder(state string, isNew bool) {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	r.orderStates[state]++
	if isNew {
		r.ordersPlaced++
	}
}

// Report adds the counters to a page.
func (r *Registry) Report(page *Page) {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	endpoints := slices.SortedFunc(maps.Keys(r.endpoints), func(a, b Endpoint) int {
		return cmp.Or(cmp.Compare(a.Route, b.Route), cmp.Compare(a.Operation, b.Operation))
	})

	page.Counter("theke_http_requests_total", "Answered requests.")
	for _, e := range endpoints {
		for o, count := range r.endpoints[e].outcomes {
			page.Value(float64(count),
				"route", e.Route, "operation", e.Operation, "status", strconv.Itoa(o.status), "error", o.code)
		}
	}
	page.begin("theke_http_request_duration_seconds", "histogram", "How long requests took, streams aside.")
	for _, e := range endpoints {
		r.endpoints[e].reportDurations(page, "route", e.Route, "operation", e.Operation)
	}

	page.Counter("theke_orders_placed_total", "Orders that were placed.").Value(float64(r.ordersPlaced))
	page.Counter("theke_order_states_total", "How often an order has reached each state.")
	for _, state := range slices.Sorted(maps.Keys(r.orderStates)) {
		page.Value(float64(r.orderStates[state]), "state", state)
	}
}

func (c *endpointCounts) reportDurations(page *Page, labels ...string) {
	count := 0
	for i, inBucket := range c.durations {
		count += inBucket
		bound := "+Inf"
		if i < len(buckets) {
			bound = number(buckets[i].Seconds())
		}
		page.sample("_bucket", float64(count), slices.Concat(labels, []string{"le", bound}))
	}
	page.sample("_sum", c.total.Seconds(), labels)
	page.sample("_count", float64(count), labels)
}
