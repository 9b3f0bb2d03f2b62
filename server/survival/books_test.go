package survival_test

import (
	"database/sql"
	"encoding/json"
	"fmt"
	"net/http"
	"path/filepath"
	"strconv"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"theke/internal/mail/mailtest"
	"theke/server/rig"
)

// books reads a node's database behind its back.
type books struct {
	t  *testing.T
	db *sql.DB
}

func openBooks(t *testing.T, node *rig.Node) books {
	t.Helper()
	driver, address := "pgx", node.DatabaseURL
	if address == "" {
		driver, address = "sqlite", "file:"+filepath.Join(node.Data, "theke.db")+"?_pragma=busy_timeout(10000)"
	}
	db, err := sql.Open(driver, address)
	require.NoError(t, err)
	// An open connection would keep SQLite's shared memory alive, and so spare a restart its recovery.
	db.SetMaxIdleConns(0)
	t.Cleanup(func() { _ = db.Close() })
	return books{t, db}
}

// column runs a query that has one column.
func (b books) column(query string) (values []string) {
	b.t.Helper()
	rows, err := b.db.QueryContext(b.t.Context(), query)
	require.NoError(b.t, err)
	defer rows.Close()
	for rows.Next() {
		var value string
		require.NoError(b.t, rows.Scan(&value))
		values = append(values, value)
	}
	require.NoError(b.t, rows.Err())
	return values
}

// await returns once a query's one column holds these values, in any order.
func (b books) await(query string, values ...string) {
	b.t.Helper()
	eventually(b.t, func(t *assert.CollectT) { assert.ElementsMatch(t, values, b.column(query)) })
}

// audit requires that the database holds exactly these orders, each once and whole.
func audit(t *testing.T, node *rig.Node, shop rig.Shop, orders map[int]rig.Order) {
	t.Helper()
	b := openBooks(t, node)
	var whole, uids []string
	for n, order := range orders {
		cents := shop.OrderCents(n)
		whole = append(whole, fmt.Sprintf("%s %s total %d, %d lines of %d, placed 1, messages 1",
			order.UID, order.Hash, cents, rig.OrderLines, cents))
		uids = append(uids, order.UID)
	}
	require.ElementsMatch(t, whole, b.column(`SELECT uid || ' ' || hash || ' total ' || total_gross || ', '
		|| (SELECT count(*) || ' lines of ' || coalesce(sum(gross), 0) FROM order_items WHERE order_id = orders.id)
		|| ', placed ' || (SELECT count(*) FROM order_events WHERE order_id = orders.id AND type = 'placed')
		|| ', messages ' || (SELECT count(*) FROM order_messages WHERE order_id = orders.id AND topic = 'RECEIVED')
		FROM orders`))
	assert.ElementsMatch(t, uids, b.column(
		`SELECT args ->> 'orderUid' FROM river_job WHERE kind = 'order-mail' AND args ->> 'topic' = 'RECEIVED'`))
	assert.Empty(t, b.column(`SELECT CAST(fulfilment_day AS text) FROM orders GROUP BY fulfilment_day
		HAVING count(DISTINCT ticket_number) <> count(*) OR max(ticket_number) <> count(*)`),
		"days whose ticket numbers repeat or skip")
	if node.DatabaseURL == "" {
		assert.Equal(t, []string{"ok"}, b.column("PRAGMA integrity_check"))
		assert.Empty(t, b.column(`SELECT "table" FROM pragma_foreign_key_check`))
	}

	day := func(days int) string { return time.Now().AddDate(0, 0, days).Format(time.DateOnly) }
	for _, kind := range []string{"orders", "order-times"} {
		var statistic struct{ Total json.Number }
		path := fmt.Sprintf("/statistics/%s?from=%s&to=%s", kind, day(-2), day(2))
		require.NoError(t, node.Client(shop.Token).REST(t.Context(), http.MethodGet, path, nil, &statistic))
		assert.Equal(t, strconv.Itoa(len(orders)), statistic.Total.String(), kind)
	}
}

// mailbox is the mail server of a shop.
type mailbox struct {
	*mailtest.Server

	t       *testing.T
	reached map[string]bool
}

func openMailbox(t *testing.T, node *rig.Node, shop rig.Shop) *mailbox {
	t.Helper()
	m := &mailbox{Server: mailtest.Start(t), t: t, reached: map[string]bool{}}
	require.NoError(t, node.Client(shop.Token).REST(t.Context(), http.MethodPost, "/config", m.Settings(), nil))
	return m
}

// await returns once the customers of the orders with these numbers have their mail.
func (m *mailbox) await(numbers ...int) {
	m.t.Helper()
	eventually(m.t, func(t *assert.CollectT) {
		for _, mail := range m.Take() {
			m.reached[mail.To] = true
		}
		for _, n := range numbers {
			require.True(t, m.reached[rig.GuestEmail(n)], "no mail for order %d", n)
		}
	})
}
