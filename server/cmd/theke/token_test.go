package main

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"theke/domain/viewer"
	"theke/internal/app"
	"theke/internal/database"
)

func TestTokenCreateTakesLimits(t *testing.T) {
	onEachDatabase(t, func(t *testing.T, db database.Options) {
		ctx := viewer.Unrestricted(t.Context())
		a, err := app.Open(ctx, app.Config{Database: db})
		require.NoError(t, err)
		t.Cleanup(func() { require.NoError(t, a.Close()) })
		require.NoError(t, a.DB.Write(ctx, a.DB.Branch.Create().SetIdentifier("mitte").SetName("Mitte").Exec))
		require.NoError(t, a.DB.Write(ctx, a.DB.User.Create().SetUsername("maria").SetRoles([]viewer.Role{viewer.Admin}).Exec))

		create := func(flags string) (viewer.Limits, error) {
			arguments := append(strings.Fields("token create maria "+flags), "--data", db.DataDir, "--database-url", db.URL)
			printed, err := printedBy(t, arguments...)
			if err != nil {
				return viewer.Limits{}, err
			}
			v, err := a.Auth.Authenticate(ctx, strings.TrimSpace(printed))
			return v.Limits, err
		}

		limits, err := create("")
		require.NoError(t, err)
		assert.False(t, limits.IsLimited())

		limits, err = create("--scope orders:write,catalog:read --branch mitte --expires 2999-01-01 --requests-per-minute 60")
		require.NoError(t, err)
		assert.Equal(t, viewer.Limits{
			Scopes: []viewer.Scope{"catalog:read", "orders:write"}, BranchIDs: []int{1}, RequestsPerMinute: 60, Expires: true,
		}, limits)

		_, err = create("--scope users:write")
		require.ErrorContains(t, err, "„users:write“ gibt es nicht")
		_, err = create("--branch nirgends")
		require.ErrorContains(t, err, "„nirgends“ gibt es nicht")
		for _, flag := range []string{"--scope", "--branch"} {
			_, err = printedBy(t, "token", "create", "maria", flag, "", "--data", db.DataDir)
			require.ErrorContains(t, err, "must not be empty", flag)
		}
	})
}
