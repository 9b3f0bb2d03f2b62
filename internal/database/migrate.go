package database

import (
	"context"
	"database/sql"
	"fmt"

	"github.com/pressly/goose/v3"

	"theke/ent/migrations"
)

// migrationsFor is replaced by the test that rebuilds a table.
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
		return false, fmt.Errorf("it was written by a newer Theke (format %d, this one reads up to %d)", stored, known)
	}
	return len(applied) > 0, nil
}
