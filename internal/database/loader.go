package database

import (
	"context"
	"database/sql"
	"fmt"
	"iter"
	"strconv"
	"strings"
)

// valuesPerInsert saves round trips, yet stays small: SQLite's driver searches all values for each one.
const valuesPerInsert = 600

// SQLite stores the character NUL, and PostgreSQL refuses it.
var (
	textWithoutNUL = strings.NewReplacer("\x00", "\uFFFD")
	jsonWithoutNUL = strings.NewReplacer(`\\`, `\\`, `\u0000`, `\ufffd`)
)

// Loader fills the tables during Rebuild.
type Loader struct {
	// Tables are empty, and as they were at the migration that Rebuild was given.
	Tables []Table
	// Tx is for libraries that write their own tables.
	Tx *sql.Tx

	db      *DB
	lastIDs map[string]int64
}

// Fill stores rows with a value for each of the table's columns, JSON as a string. New ids then go on
// from the table's LastID.
func (l *Loader) Fill(ctx context.Context, table Table, rows iter.Seq2[[]any, error]) error {
	var batch []any
	flush := func() error {
		if len(batch) == 0 {
			return nil
		}
		_, err := l.Tx.ExecContext(ctx, l.insert(table, len(batch)), batch...)
		batch = batch[:0]
		return err
	}
	for values, err := range rows {
		if err != nil {
			return err
		}
		for i, column := range table.Columns {
			batch = append(batch, l.argument(column, values[i]))
		}
		if len(batch) >= valuesPerInsert {
			if err := flush(); err != nil {
				return err
			}
		}
	}
	if err := flush(); err != nil {
		return err
	}
	if id, hasID := table.Column("id"); !hasID || id.Type != Integer {
		return nil
	}
	return l.continueIDs(ctx, table.Name, max(table.LastID, l.lastIDs[table.Name]))
}

func (l *Loader) insert(table Table, valueCount int) string {
	var statement strings.Builder
	fmt.Fprintf(&statement, "INSERT INTO %s (%s) VALUES (", quoted(table.Name), quoted(table.ColumnNames()...))
	for i := range valueCount {
		if i%len(table.Columns) > 0 {
			statement.WriteString(", ")
		} else if i > 0 {
			statement.WriteString("), (")
		}
		if l.db.IsPostgres() {
			statement.WriteString("$" + strconv.Itoa(i+1))
		} else {
			statement.WriteString("?")
		}
	}
	return statement.String() + ")"
}

func (l *Loader) argument(column Column, value any) any {
	text, isText := value.(string)
	switch {
	case !isText:
		return value
	case l.db.IsPostgres() && column.Type == JSON:
		return jsonWithoutNUL.Replace(text)
	case l.db.IsPostgres():
		return textWithoutNUL.Replace(text)
	case column.Type == JSON:
		return []byte(text) // as ent stores it
	}
	return text
}

func (l *Loader) continueIDs(ctx context.Context, table string, lastID int64) error {
	// Rows that were inserted with their own ids may be ahead of the counter.
	var highest sql.NullInt64
	if err := l.Tx.QueryRowContext(ctx, "SELECT max(id) FROM "+quoted(table)).Scan(&highest); err != nil {
		return err
	}
	if lastID = max(lastID, highest.Int64); lastID == 0 {
		return nil
	}
	if l.db.IsPostgres() {
		_, err := l.Tx.ExecContext(ctx, "SELECT setval(pg_get_serial_sequence($1, 'id'), $2)", quoted(table), lastID)
		return err
	}
	if _, err := l.Tx.ExecContext(ctx, "DELETE FROM sqlite_sequence WHERE name = $1", table); err != nil {
		return err
	}
	_, err := l.Tx.ExecContext(ctx, "INSERT INTO sqlite_sequence (name, seq) VALUES ($1, $2)", table, lastID)
	return err
}
