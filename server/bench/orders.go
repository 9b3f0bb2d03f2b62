package main

import (
	"context"
	"database/sql"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"theke/server/rig"
)

func (b *bench) orders(ctx context.Context) error {
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	s, err := b.openShop(ctx)
	if err != nil {
		return err
	}
	defer s.close()
	db, err := s.connect("synchronous(FULL)")
	if err != nil {
		return err
	}
	defer db.Close()

	placing, err := s.placing(ctx)
	if err != nil {
		return err
	}
	inserting, err := bareInserts(ctx, db)
	if err != nil {
		return err
	}
	results, err := compare(ctx, b.Round, placing, inserting, placing[:1])
	if err != nil {
		return err
	}
	report("orderPlace", "%v, %.0f %% of bare", results[0], 100*results[0].perSecond()/results[1].perSecond())
	report("  bare three-insert transactions", "%v", results[1])
	report("  orderPlace on one connection", "%v", results[2])

	var whole int64
	err = db.QueryRowContext(ctx, `SELECT count(*) FROM orders o
		WHERE (SELECT count(*) FROM order_items WHERE order_id = o.id) = $1`, rig.OrderLines).Scan(&whole)
	if err == nil && whole != s.placed.Load() {
		err = fmt.Errorf("%d orders were acknowledged, but %d are stored whole", s.placed.Load(), whole)
	}
	return err
}

func (s *shop) placing(ctx context.Context) (workload, error) {
	return over(ctx, s.Address, func(c *connection) error {
		n := s.nextOrder()
		answer, err := c.post("", encode(s.OrderRequest(n)))
		if err == nil {
			_, err = s.ReadOrder(n, answer)
		}
		return err
	})
}

// connect opens the shop's database directly. SQLite is fastest with a single connection.
func (s *shop) connect(sqlitePragmas ...string) (*sql.DB, error) {
	driver, address, size := "pgx", s.DatabaseURL, connections
	if address == "" {
		pragmas := strings.Join(append([]string{"busy_timeout(10000)"}, sqlitePragmas...), "&_pragma=")
		driver, address, size = "sqlite", filepath.Join(s.Data, "theke.db")+"?_txlock=immediate&_pragma="+pragmas, 1
	}
	db, err := sql.Open(driver, address)
	if err != nil {
		return nil, err
	}
	db.SetMaxOpenConns(size)
	db.SetMaxIdleConns(size)
	return db, nil
}

// bareInserts commits three prepared inserts at a time into a table without any index.
func bareInserts(ctx context.Context, db *sql.DB) (workload, error) {
	if _, err := db.ExecContext(ctx, "CREATE TABLE bare (line integer, payload text)"); err != nil {
		return nil, err
	}
	insert, err := db.PrepareContext(ctx, "INSERT INTO bare VALUES ($1, $2)")
	if err != nil {
		return nil, err
	}
	// A context that can end would cost a goroutine for each statement.
	ctx, payload := context.WithoutCancel(ctx), strings.Repeat("x", 100)
	return slices.Repeat(workload{func() error {
		tx, err := db.BeginTx(ctx, nil)
		if err != nil {
			return err
		}
		defer func() { _ = tx.Rollback() }()
		for line := range rig.OrderLines {
			//nolint:sqlclosecheck // closed with the transaction
			if _, err := tx.StmtContext(ctx, insert).ExecContext(ctx, line, payload); err != nil {
				return err
			}
		}
		return tx.Commit()
	}}, connections), nil
}
