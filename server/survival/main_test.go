// Package survival_test does to the real binary what happens to servers, and checks that nothing is
// lost. docs/survival.md lists the promises.
package survival_test

import (
	"flag"
	"fmt"
	"os"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"theke/internal/database/scratch"
	"theke/server/rig"
)

// patience is how long anything may take, on a machine that is busy with other things too.
const patience = 3 * time.Minute

var (
	binary = os.Getenv("THEKE_TEST_BINARY")
	isFull = flag.Bool("full", false, "run the full form, which takes minutes")
)

func TestMain(m *testing.M) {
	if binary == "" {
		fmt.Println("skipped: THEKE_TEST_BINARY names no binary; run `make test-survival` or `make survival`")
		return
	}
	m.Run()
}

// byForm picks a number for the short or the full form.
func byForm(short, full int) int {
	if *isFull {
		return full
	}
	return short
}

// onBothDatabases runs a test in parallel on SQLite and on PostgreSQL, with a node that is not started yet.
func onBothDatabases(t *testing.T, test func(*testing.T, *rig.Node)) {
	t.Helper()
	t.Parallel()
	for _, kind := range scratch.Kinds {
		t.Run(string(kind), func(t *testing.T) {
			t.Parallel()
			test(t, newNode(t, kind))
		})
	}
}

// newNode is a node on an empty database, not started yet. The test's end kills it.
func newNode(t *testing.T, kind scratch.Kind) *rig.Node {
	t.Helper()
	if !kind.Available() {
		t.Skip("no PostgreSQL server; run through scripts/with-postgres")
	}
	options, discard, err := scratch.New(t.Context(), kind)
	require.NoError(t, err)
	t.Cleanup(discard)
	return watched(t, &rig.Node{Binary: binary, Data: options.DataDir, DatabaseURL: options.URL})
}

// watched kills a node at the test's end, and shows the end of its log if the test has failed.
func watched(t *testing.T, node *rig.Node) *rig.Node {
	t.Cleanup(func() {
		node.Kill()
		if output := node.Output(); t.Failed() {
			t.Logf("the server's log ends:\n%s", output[max(len(output)-4000, 0):])
		}
	})
	return node
}

// openShop starts a node and gives it a branch with nine products.
func openShop(t *testing.T, node *rig.Node) rig.Shop {
	t.Helper()
	require.NoError(t, node.Start(t.Context()))
	shop, err := node.OpenShop(t.Context(), 9)
	require.NoError(t, err)
	return shop
}

// eventually repeats a check until it passes.
func eventually(t *testing.T, check func(*assert.CollectT)) {
	t.Helper()
	require.EventuallyWithT(t, check, patience, 50*time.Millisecond)
}
