package logging_test

import (
	"io"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"theke/internal/logging"
)

func TestCloseWritesWhatIsLeft(t *testing.T) {
	var target strings.Builder
	log := logging.NewWriter(&target)
	for range 1000 {
		_, _ = io.WriteString(log, "line\n")
	}
	require.NoError(t, log.Close())
	assert.Equal(t, strings.Repeat("line\n", 1000), target.String())
}

func TestAStuckTargetCostsLinesButNeitherTimeNorMemory(t *testing.T) {
	source, stuck := io.Pipe()
	log := logging.NewWriter(stuck)
	line := strings.Repeat("x", 1023) + "\n"
	for range 20_000 {
		_, _ = io.WriteString(log, line)
	}

	go func() { stuck.CloseWithError(log.Close()) }()
	arrived, err := io.ReadAll(source)
	require.NoError(t, err)
	assert.NotEmpty(t, arrived)
	assert.LessOrEqual(t, len(arrived), 2<<20)
	assert.Empty(t, strings.ReplaceAll(string(arrived), line, ""), "only whole lines")
}
