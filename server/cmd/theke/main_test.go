package main

import (
	"os"
	"testing"

	"github.com/stretchr/testify/require"

	"theke/internal/database"
	"theke/internal/database/scratch"
)

// printedBy runs the program in this process and returns what it printed.
func printedBy(t *testing.T, arguments ...string) (string, error) {
	t.Helper()
	output, err := os.CreateTemp(t.TempDir(), "output")
	require.NoError(t, err)
	defer output.Close()

	args, stdout, stderr := os.Args, os.Stdout, os.Stderr
	os.Args, os.Stdout, os.Stderr = append([]string{"theke"}, arguments...), output, output
	failure := run()
	os.Args, os.Stdout, os.Stderr = args, stdout, stderr

	printed, err := os.ReadFile(output.Name())
	require.NoError(t, err)
	return string(printed), failure
}

// onEachDatabase runs a test on an empty SQLite database, and on PostgreSQL if there is a server.
func onEachDatabase(t *testing.T, test func(*testing.T, database.Options)) {
	for _, kind := range scratch.Kinds {
		t.Run(string(kind), func(t *testing.T) {
			if !kind.Available() {
				t.Skip("no PostgreSQL server; run through scripts/with-postgres")
			}
			options, discard, err := scratch.New(t.Context(), kind)
			require.NoError(t, err)
			t.Cleanup(discard)
			test(t, options)
		})
	}
}
