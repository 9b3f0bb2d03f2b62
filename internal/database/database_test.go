package database_test

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/shopspring/decimal"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"theke/domain/goods"
	"theke/domain/orders"
	"theke/domain/pricing"
	"theke/domain/units"
	"theke/domain/viewer"
	"theke/ent/migrations"
	"theke/internal/clock"
	"theke/internal/database"
	"theke/internal/database/scratch"
	"theke/internal/records"
)

func onBoth(t *testing.T, test func(*testing.T, database.Options)) {
	for _, kind := range scratch.Kinds {
		t.Run(string(kind), func(t *testing.T) { test(t, empty(t, kind)) })
	}
}

func empty(t *testing.T, kind scratch.Kind) database.Options {
	if !kind.Available() {
		t.Skip("no PostgreSQL server; run through scripts/with-postgres")
	}
	options, discard, err := scratch.New(t.Context(), kind)
	require.NoError(t, err)
	t.Cleanup(discard)
	return options
}

func open(t *testing.T, options database.Options) *database.DB {
	db, err := database.Open(t.Context(), options)
	require.NoError(t, err)
	t.Cleanup(func() { db.Close() })
	records.Install(db, clock.System, func(context.Context) error { return nil })
	return db
}

func TestMigrationsMatchTheEntities(t *testing.T) {
	onBoth(t, func(t *testing.T, options database.Options) {
		db := open(t, options)
		missing, err := migrations.Missing(t.Context(), db.Dialect(), db.Writer())
		require.NoError(t, err)
		assert.Empty(t, missing, "run `make migration`")
	})
}

func TestSimultaneousStartsMigrateOnce(t *testing.T) {
	onBoth(t, func(t *testing.T, options database.Options) {
		var starting sync.WaitGroup
		for range 3 {
			starting.Go(func() {
				db, err := database.Open(t.Context(), options)
				if assert.NoError(t, err) {
					db.Close()
				}
			})
		}
		starting.Wait()
		assert.Equal(t, 1, open(t, options).Settings.Query().CountX(viewer.Unrestricted(t.Context())))
	})
}

func TestNewerDatabaseIsRefused(t *testing.T) {
	onBoth(t, func(t *testing.T, options database.Options) {
		t.Run("by a later release", func(t *testing.T) {
			database.AddMigration(t, "SELECT 1;")
			open(t, options)
		})
		_, err := database.Open(t.Context(), options)
		assert.ErrorContains(t, err, "neueren Theke")
	})
}

func TestTransactions(t *testing.T) {
	onBoth(t, func(t *testing.T, options database.Options) {
		db, ctx := open(t, options), viewer.Unrestricted(t.Context())
		assert.ErrorContains(t, db.Tag.Create().SetName("Brot").Exec(ctx), "outside of DB.Write")

		failure, notified := errors.New("failed"), false
		err := db.Write(ctx, func(ctx context.Context) error {
			database.AfterCommit(ctx, func() { notified = true })
			require.NoError(t, db.Write(ctx, db.Tag.Create().SetName("Brot").Exec))
			assert.Equal(t, 1, db.Tag.Query().CountX(ctx))
			return failure
		})
		assert.ErrorIs(t, err, failure)
		assert.False(t, notified)
		assert.Zero(t, db.Tag.Query().CountX(ctx))
	})
}

func TestRebuildingOrdersKeepsTheirItems(t *testing.T) {
	options, ctx := empty(t, scratch.SQLite), viewer.Unrestricted(t.Context())
	db := open(t, options)
	require.NoError(t, db.Write(ctx, func(ctx context.Context) error {
		branch := db.Branch.Create().SetIdentifier("mitte").SetName("Mitte").SaveX(ctx)
		order := db.Order.Create().SetUID("A").SetHash("B").SetBranchID(branch.ID).SetBranchSnapshot(orders.Branch{}).
			SetState(orders.Confirmed).SetType(orders.Takeaway).SetFulfilmentDay("2027-02-08").SetDueAt(time.Now()).
			SetCustomer(orders.Customer{}).SetPricing(pricing.Totals{}).SetTotalGross(0).SetPaymentMethod(orders.Cash).SaveX(ctx)
		return db.OrderItem.Create().SetOrderID(order.ID).SetProductID(1).
			SetAmount(decimal.NewFromInt(1)).SetUnit(units.Piece).SetTerms(goods.Terms{}).Exec(ctx)
	}))
	var definition string
	require.NoError(t, db.Scalar(ctx, &definition, "SELECT sql FROM sqlite_master WHERE name = 'orders'"))

	database.AddMigration(t, fmt.Sprintf(`PRAGMA foreign_keys = off;
		%s;
		INSERT INTO new_orders SELECT * FROM orders;
		DROP TABLE orders;
		ALTER TABLE new_orders RENAME TO orders;
		PRAGMA foreign_keys = on;`, strings.Replace(definition, "`orders`", "`new_orders`", 1)))
	assert.Equal(t, 1, open(t, options).Order.Query().QueryItems().CountX(ctx))
}

func TestOnlyItsOwnerCanReadTheSQLiteFile(t *testing.T) {
	folder := t.TempDir()
	require.NoError(t, open(t, database.Options{DataDir: folder}).Ping(t.Context()))

	for _, name := range []string{"theke.db", "theke.db-wal", "theke.db-shm"} {
		info, err := os.Stat(filepath.Join(folder, name))
		require.NoError(t, err)
		assert.Equal(t, os.FileMode(0o600), info.Mode().Perm(), name)
	}
}
