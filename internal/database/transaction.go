package database

import (
	"context"
	"database/sql"
	"fmt"
	"time"
)

type transaction struct {
	sql          *sql.Tx
	done         map[any]bool
	gathered     map[any]any
	beforeCommit []func(context.Context) error
	afterCommit  []func()
}

type transactionKey struct{}

func transactionOf(ctx context.Context) *transaction {
	tx, _ := ctx.Value(transactionKey{}).(*transaction)
	return tx
}

// Write runs work in one transaction, which commits unless work fails. A nested call joins the
// outer one. SQLite has a single writer, so work must not wait for the network or hash a password.
func (db *DB) Write(ctx context.Context, work func(context.Context) error) error {
	return db.driver.Write(ctx, work)
}

// Write implements input.Transactor.
func (d *driver) Write(ctx context.Context, work func(context.Context) error) error {
	if transactionOf(ctx) != nil {
		return work(ctx)
	}
	if err := ctx.Err(); err != nil {
		return err
	}

	// A caller who hangs up must not leave it open whether the commit happened.
	var tx transaction
	err := d.commit(context.WithoutCancel(ctx), &tx, work)
	d.noteWrite(err)
	if err != nil {
		return err
	}
	for _, notify := range tx.afterCommit {
		notify()
	}
	return nil
}

func (d *driver) commit(ctx context.Context, tx *transaction, work func(context.Context) error) (err error) {
	came := time.Now()
	d.turns <- struct{}{}
	defer func() { <-d.turns }()
	d.turnWait.Add(int64(time.Since(came)))

	if tx.sql, err = d.writer.BeginTx(ctx, nil); err != nil {
		return fmt.Errorf("beginning a transaction: %w", err)
	}
	defer func() { _ = tx.sql.Rollback() }()

	ctx = context.WithValue(ctx, transactionKey{}, tx)
	if err := work(ctx); err != nil {
		return err
	}
	for len(tx.beforeCommit) > 0 {
		flush := tx.beforeCommit[0]
		tx.beforeCommit = tx.beforeCommit[1:]
		if err := flush(ctx); err != nil {
			return err
		}
	}
	if err := tx.sql.Commit(); err != nil {
		return fmt.Errorf("committing: %w", err)
	}
	return nil
}

// WriterStats describes the pool for writing, with the time that transactions waited for their turn.
func (db *DB) WriterStats() sql.DBStats {
	stats := db.driver.writer.Stats()
	stats.WaitDuration += time.Duration(db.driver.turnWait.Load())
	return stats
}

// Tx is the transaction of a context inside DB.Write, for libraries that must write in it.
func Tx(ctx context.Context) *sql.Tx { return transactionOf(ctx).sql }

// AfterCommit runs notify once the context's transaction has committed, and never if it fails.
func AfterCommit(ctx context.Context, notify func()) {
	tx := transactionOf(ctx)
	tx.afterCommit = append(tx.afterCommit, notify)
}

// Once runs work unless the context's transaction has already run work under this key.
func Once(ctx context.Context, key any, work func() error) error {
	tx := transactionOf(ctx)
	if tx.done[key] {
		return nil
	}
	if tx.done == nil {
		tx.done = map[any]bool{}
	}
	tx.done[key] = true
	return work()
}

// Gather collects items under a key, and hands all of them to the first call's flush as the last
// step of the context's transaction.
func Gather[T any](ctx context.Context, key any, items []T, flush func(context.Context, []T) error) {
	tx := transactionOf(ctx)
	if tx.gathered == nil {
		tx.gathered = map[any]any{}
	}
	earlier, isKnown := tx.gathered[key].([]T)
	tx.gathered[key] = append(earlier, items...)
	if !isKnown {
		tx.beforeCommit = append(tx.beforeCommit, func(ctx context.Context) error {
			all := tx.gathered[key].([]T)
			delete(tx.gathered, key)
			return flush(ctx, all)
		})
	}
}

// Lock makes transactions that lock the same name run one after the other, for rules that count
// rows. SQLite's single writer already does.
func (db *DB) Lock(ctx context.Context, name string) error {
	if !db.IsPostgres() {
		return nil
	}
	_, err := Tx(ctx).ExecContext(ctx, "SELECT pg_advisory_xact_lock(hashtext($1))", name)
	return err
}
