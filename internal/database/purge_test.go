package database_test

import (
	"context"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"theke/internal/database"
	"theke/internal/database/scratch"
)

// Rows that grow, as orders do, move between pages and leave copies that secure_delete does not find.
func TestPurgeLeavesNoCopyOfWhatWasOverwritten(t *testing.T) {
	const rows = 3000
	options := empty(t, scratch.SQLite)
	db, random := open(t, options), rand.New(rand.NewPCG(1, 1))
	require.NoError(t, db.Write(t.Context(), func(ctx context.Context) error {
		run := func(statement string, args ...any) {
			_, err := database.Tx(ctx).ExecContext(ctx, statement, args...)
			require.NoError(t, err)
		}
		run("CREATE TABLE notes (id INTEGER PRIMARY KEY, name TEXT, body TEXT)")
		run("CREATE INDEX notes_name ON notes (name)")
		for id := range rows {
			name := fmt.Sprint([]string{"erased-", "kept-"}[id%2], random.Int())
			run("INSERT INTO notes VALUES ($1, $2, $3)", id, name, strings.Repeat("x", 300+random.IntN(600)))
			run("UPDATE notes SET body = body || $1 WHERE id = $2", strings.Repeat("y", 100), id-random.IntN(10))
		}
		run("UPDATE notes SET body = $1 WHERE id = 1", strings.Repeat("\r", 20_000)) // overflows
		run("UPDATE notes SET name = '' WHERE id % 2 = 0")
		return nil
	}))
	copies := func() (count int) {
		for _, name := range []string{"theke.db", "theke.db-wal"} {
			content, err := os.ReadFile(filepath.Join(options.DataDir, name))
			require.NoError(t, err)
			count += len(regexp.MustCompile(`erased-\d`).FindAll(content, -1))
		}
		return count
	}
	scalar := func(query string) (value string) {
		require.NoError(t, db.Scalar(t.Context(), &value, query))
		return value
	}
	const everything = "SELECT group_concat(id || name || body) FROM notes"
	before := scalar(everything)
	require.Positive(t, copies())

	require.NoError(t, db.Purge(t.Context()))
	assert.Zero(t, copies())
	assert.True(t, before == scalar(everything), "the rows are as they were")
	assert.Equal(t, "ok", scalar("SELECT * FROM pragma_integrity_check"))
}
