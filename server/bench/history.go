package main

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"net/http"
	"time"

	"github.com/tidwall/gjson"

	"theke/server/rig"
)

const (
	boardOrders = 30
	pageSize    = 50

	boardQuery = `{ desk(branchId: 1) { orders { id ticketNumber state nextStates type dueAt isMissed comment paymentMethod
		items { name amount unit departmentIds parts { name values } } pricing { totalGross } customer { name phone } } } }`
	// Like the back office, it asks for the count unless it searches.
	pageQuery = `query ($filter: OrderFilter, $isSearching: Boolean! = false) { orders(first: 50, filter: $filter) {
		totalCount @skip(if: $isSearching) pageInfo { hasNextPage endCursor } edges { node {
			id uid state type ticketNumber createdAt isMissed nextStates
			branch { name } customer { name } pricing { totalGross } } } } }`
	monthQuery = `query ($from: Date!, $to: Date!) {
		orders: statistic(kind: ORDERS, from: $from, to: $to) { ...figures }
		revenue: statistic(kind: REVENUE, from: $from, to: $to) { ...figures }
		average: statistic(kind: AVERAGE_ORDER_VALUE, from: $from, to: $to) { ...figures }
		items: statistic(kind: ITEMS, from: $from, to: $to) { ...figures }
		popular: statistic(kind: POPULAR_ITEMS, from: $from, to: $to) { ...figures }
		types: statistic(kind: REVENUE_BY_ORDER_TYPE, from: $from, to: $to) { ...figures }
		methods: statistic(kind: REVENUE_BY_PAYMENT_METHOD, from: $from, to: $to) { ...figures }
		times: statistic(kind: ORDER_TIMES, from: $from, to: $to) { ...figures } }
		fragment figures on Statistic { total series { label value } previous { total } }`
)

// agedShop has traded for some days, and has orders on its board.
type agedShop struct {
	*shop

	stored int
	// oldestUID is the order that a search finds last.
	oldestUID string
}

// staffRead is a request, and a figure that its answer must have at a path.
type staffRead struct {
	name      string
	query     string
	variables rig.Object
	path      string
	want      int
}

func (s agedShop) reads() []staffRead {
	search := func(name, words string, hits int) staffRead {
		variables := rig.Object{"filter": rig.Object{"search": words}, "isSearching": true}
		return staffRead{name, pageQuery, variables, "orders.edges.#", hits}
	}
	daysAgo := func(days int) string { return time.Now().AddDate(0, 0, -days).Format(time.DateOnly) }
	completedAtBranch := rig.Object{"filter": rig.Object{"branchId": s.BranchID, "state": "COMPLETED"}}
	return []staffRead{
		{"board", boardQuery, nil, "desk.orders.#", boardOrders},
		{"history page", pageQuery, nil, "orders.totalCount", s.stored},
		{"history page of one branch", pageQuery, completedAtBranch, "orders.totalCount", s.stored - boardOrders},
		search("search for a last name", "musterhuber", pageSize),
		search("search for a full name", "anna musterhuber", pageSize),
		search("search for a phone number", "+436640000123", pageSize),
		search("search for an order number", s.oldestUID, 1),
		search("search without a hit", "niemand", 0),
		{"a month's statistics", monthQuery, rig.Object{"from": daysAgo(31), "to": daysAgo(2)}, "orders.total", 30 * ordersPerDay},
	}
}

// history compares a shop with one that has ten times its orders.
func (b *bench) history(ctx context.Context) error {
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	var shops [2]agedShop
	for i, days := range []int{max(b.Days/10, pageSize), b.Days} {
		s, err := b.openShop(ctx)
		if err != nil {
			return err
		}
		defer s.close()
		if shops[i], err = age(ctx, s, days); err != nil {
			return err
		}
	}
	report("stored orders", "%d against %d", shops[1].stored, shops[0].stored)

	for _, s := range shops {
		if err := s.export(ctx); err != nil {
			return err
		}
	}
	for i, read := range shops[0].reads() {
		few, many := shops[0].reading(ctx, read), shops[1].reading(ctx, shops[1].reads()[i])
		results, err := compare(ctx, b.Round/8, few, many)
		if err != nil {
			return fmt.Errorf("%s: %w", read.name, err)
		}
		before, after := results[0].percentile(50), results[1].percentile(50)
		report("  "+read.name, "%.2f ms against %.2f ms, %.2f ×", after, before, after/before)
	}
	return b.comparePlacing(ctx, shops)
}

func age(ctx context.Context, s *shop, days int) (aged agedShop, err error) {
	if err := s.tradeOneDay(ctx); err != nil {
		return aged, err
	}
	var first struct{ UID string }
	if err := s.admin().REST(ctx, http.MethodGet, "/orders/1", nil, &first); err != nil {
		return aged, err
	}
	if err := s.Stop(); err != nil {
		return aged, err
	}
	if err := s.repeatDay(ctx, days); err != nil {
		return aged, err
	}
	if err := s.Start(ctx); err != nil {
		return aged, err
	}
	err = inParallel(boardOrders, func(int) error {
		_, err := s.Place(ctx, s.Client(""), s.nextOrder())
		return err
	})
	return agedShop{shop: s, stored: days*ordersPerDay + boardOrders, oldestUID: first.UID + "001"}, err
}

// reading is one member of staff who sends a request again and again.
func (s agedShop) reading(ctx context.Context, read staffRead) workload {
	request := rig.Object{"query": read.query, "variables": read.variables}
	return workload{func() error {
		answer, err := s.admin().Send(ctx, http.MethodPost, "/graphql", request)
		if got := gjson.GetBytes(answer.Body, "data."+read.path); err == nil && (!got.Exists() || int(got.Int()) != read.want) {
			return fmt.Errorf("%s should be %d: %w", read.path, read.want, &rig.Refusal{Answer: answer})
		}
		return err
	}}
}

func (s agedShop) export(ctx context.Context) error {
	began := time.Now()
	response, err := s.admin().Open(ctx, http.MethodGet, "/api/orders/export", nil)
	if err != nil {
		return err
	}
	defer response.Body.Close()
	rows, lines := -1, bufio.NewScanner(response.Body)
	for lines.Scan() {
		rows++
	}
	if rows != s.stored {
		return errors.Join(fmt.Errorf("the export has %d of %d orders", rows, s.stored), lines.Err())
	}
	usage, err := rig.UsageOf(s.PID())
	report(fmt.Sprintf("  export of %d", rows), "%.1f s, %.0f MB resident at most", time.Since(began).Seconds(), usage.PeakMB)
	return err
}

func (b *bench) comparePlacing(ctx context.Context, shops [2]agedShop) (err error) {
	var workloads [2]workload
	for i, s := range shops {
		if workloads[i], err = s.placing(ctx); err != nil {
			return err
		}
	}
	results, err := compare(ctx, b.Round/2, workloads[:]...)
	if err != nil {
		return err
	}
	before, after := results[0].perSecond(), results[1].perSecond()
	report("  orderPlace", "%.0f/s against %.0f/s, %.2f ×", after, before, before/after)
	return nil
}
