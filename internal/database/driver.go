package database

import (
	"context"
	"database/sql"
	"errors"
	"strings"
	"sync/atomic"
	"time"

	"entgo.io/ent/dialect"
	entsql "entgo.io/ent/dialect/sql"
)

var errNoTransaction = errors.New("database: write outside of DB.Write")

// driver sends a statement to the context's transaction, or else to the readers.
type driver struct {
	dialect     string
	writer      *sql.DB
	readers     *sql.DB
	onStatement func(string)
	// turns lets transactions begin in the order they came. The pool would pick among them at random,
	// which makes a few wait many times as long as the rest.
	turns chan struct{}
	// turnWait is how many nanoseconds all of them have waited for that.
	turnWait atomic.Int64
	// foundFull is when a transaction last failed for lack of room.
	foundFull atomic.Pointer[time.Time]
}

func newDriver(dialect string, writer, readers *sql.DB) *driver {
	turns := make(chan struct{}, writer.Stats().MaxOpenConnections)
	return &driver{dialect: dialect, writer: writer, readers: readers, turns: turns}
}

func (d *driver) connection(ctx context.Context, query string) (entsql.ExecQuerier, error) {
	if d.onStatement != nil {
		d.onStatement(query)
	}
	if tx := transactionOf(ctx); tx != nil {
		return tx.sql, nil
	}
	if !strings.HasPrefix(query, "SELECT") {
		return nil, errNoTransaction
	}
	return d.readers, nil
}

func (d *driver) Exec(ctx context.Context, query string, args, result any) error {
	connection, err := d.connection(ctx, query)
	if err != nil {
		return err
	}
	return entsql.Conn{ExecQuerier: connection}.Exec(ctx, query, args, result)
}

func (d *driver) Query(ctx context.Context, query string, args, rows any) error {
	connection, err := d.connection(ctx, query)
	if err != nil {
		return err
	}
	return entsql.Conn{ExecQuerier: connection}.Query(ctx, query, args, rows)
}

// Tx serves the transactions that ent opens by itself, which are part of the context's.
func (d *driver) Tx(ctx context.Context) (dialect.Tx, error) {
	if transactionOf(ctx) == nil {
		return nil, errNoTransaction
	}
	return dialect.NopTx(d), nil
}

func (d *driver) Dialect() string { return d.dialect }

func (d *driver) Close() error { return errors.Join(d.readers.Close(), d.writer.Close()) }
