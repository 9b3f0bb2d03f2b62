package main

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"theke/internal/history"
	"theke/server/rig"
)

const (
	ordersPerDay = 1000
	// numberedUID changes an order's number among its words as the copy changes it in the order.
	numberedUID = "word || CASE WHEN word = (SELECT lower(uid) FROM orders WHERE id = order_id) THEN '%03d' ELSE '' END"
)

// Twenty first names and fifty last names make a thousand regulars, who each order once a day.
var (
	firstNames = strings.Fields(`Anna Bernd Clara David Elena Felix Greta Hannes Ida Jakob
		Katrin Lukas Maria Niklas Olga Paul Rosa Simon Tanja Valentin`)
	nameStems   = strings.Fields("Muster Beispiel Probe Test Demo Modell Vorlage Fiktiv Exempel Platzhalter")
	nameEndings = strings.Fields("mann bauer huber meier berger")
)

// tradeOneDay places and completes a day's orders through the API.
func (s *shop) tradeOneDay(ctx context.Context) error {
	err := inParallel(ordersPerDay, func(i int) error {
		n := s.nextOrder()
		request := s.OrderRequest(n)
		input := request["variables"].(rig.Object)["input"].(rig.Object)
		input["firstName"], input["lastName"] = firstNames[i%20], nameStems[i/20%10]+nameEndings[i/200]
		input["phone"] = fmt.Sprintf("+4366400%05d", i)
		answer, err := s.Client("").Send(ctx, "POST", "/graphql", request)
		if err == nil {
			_, err = s.ReadOrder(n, answer)
		}
		return err
	})
	if err != nil {
		return err
	}
	stored, err := s.storedOrders(ctx)
	if err != nil {
		return err
	}
	return inParallel(len(stored), func(i int) error {
		if err := s.act(ctx, "orderConfirm", stored[i].ID); err != nil {
			return err
		}
		return s.act(ctx, "orderComplete", stored[i].ID)
	})
}

// repeatDay copies that day's rows into the days before it with plain SQL, since placing a million
// orders would take too long. The server must not be running.
func (s *shop) repeatDay(ctx context.Context, days int) error {
	db, err := s.connect("synchronous(OFF)", "cache_size(-500000)", "wal_autocheckpoint(100000)")
	if err != nil {
		return err
	}
	defer db.Close()
	c := copier{db: db, isPostgres: s.DatabaseURL != ""}
	err = db.QueryRowContext(ctx, "SELECT fulfilment_day, created_at FROM orders WHERE id = 1").Scan(&c.original, &c.placed)
	if err != nil {
		return err
	}
	for copies := range slices.Chunk(numbers(1, days), 50) {
		if err := c.copyDays(ctx, copies, days); err != nil {
			return err
		}
	}

	finish := []string{fmt.Sprintf("UPDATE tallies SET count = count * %d WHERE measure = 'stored'", days)}
	if c.isPostgres {
		// The last is what autovacuum would have done over the years.
		finish = append(finish, "SELECT setval(pg_get_serial_sequence('orders', 'id'), max(id)) FROM orders",
			"VACUUM ANALYZE", "CHECKPOINT")
	}
	for _, statement := range finish {
		if _, err := db.ExecContext(ctx, statement); err != nil {
			return err
		}
	}
	return nil
}

func numbers(from, below int) (all []int) {
	for n := from; n < below; n++ {
		all = append(all, n)
	}
	return all
}

type copier struct {
	db         *sql.DB
	isPostgres bool
	// original is the day that was really traded.
	original string
	placed   time.Time
}

// copyDays gives later copies later days and higher ids.
func (c copier) copyDays(ctx context.Context, copies []int, days int) error {
	original, err := time.Parse(time.DateOnly, c.original)
	if err != nil {
		return err
	}
	tx, err := c.db.BeginTx(ctx, nil)
	if err != nil {
		return err
	}
	defer func() { _ = tx.Rollback() }()

	for _, n := range copies {
		ago := days - n
		day, shifted := "'"+original.AddDate(0, 0, -ago).Format(time.DateOnly)+"'", "+"+strconv.Itoa(n*ordersPerDay)
		changed := map[string]string{
			"order_id": "order_id" + shifted, "fulfilment_day": day, "day": day,
			"uid": fmt.Sprintf("uid || '%03d'", n), "word": fmt.Sprintf(numberedUID, n), "idempotency_key": fmt.Sprintf("idempotency_key || '%d'", n),
			"block": strconv.Itoa(history.BlockOf(c.placed.AddDate(0, 0, -ago))),
		}
		for column := range strings.FieldsSeq("created_at updated_at due_at paid_at confirmed_at closed_at") {
			changed[column] = c.earlier(column, ago)
		}
		ofFirstDay := fmt.Sprintf("order_id <= %d", ordersPerDay)
		for _, rows := range []struct{ table, where, id string }{
			{"orders", fmt.Sprintf("id <= %d", ordersPerDay), "id" + shifted},
			{"order_items", ofFirstDay, ""},
			{"order_events", ofFirstDay, ""},
			{"order_words", fmt.Sprintf("block = %d AND %s", history.BlockOf(c.placed), ofFirstDay), ""},
			{"tallies", "day = '" + c.original + "'", ""},
		} {
			changed["id"] = rows.id
			if err := copyRows(ctx, tx, rows.table, rows.where, changed); err != nil {
				return fmt.Errorf("copying %s: %w", rows.table, err)
			}
		}
	}
	return tx.Commit()
}

func (c copier) earlier(column string, days int) string {
	if c.isPostgres {
		return fmt.Sprintf("%s - interval '%d days'", column, days)
	}
	return fmt.Sprintf("date(%[1]s, '-%[2]d days') || substr(%[1]s, 11)", column, days)
}

// copyRows keeps each column unless changed has an expression for it. An empty one leaves it out.
func copyRows(ctx context.Context, tx *sql.Tx, table, where string, changed map[string]string) error {
	all, err := columnsOf(ctx, tx, table)
	if err != nil {
		return err
	}
	var columns, values []string
	for _, column := range all {
		value, isChanged := changed[column]
		if !isChanged {
			value = `"` + column + `"`
		}
		if value != "" {
			columns, values = append(columns, `"`+column+`"`), append(values, value)
		}
	}
	_, err = tx.ExecContext(ctx, fmt.Sprintf("INSERT INTO %[1]s (%[2]s) SELECT %[3]s FROM %[1]s WHERE %[4]s",
		table, strings.Join(columns, ", "), strings.Join(values, ", "), where))
	return err
}

func columnsOf(ctx context.Context, tx *sql.Tx, table string) ([]string, error) {
	rows, err := tx.QueryContext(ctx, "SELECT * FROM "+table+" LIMIT 0")
	if err != nil {
		return nil, err
	}
	defer rows.Close()
	columns, err := rows.Columns()
	return columns, errors.Join(err, rows.Err())
}
