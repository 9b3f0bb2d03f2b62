package database

import (
	"context"
	"fmt"
	"path/filepath"
	"time"

	"github.com/gofrs/flock"
)

// Exclusively runs work in one process at a time. Unlike Lock it spans transactions, as a library
// that migrates its own tables needs.
func (db *DB) Exclusively(ctx context.Context, name string, work func() error) error {
	if !db.IsPostgres() {
		lock := flock.New(filepath.Join(db.dataDir, name+".lock"))
		if _, err := lock.TryLockContext(ctx, 20*time.Millisecond); err != nil {
			return fmt.Errorf("waiting for another process: %w", err)
		}
		defer lock.Close()
		return work()
	}

	holder, err := db.driver.readers.BeginTx(ctx, nil)
	if err != nil {
		return err
	}
	defer func() { _ = holder.Rollback() }()
	if _, err := holder.ExecContext(ctx, "SELECT pg_advisory_xact_lock(hashtext($1))", name); err != nil {
		return fmt.Errorf("waiting for another process: %w", err)
	}
	return work()
}
