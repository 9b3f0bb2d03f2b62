// Package database opens SQLite or PostgreSQL, migrates it, and runs transactions.
//
// A transaction travels in the context. There is therefore one ent client, which is right both
// inside and outside of DB.Write, and a write outside of it is refused.
package database

import (
	"context"
	"crypto/rand"
	"database/sql"
	"errors"
	"fmt"
	"os"
	"path/filepath"

	"entgo.io/ent/dialect"

	"theke/ent"
	_ "theke/ent/runtime" // installs the schemas' defaults, validators and policies
)

// Options says where the data is.
type Options struct {
	DataDir string
	// URL names a PostgreSQL database. Without it, SQLite keeps a file in DataDir.
	URL string
	// OnStatement, if set, sees every SQL statement.
	OnStatement func(query string)
}

// Exists is false if opening would make a new SQLite file.
func (o Options) Exists() bool {
	_, err := os.Stat(filepath.Join(o.DataDir, "theke.db"))
	return o.URL != "" || !errors.Is(err, os.ErrNotExist)
}

// DB is the ent client together with its transactions.
type DB struct {
	*ent.Client

	driver  *driver
	url     string
	dataDir string
	process string
}

// Open connects and applies any pending migrations.
func Open(ctx context.Context, options Options) (*DB, error) {
	if err := os.MkdirAll(options.DataDir, 0o750); err != nil {
		return nil, fmt.Errorf("creating the data folder: %w", err)
	}
	process := "theke-" + rand.Text()
	d, err := open(ctx, options, process)
	if newer, isNewer := errors.AsType[NewerError](err); isNewer {
		return nil, newer
	}
	if err != nil {
		return nil, fmt.Errorf("opening the database: %w", err)
	}
	d.onStatement = options.OnStatement
	return &DB{
		Client: ent.NewClient(ent.Driver(d)), driver: d, url: options.URL, dataDir: options.DataDir, process: process,
	}, nil
}

func open(ctx context.Context, options Options, process string) (*driver, error) {
	if options.URL == "" {
		return openSQLite(ctx, options)
	}
	return openPostgres(ctx, options, process)
}

// Dialect is ent's name for the database system.
func (db *DB) Dialect() string { return db.driver.dialect }

// IsPostgres reports whether other nodes may share the database.
func (db *DB) IsPostgres() bool { return db.driver.dialect == dialect.Postgres }

// PostgresURL is the address for connections outside the pool, such as a listener's.
func (db *DB) PostgresURL() string { return db.url }

// Writer is the pool that transactions come from, for libraries that need one.
func (db *DB) Writer() *sql.DB { return db.driver.writer }

// Readers is the pool for queries outside of transactions, for SQL that ent cannot express.
func (db *DB) Readers() *sql.DB { return db.driver.readers }

// Process is a random name for this opening of the database. PostgreSQL shows it as the
// application_name of the connections, which tells the nodes who is still there.
func (db *DB) Process() string { return db.process }

// DataDir is the data folder.
func (db *DB) DataDir() string { return db.dataDir }

// Ping reports whether the database answers.
func (db *DB) Ping(ctx context.Context) error {
	var one int
	return db.Scalar(ctx, &one, "SELECT 1")
}

// Scalar runs SQL that ent cannot express and scans its one value. Both systems take $1, $2, ….
// No policy applies.
func (db *DB) Scalar(ctx context.Context, target any, query string, args ...any) error {
	connection, err := db.driver.connection(ctx, query)
	if err != nil {
		return err
	}
	rows, err := connection.QueryContext(ctx, query, args...)
	if err != nil {
		return err
	}
	defer rows.Close()
	if !rows.Next() {
		return errors.Join(rows.Err(), sql.ErrNoRows)
	}
	return errors.Join(rows.Scan(target), rows.Close())
}
