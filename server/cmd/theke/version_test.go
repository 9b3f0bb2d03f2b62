package main

import (
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"theke/internal/app"
)

func TestVersionOpensNoDatabase(t *testing.T) {
	// Whoever picks a container image by this name has not asked for --version.
	t.Setenv("THEKE_VERSION", "1.0.0")
	commit = "0123456789ab"
	data := filepath.Join(t.TempDir(), "data")

	printed, err := printedBy(t, "version", "--data", data)
	require.NoError(t, err)
	assert.Contains(t, printed, "theke "+app.Version+" (commit 0123456789ab, go")
	assert.NoDirExists(t, data)
}
