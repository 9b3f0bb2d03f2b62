package database_test

import (
	"context"
	"errors"
	"slices"
	"sync"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"theke/internal/database"
	"theke/internal/database/scratch"
)

func TestOneBadItemDoesNotFailItsBatch(t *testing.T) {
	options, discard, err := scratch.New(t.Context(), scratch.SQLite)
	require.NoError(t, err)
	defer discard()
	db, err := database.Open(t.Context(), options)
	require.NoError(t, err)
	defer db.Close()
	_, err = db.Writer().ExecContext(t.Context(), "CREATE TABLE numbers (n integer)")
	require.NoError(t, err)

	const refused, panicking, count = 3, 5, 8
	errRefused, largest := errors.New("refused"), 0
	var batch *database.Batch[int]
	batch = database.NewBatch(db, count, func(ctx context.Context, numbers []int) error {
		if largest == 0 {
			batch.AwaitItems(count - len(numbers))
		}
		largest = max(largest, len(numbers))
		for _, n := range numbers {
			if _, err := database.Tx(ctx).ExecContext(ctx, "INSERT INTO numbers VALUES ($1)", n); err != nil {
				return err
			}
		}
		if slices.Contains(numbers, panicking) {
			panic("broken")
		}
		if slices.Contains(numbers, refused) {
			return errRefused
		}
		return nil
	})

	var writing sync.WaitGroup
	errs := make([]error, count)
	for n := range count {
		writing.Go(func() { errs[n] = batch.Write(t.Context(), n) })
	}
	writing.Wait()

	assert.Greater(t, largest, 1)
	assert.ErrorIs(t, errs[refused], errRefused)
	assert.ErrorContains(t, errs[panicking], "broken")
	var stored string
	require.NoError(t, db.Scalar(t.Context(), &stored, "SELECT group_concat(n, '' ORDER BY n) FROM numbers"))
	assert.Equal(t, "012467", stored)
}
