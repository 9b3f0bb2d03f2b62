package database

import (
	"context"
	"database/sql"
	"fmt"
	"io/fs"

	"github.com/pressly/goose/v3"

	"theke/ent/migrations"
)

// migrationsFor is replaced by the tests that need a later release's migration.
var migrationsFor = migrations.For

// migrate applies the pending migrations, and reports whether there were any.
func migrate(ctx context.Context, dialectName string, db *sql.DB, options ...goose.ProviderOption) (bool, error) {
	files, err := migrationsFor(dialectName)
	if err != nil {
		return false, err
	}
	// goose and ent call both systems by the same names.
	provider, err := goose.NewProvider(goose.Dialect(dialectName), db, files, options...)
	if err != nil {
		return false, err
	}
	applied, err := provider.Up(ctx)
	if err != nil {
		return false, fmt.Errorf("migrating: %w", err)
	}

	stored, known, err := provider.GetVersions(ctx)
	if err != nil {
		return false, err
	}
	if stored > known {
		return false, NewerError{Stored: stored, Known: known}
	}
	return len(applied) > 0, nil
}

// NewerError refuses a database with a migration that this release does not know.
type NewerError struct{ Stored, Known int64 }

func (e NewerError) Error() string {
	return fmt.Sprintf("Die Datenbank stammt von einer neueren Theke (Format %d, diese liest bis %d). "+
		"Bitte zuerst Theke aktualisieren.", e.Stored, e.Known)
}

// migration is one file of ent/migrations.
type migration struct {
	version int64
	sql     string
}

// readMigrations lists a dialect's migrations, oldest first.
func readMigrations(dialectName string) ([]migration, error) {
	files, err := migrationsFor(dialectName)
	if err != nil {
		return nil, err
	}
	names, err := fs.Glob(files, "*.sql")
	if err != nil {
		return nil, err
	}
	all := make([]migration, len(names))
	for i, name := range names {
		version, err := goose.NumericComponent(name)
		if err != nil {
			return nil, err
		}
		script, err := fs.ReadFile(files, name)
		if err != nil {
			return nil, err
		}
		all[i] = migration{version: version, sql: string(script)}
	}
	return all, nil
}

// LatestMigration is the number of this release's last migration, which is the same on both systems.
func LatestMigration() (int64, error) {
	all, err := readMigrations(string(goose.DialectSQLite3))
	if err != nil {
		return 0, err
	}
	return all[len(all)-1].version, nil
}
