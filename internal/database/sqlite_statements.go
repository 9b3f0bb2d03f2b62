package database

import (
	"context"
	sqldriver "database/sql/driver"
)

// keptText bounds a connection's prepared statements by their text. Compiled, they take some thirty
// times as much.
const keptText = 128 << 10

// preparingConnector makes SQLite connections that keep their statements prepared, as pgx does for
// PostgreSQL. Compiling a statement takes longer than running most of them.
type preparingConnector struct{ sqldriver.Connector }

type sqliteConnection interface {
	sqldriver.Conn
	sqldriver.ConnBeginTx
	sqldriver.ConnPrepareContext
	sqldriver.Pinger
	sqldriver.SessionResetter
	sqldriver.Validator
}

type sqliteStatement interface {
	sqldriver.Stmt
	sqldriver.StmtExecContext
	sqldriver.StmtQueryContext
}

type sqliteRows interface {
	sqldriver.RowsColumnTypeDatabaseTypeName
	sqldriver.RowsColumnTypeScanType
}

func (c preparingConnector) Connect(ctx context.Context) (sqldriver.Conn, error) {
	connection, err := c.Connector.Connect(ctx)
	if err != nil {
		return nil, err
	}
	return &preparingConnection{sqliteConnection: connection.(sqliteConnection), idle: map[string]sqliteStatement{}}, nil
}

// preparingConnection is used by one goroutine at a time, which database/sql sees to.
type preparingConnection struct {
	sqliteConnection

	idle     map[string]sqliteStatement
	idleText int
}

func (c *preparingConnection) ExecContext(
	ctx context.Context, query string, args []sqldriver.NamedValue,
) (sqldriver.Result, error) {
	statement, err := c.take(ctx, query)
	if err != nil {
		return nil, err
	}
	result, err := statement.ExecContext(ctx, args)
	c.putBack(query, statement, err)
	return result, err
}

func (c *preparingConnection) QueryContext(
	ctx context.Context, query string, args []sqldriver.NamedValue,
) (sqldriver.Rows, error) {
	statement, err := c.take(ctx, query)
	if err != nil {
		return nil, err
	}
	rows, err := statement.QueryContext(ctx, args)
	if err != nil {
		c.putBack(query, statement, err)
		return nil, err
	}
	return &preparedRows{sqliteRows: rows.(sqliteRows), connection: c, query: query, statement: statement}, nil
}

// take removes the statement from the idle ones, since the same query may run again while its rows
// are still being read.
func (c *preparingConnection) take(ctx context.Context, query string) (sqliteStatement, error) {
	if statement, isIdle := c.idle[query]; isIdle {
		delete(c.idle, query)
		c.idleText -= len(query)
		return statement, nil
	}
	statement, err := c.PrepareContext(ctx, query)
	if err != nil {
		return nil, err
	}
	return statement.(sqliteStatement), nil
}

func (c *preparingConnection) putBack(query string, statement sqliteStatement, failure error) {
	if _, hasTwin := c.idle[query]; hasTwin || failure != nil || len(query) > keptText/16 {
		_ = statement.Close()
		return
	}
	c.shrinkTo(keptText - len(query))
	c.idle[query] = statement
	c.idleText += len(query)
}

// shrinkTo drops statements at random. The frequent ones are soon back.
func (c *preparingConnection) shrinkTo(text int) {
	for query, statement := range c.idle {
		if c.idleText <= text {
			return
		}
		_ = statement.Close()
		delete(c.idle, query)
		c.idleText -= len(query)
	}
}

func (c *preparingConnection) Close() error {
	c.shrinkTo(-1)
	return c.sqliteConnection.Close()
}

type preparedRows struct {
	sqliteRows

	connection *preparingConnection
	query      string
	statement  sqliteStatement
}

func (r *preparedRows) Close() error {
	err := r.sqliteRows.Close()
	r.connection.putBack(r.query, r.statement, err)
	return err
}
