package apitest

import (
	"context"
	"sync"
	"testing"

	"github.com/stretchr/testify/require"

	"theke/internal/app"
	"theke/internal/database"
	"theke/internal/database/scratch"
)

// Migrating takes longer than most tests, so it is done once, and each shop gets a copy.
var originals struct {
	sync.Mutex
	byKind   map[scratch.Kind]database.Options
	discards []func()
}

// Main runs a package's tests and removes the databases that they copied.
func Main(m *testing.M) {
	captureOutput()
	m.Run()
	for _, discard := range originals.discards {
		discard()
	}
}

func migratedDatabase(t testing.TB, kind scratch.Kind) database.Options {
	options, discard, err := scratch.Copy(t.Context(), original(t, kind))
	require.NoError(t, err)
	t.Cleanup(discard)
	return options
}

func original(t testing.TB, kind scratch.Kind) database.Options {
	originals.Lock()
	defer originals.Unlock()
	if options, exists := originals.byKind[kind]; exists {
		return options
	}

	options, discard, err := scratch.New(context.Background(), kind)
	require.NoError(t, err)
	originals.discards = append(originals.discards, discard)
	migrated, err := app.Open(t.Context(), app.Config{Database: options})
	require.NoError(t, err)
	require.NoError(t, migrated.Close())

	if originals.byKind == nil {
		originals.byKind = map[scratch.Kind]database.Options{}
	}
	originals.byKind[kind] = options
	return options
}
