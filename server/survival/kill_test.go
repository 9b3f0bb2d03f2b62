package survival_test

import (
	"maps"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"theke/internal/database/scratch"
	"theke/server/rig"
)

const mailJobs = `SELECT state || ' on attempt ' || attempt FROM river_job WHERE kind = 'order-mail' AND errors IS NULL`

func TestKillsLoseNoOrder(t *testing.T) {
	onBothDatabases(t, func(t *testing.T, node *rig.Node) {
		shop := openShop(t, node)
		mail := openMailbox(t, node, shop)
		load := startLoad(t, node, shop, 8)
		kills, random := byForm(3, 20), rand.New(rand.NewPCG(1, 2))
		for range kills {
			load.awaitMore(1 + random.IntN(byForm(20, 100)))
			node.Kill()
			require.NoError(t, node.Start(t.Context()))
		}
		orders := load.finish()
		t.Logf("%d kills, %d orders, %d requests sent again", kills, len(orders), load.repeats.Load())
		require.Positive(t, load.repeats.Load())
		audit(t, node, shop, orders)

		for n, order := range orders {
			require.Equal(t, order, place(t, node, shop, n), "a repeated request gets the first order")
		}
		mail.await(slices.Collect(maps.Keys(orders))...)
		audit(t, node, shop, orders)
	})
}

func TestAStartTakesOverTheJobsOfAKilledServer(t *testing.T) {
	onBothDatabases(t, func(t *testing.T, node *rig.Node) {
		shop := openShop(t, node)
		mail, books := openMailbox(t, node, shop), openBooks(t, node)
		release := mail.Stall()
		defer release()
		place(t, node, shop, 1)
		books.await(mailJobs, "running on attempt 1")

		node.Kill()
		if node.DatabaseURL != "" {
			books.await(`SELECT count(*) FROM pg_stat_activity
				WHERE datname = current_database() AND application_name LIKE 'theke-%'`, "0")
		}
		require.NoError(t, node.Start(t.Context()))
		books.await(mailJobs, "running on attempt 2")

		// A second server must leave alone what a living one is doing. It has looked once it works a job.
		second := watched(t, &rig.Node{Binary: binary, Data: node.Data, DatabaseURL: node.DatabaseURL})
		require.NoError(t, second.Start(t.Context()))
		for n := 2; n <= 4; n++ {
			place(t, second, shop, n)
		}
		books.await(mailJobs, "running on attempt 2", "running on attempt 1", "running on attempt 1", "running on attempt 1")

		release()
		mail.await(1, 2, 3, 4)
	})
}

func TestALivingNodeTakesOverTheJobsOfAKilledOne(t *testing.T) {
	if !*isFull {
		t.Skip("waits more than a minute; needs -full")
	}
	t.Parallel()
	killed := newNode(t, scratch.Postgres)
	shop := openShop(t, killed)
	mail := openMailbox(t, killed, shop)
	release := mail.Stall()
	defer release()
	place(t, killed, shop, 1)
	openBooks(t, killed).await(mailJobs, "running on attempt 1")
	require.NoError(t, sibling(t, killed).Start(t.Context()))

	killed.Kill()
	killedAt := time.Now()
	release()
	mail.await(1)
	t.Logf("the mail came %.0f seconds after the kill", time.Since(killedAt).Seconds())
}
