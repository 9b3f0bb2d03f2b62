package jobs

import (
	"context"
	"errors"
	"io"
	"path/filepath"
	"time"

	"github.com/gofrs/flock"

	"theke/internal/database"
)

// A job on its last attempt is left to River, which gives it up.
const (
	handBack = `UPDATE river_job SET state = 'available' WHERE state = 'running' AND attempt < max_attempts`
	resign   = `DELETE FROM river_leader`

	connected = `(SELECT application_name FROM pg_stat_activity WHERE application_name IS NOT NULL)`
)

// adoptOrphans frees the jobs and the leadership that killed processes still hold. River would do so
// too, but only after a minute, for which no kitchen should wait. The caller keeps the result open
// for as long as it works jobs.
func (r *Runner) adoptOrphans(ctx context.Context) (io.Closer, error) {
	if r.db.IsPostgres() {
		return io.NopCloser(nil), r.execute(ctx,
			handBack+` AND attempted_by[cardinality(attempted_by)] NOT IN `+connected,
			resign+` WHERE leader_id NOT IN `+connected)
	}

	// All who work jobs share this lock, so whoever can have it alone knows that the others are gone.
	working := flock.New(filepath.Join(r.db.DataDir(), "workers.lock"))
	isAlone, err := working.TryLock()
	if isAlone {
		err = errors.Join(r.execute(ctx, handBack, resign), working.Unlock())
	}
	_, joining := working.TryRLockContext(ctx, 20*time.Millisecond)
	return working, errors.Join(err, joining)
}

func (r *Runner) execute(ctx context.Context, statements ...string) error {
	return r.db.Write(ctx, func(ctx context.Context) error {
		for _, statement := range statements {
			if _, err := database.Tx(ctx).ExecContext(ctx, statement); err != nil {
				return err
			}
		}
		return nil
	})
}
