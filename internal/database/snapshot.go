package database

import (
	"context"
	"database/sql"
	"fmt"
)

// Snapshot is the whole database at one moment. It holds up no writer, and no policy applies.
type Snapshot struct {
	// Migration is the number of the last migration that was applied.
	Migration int64
	Tables    []Table
	// Tx is for libraries that read their own tables.
	Tx *sql.Tx
}

// Snapshot hands read a view that stays the same until it returns.
func (db *DB) Snapshot(ctx context.Context, read func(*Snapshot) error) error {
	all, err := readMigrations(db.Dialect())
	if err != nil {
		return err
	}
	tx, err := db.driver.readers.BeginTx(ctx, &sql.TxOptions{Isolation: sql.LevelRepeatableRead, ReadOnly: true})
	if err != nil {
		return err
	}
	defer func() { _ = tx.Rollback() }()

	s := &Snapshot{Tx: tx}
	if err := tx.QueryRowContext(ctx, "SELECT max(version_id) FROM goose_db_version").Scan(&s.Migration); err != nil {
		return err
	}
	// Another node may have been upgraded since this one started, and have added tables.
	if known := all[len(all)-1].version; s.Migration > known {
		return NewerError{Stored: s.Migration, Known: known}
	}
	if s.Tables, err = tablesIn(ctx, tx, db.Dialect(), all); err != nil {
		return err
	}
	return read(s)
}

// Rows streams some columns of a table, sorted by the first. The values last until visit returns.
func (s *Snapshot) Rows(ctx context.Context, table string, columns []string, visit func(values []any) error) error {
	values, targets := make([]any, len(columns)), make([]any, len(columns))
	for i := range values {
		targets[i] = &values[i]
	}
	query := fmt.Sprintf("SELECT %s FROM %s ORDER BY 1", quoted(columns...), quoted(table))
	if err := eachRow(ctx, s.Tx, query, targets, func() error { return visit(values) }); err != nil {
		return fmt.Errorf("reading %s: %w", table, err)
	}
	return nil
}

// HasRows reports whether a table holds anything.
func (s *Snapshot) HasRows(ctx context.Context, table string) (hasRows bool, err error) {
	err = s.Tx.QueryRowContext(ctx, fmt.Sprintf("SELECT EXISTS (SELECT 1 FROM %s)", quoted(table))).Scan(&hasRows)
	return hasRows, err
}
