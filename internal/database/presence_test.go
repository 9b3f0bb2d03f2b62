package database_test

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"theke/internal/database"
)

func TestServersAndARestoreKeepEachOtherOut(t *testing.T) {
	t.Parallel()
	onBoth(t, func(t *testing.T, options database.Options) {
		t.Parallel()
		enter := func(presence database.Presence) (leave func()) {
			leave, err := database.Enter(t.Context(), options, presence)
			require.NoError(t, err)
			return leave
		}

		leave := enter(database.Restoring)
		_, err := database.Enter(t.Context(), options, database.Serving)
		assert.ErrorContains(t, err, "wiederhergestellt")
		leave()

		defer enter(database.Serving)()
		enter(database.Serving)()
		if options.URL != "" {
			cutOffAndAwaitLock(t, open(t, options))
		}
		_, err = database.Enter(t.Context(), options, database.Restoring)
		assert.ErrorContains(t, err, "läuft ein Server")
	})
}

func cutOffAndAwaitLock(t *testing.T, db *database.DB) {
	const holders = `FROM pg_locks l JOIN pg_database d ON d.oid = l.database
		WHERE l.locktype = 'advisory' AND d.datname = current_database()`
	var count int
	require.NoError(t, db.Scalar(t.Context(), &count, "SELECT count(pg_terminate_backend(pid, 60000)) "+holders))
	require.Positive(t, count)
	require.Eventually(t, func() bool {
		return db.Scalar(t.Context(), &count, "SELECT count(*) "+holders) == nil && count == 1
	}, time.Minute, 20*time.Millisecond)
}
