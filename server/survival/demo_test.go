package survival_test

import (
	"net/http"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"theke/server/rig"
)

const loginLink = "/backend/login#link="

func servesAsDemo(t *testing.T, node *rig.Node) bool {
	t.Helper()
	answer, err := node.Client("").Send(t.Context(), http.MethodGet, "/graphql?query={storeSettings{isDemo}}", nil)
	require.NoError(t, err)
	require.Contains(t, string(answer.Body), `"isDemo":`)
	return strings.Contains(string(answer.Body), `"isDemo":true`)
}

func TestTheDemoPrintsALoginLinkAtEachStart(t *testing.T) {
	onBothDatabases(t, func(t *testing.T, node *rig.Node) {
		node.Flags = []string{"--demo"}
		for range 2 {
			require.NoError(t, node.Start(t.Context()))
			assert.True(t, servesAsDemo(t, node))
			require.NoError(t, node.Stop())
		}
		assert.Equal(t, 2, strings.Count(node.Output(), loginLink))
	})
}

func TestDemoIsIgnoredOnARealShop(t *testing.T) {
	onBothDatabases(t, func(t *testing.T, node *rig.Node) {
		_, err := node.Run(t.Context(), "ein langes Kennwort", "user", "create", "admin", "--role", "ROLE_ADMIN", "--password-stdin")
		require.NoError(t, err)
		openShop(t, node)
		require.NoError(t, node.Stop())

		node.Flags = []string{"--demo"}
		require.NoError(t, node.Start(t.Context()))
		assert.False(t, servesAsDemo(t, node))
		require.NoError(t, node.Stop())
		assert.Contains(t, node.Output(), "--demo is ignored")
		assert.NotContains(t, node.Output(), loginLink)
	})
}
