package database

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"io/fs"
	"net/url"
	"os"
	"path/filepath"
	"runtime"
	"time"

	"entgo.io/ent/dialect"
	"github.com/gofrs/flock"
	"modernc.org/sqlite"
)

// Without the last two options, times would compare wrongly across zones.
const sqliteOptions = "_pragma=busy_timeout(10000)&_pragma=journal_mode(WAL)&_pragma=synchronous(FULL)" +
	"&_txlock=immediate&_time_format=sqlite&_timezone=UTC"

func openSQLite(ctx context.Context, options Options) (*driver, error) {
	path, err := filepath.Abs(filepath.Join(options.DataDir, "theke.db"))
	if err != nil {
		return nil, err
	}
	if err := migrateSQLite(ctx, path); err != nil {
		return nil, err
	}

	// Zeroing what a write frees is cheap, and Purge cannot make up for it later.
	writer, err := sqlitePool(path, "foreign_keys(1)&_pragma=secure_delete(1)", 1)
	if err != nil {
		return nil, err
	}
	readers, err := sqlitePool(path, "query_only(1)", max(4, runtime.GOMAXPROCS(0)))
	if err != nil {
		return nil, errors.Join(err, writer.Close())
	}
	return newDriver(dialect.SQLite, writer, readers), nil
}

func sqlitePool(path, pragma string, size int) (*sql.DB, error) {
	address := url.URL{Scheme: "file", Path: filepath.ToSlash(path), RawQuery: sqliteOptions + "&_pragma=" + pragma}
	connector, err := sqlite.NewConnector(address.String())
	if err != nil {
		return nil, err
	}
	pool := sql.OpenDB(preparingConnector{connector})
	pool.SetMaxOpenConns(size)
	pool.SetMaxIdleConns(size)
	return pool, nil
}

// migrateSQLite uses a connection with foreign keys off. With them on, a migration that rebuilds a
// table would delete the rows that cascade from it, and its own PRAGMA does nothing in a transaction.
func migrateSQLite(ctx context.Context, path string) error {
	lock := flock.New(path + ".lock")
	if _, err := lock.TryLockContext(ctx, 20*time.Millisecond); err != nil {
		return fmt.Errorf("waiting for another process to migrate: %w", err)
	}
	defer lock.Close()
	if err := createPrivately(path); err != nil {
		return err
	}

	db, err := sqlitePool(path, "foreign_keys(0)&_pragma=secure_delete(1)", 1)
	if err != nil {
		return err
	}
	defer db.Close()

	applied, err := migrate(ctx, dialect.SQLite, db)
	if err != nil || !applied {
		return err
	}
	var table string
	err = db.QueryRowContext(ctx, `SELECT "table" FROM pragma_foreign_key_check`).Scan(&table)
	if errors.Is(err, sql.ErrNoRows) {
		return nil
	}
	return errors.Join(err, fmt.Errorf("a migration left broken references in %q", table))
}

// createPrivately forestalls SQLite, which would let every user of the machine read the file and its
// journal. It must not open a file that exists: closing that would drop this process's locks on it.
func createPrivately(path string) error {
	file, err := os.OpenFile(path, os.O_CREATE|os.O_EXCL|os.O_WRONLY, 0o600)
	switch {
	case errors.Is(err, fs.ErrExist):
		return nil
	case err != nil:
		return err
	}
	return file.Close()
}
