package database

import (
	"context"
	"database/sql"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"entgo.io/ent/dialect"
)

// derivedPrefix begins the name of a table that triggers fill from the others, such as a search
// index. Like a virtual table or a generated column, it holds no data of its own.
const derivedPrefix = "derived_"

// Table is a table with data of the shop.
type Table struct {
	Name    string
	Columns []Column
	// LastID is the highest id that was ever handed out, or 0.
	LastID int64
}

// Column is a column that rows are written to.
type Column struct {
	Name string
	Type ColumnType
}

// ColumnType is how a column's values are passed to the database.
type ColumnType int

// The column types. Decimals and days are Text.
const (
	Text ColumnType = iota
	Integer
	Float
	Boolean
	Instant
	JSON
	Bytes
)

var columnTypes = map[string]ColumnType{
	"integer": Integer, "bigint": Integer, "smallint": Integer,
	"real": Float, "double precision": Float,
	"bool": Boolean, "boolean": Boolean,
	"datetime": Instant, "timestamp with time zone": Instant,
	"json": JSON, "jsonb": JSON,
	"blob": Bytes, "bytea": Bytes,
}

// ColumnNames lists the columns in their order.
func (t Table) ColumnNames() []string {
	names := make([]string, len(t.Columns))
	for i, column := range t.Columns {
		names[i] = column.Name
	}
	return names
}

// Column finds a column by its name.
func (t Table) Column(name string) (Column, bool) {
	i := slices.IndexFunc(t.Columns, func(column Column) bool { return column.Name == name })
	if i < 0 {
		return Column{}, false
	}
	return t.Columns[i], true
}

func quoted(names ...string) string {
	identifiers := make([]string, len(names))
	for i, name := range names {
		identifiers[i] = `"` + strings.ReplaceAll(name, `"`, `""`) + `"`
	}
	return strings.Join(identifiers, ", ")
}

// schemaObject is a table, view or function that a migration makes.
type schemaObject struct {
	kind, name string
	hasData    bool
}

// objectsOf is what tells Theke's tables from a library's or an operator's in the same database.
func objectsOf(all []migration) []schemaObject {
	creation := regexp.MustCompile(`(?i)(?:CREATE\s+(?:OR\s+REPLACE\s+|UNLOGGED\s+)?(VIRTUAL\s+)?(TABLE|VIEW|FUNCTION)|` +
		`ALTER\s+TABLE\s+\S+\s+RENAME\s+TO)\s+(?:IF\s+NOT\s+EXISTS\s+)?["\x60]?(\w+)`)
	var objects []schemaObject
	for _, migration := range all {
		for _, match := range creation.FindAllStringSubmatch(migration.sql, -1) {
			isVirtual, kind, name := match[1] != "", strings.ToUpper(match[2]), match[3]
			if kind == "" {
				kind = "TABLE"
			}
			hasData := kind == "TABLE" && !isVirtual && !strings.HasPrefix(name, derivedPrefix)
			objects = append(objects, schemaObject{kind: kind, name: name, hasData: hasData})
		}
	}
	return objects
}

// inspection asks a system for its tables' columns, and for the last id of each table that counts ids.
var inspection = map[string]struct{ columns, lastIDs string }{
	dialect.SQLite: {
		columns: `SELECT t.name, c.name, lower(c.type) FROM sqlite_schema t, pragma_table_info(t.name) c
			WHERE t.type = 'table' ORDER BY t.name, c.cid`,
		lastIDs: `SELECT name, seq FROM sqlite_sequence`,
	},
	dialect.Postgres: {
		columns: `SELECT table_name, column_name, data_type FROM information_schema.columns
			WHERE table_schema = current_schema() AND is_generated = 'NEVER' ORDER BY table_name, ordinal_position`,
		lastIDs: `SELECT c.table_name, coalesce(s.last_value, 0) FROM information_schema.columns c JOIN pg_sequences s
			ON format('%I.%I', s.schemaname, s.sequencename) =
				pg_get_serial_sequence(format('%I.%I', c.table_schema, c.table_name), c.column_name)
			WHERE c.table_schema = current_schema() AND c.is_identity = 'YES'`,
	},
}

// tablesIn describes the tables with data that exist in a transaction and stem from these migrations.
func tablesIn(ctx context.Context, tx *sql.Tx, dialectName string, applied []migration) ([]Table, error) {
	hasData := map[string]bool{}
	for _, object := range objectsOf(applied) {
		hasData[object.name] = object.hasData
	}

	var name, column, columnType string
	var lastID int64
	lastIDs := map[string]int64{}
	err := eachRow(ctx, tx, inspection[dialectName].lastIDs, []any{&name, &lastID}, func() error {
		lastIDs[name] = lastID
		return nil
	})
	if err != nil {
		return nil, fmt.Errorf("reading the last ids: %w", err)
	}

	var tables []Table
	err = eachRow(ctx, tx, inspection[dialectName].columns, []any{&name, &column, &columnType}, func() error {
		if !hasData[name] {
			return nil
		}
		if len(tables) == 0 || tables[len(tables)-1].Name != name {
			tables = append(tables, Table{Name: name, LastID: lastIDs[name]})
		}
		table := &tables[len(tables)-1]
		table.Columns = append(table.Columns, Column{Name: column, Type: columnTypes[columnType]})
		return nil
	})
	if err != nil {
		return nil, fmt.Errorf("listing the tables: %w", err)
	}
	return tables, nil
}

// eachRow scans one row after the other into the same targets.
func eachRow(ctx context.Context, tx *sql.Tx, query string, targets []any, visit func() error) error {
	rows, err := tx.QueryContext(ctx, query)
	if err != nil {
		return err
	}
	defer rows.Close()
	for rows.Next() {
		if err := rows.Scan(targets...); err != nil {
			return err
		}
		if err := visit(); err != nil {
			return err
		}
	}
	return rows.Err()
}
