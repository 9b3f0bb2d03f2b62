package survival_test

import (
	"context"
	"database/sql"
	"fmt"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"theke/internal/database/scratch"
	"theke/server/rig"
)

func mustRun(t *testing.T, node *rig.Node, arguments ...string) string {
	t.Helper()
	printed, err := node.Run(t.Context(), "", arguments...)
	require.NoError(t, err)
	return printed
}

func refusalOf(t *testing.T, node *rig.Node, arguments ...string) string {
	t.Helper()
	_, err := node.Run(t.Context(), "", arguments...)
	require.Error(t, err, arguments)
	return err.Error()
}

// keepBusy places orders and replaces a picture until stop is called. Orders 0 to placed-1 are acknowledged.
func keepBusy(t *testing.T, node *rig.Node, shop rig.Shop) (placed *atomic.Int64, stop func()) {
	ctx, admin := t.Context(), node.Client(shop.Token)
	running, cancel := context.WithCancel(ctx)
	var work sync.WaitGroup
	placed = new(atomic.Int64)
	work.Go(func() {
		for n := 0; running.Err() == nil; n++ {
			if _, err := shop.Place(ctx, node.Client(""), n); !assert.NoError(t, err) {
				return
			}
			placed.Add(1)
		}
	})
	work.Go(func() {
		older, err := addPicture(ctx, admin)
		for err == nil && running.Err() == nil {
			var newer picture
			if newer, err = addPicture(ctx, admin); err == nil {
				older, err = newer, older.remove(ctx, admin)
			}
		}
		assert.NoError(t, err)
	})
	return placed, func() { cancel(); work.Wait() }
}

func TestBackupWhileOrdersArriveRestoresIntoTheOtherDatabase(t *testing.T) {
	onBothDatabases(t, func(t *testing.T, node *rig.Node) {
		otherKind := scratch.Postgres
		if node.DatabaseURL != "" {
			otherKind = scratch.SQLite
		}
		moved, shop, ctx := newNode(t, otherKind), openShop(t, node), t.Context()
		archive := filepath.Join(t.TempDir(), "shop.zip")

		placed, stop := keepBusy(t, node, shop)
		eventually(t, func(c *assert.CollectT) { assert.Greater(c, int(placed.Load()), byForm(10, 300)) })
		before := int(placed.Load())
		mustRun(t, node, "backup", archive)
		stop()
		assert.Contains(t, refusalOf(t, node, "restore", "--replace", archive), "läuft ein Server")
		node.Kill()
		assert.Contains(t, refusalOf(t, node, "restore", archive), "--replace")

		// A server that was started but never set up leaves a database that counts as empty.
		require.NoError(t, moved.Start(ctx))
		require.NoError(t, moved.Stop())
		mustRun(t, moved, "restore", archive)
		require.NoError(t, moved.Start(ctx))
		admin := moved.Client(shop.Token)

		var orders []struct {
			Email string
			Items []struct{ Name string }
		}
		for page := 1; len(orders) == (page-1)*100; page++ {
			more := orders[:0:0]
			require.NoError(t, admin.REST(ctx, http.MethodGet, fmt.Sprint("/orders?page=", page), nil, &more))
			orders = append(orders, more...)
		}
		require.GreaterOrEqual(t, len(orders), before)
		for i, order := range orders {
			assert.Equal(t, rig.GuestEmail(len(orders)-1-i), order.Email, "the archive is one moment, without gaps")
			assert.Len(t, order.Items, rig.OrderLines)
		}

		var pictures []picture
		require.NoError(t, admin.REST(ctx, http.MethodGet, "/images", nil, &pictures))
		require.NotEmpty(t, pictures)
		for _, picture := range pictures {
			assert.Equal(t, 64, picture.widthAt(t, moved, "icon"))
		}
		_, err := shop.Place(ctx, moved.Client(""), len(orders))
		require.NoError(t, err)
	})
}

// shopWith imports products under a name, and returns their export.
func shopWith(t *testing.T, node *rig.Node, name string) string {
	var rows strings.Builder
	rows.WriteString("name,preis,mwst\n")
	for n := range 20 {
		fmt.Fprintf(&rows, "%s %d,4.90,10\n", name, n)
	}
	_, err := node.Run(t.Context(), rows.String(), "import", "products", "-")
	require.NoError(t, err)
	return mustRun(t, node, "export", "products")
}

func TestRestoreIsAllOrNothing(t *testing.T) {
	onBothDatabases(t, func(t *testing.T, node *rig.Node) {
		archive, damaged := filepath.Join(t.TempDir(), "shop.zip"), filepath.Join(t.TempDir(), "damaged.zip")
		archived := shopWith(t, node, "Brot")
		mustRun(t, node, "backup", archive)
		began := time.Now()
		mustRun(t, node, "restore", "--replace", archive)
		duration := time.Since(began)

		kills := byForm(2, 20)
		for kill := range kills {
			present := shopWith(t, node, fmt.Sprint("Torte ", kill))
			ctx, cancel := context.WithTimeout(t.Context(), duration*time.Duration(kill+1)/time.Duration(kills+1))
			_ = node.Command(ctx, "restore", "--replace", archive).Run()
			cancel()
			assert.Contains(t, []string{present, archived}, mustRun(t, node, "export", "products"))
		}

		present := shopWith(t, node, "Kipferl")
		content, err := os.ReadFile(archive)
		require.NoError(t, err)
		require.NoError(t, os.WriteFile(damaged, content[:len(content)/2], 0o600))
		assert.Contains(t, refusalOf(t, node, "restore", "--replace", damaged), "beschädigt")
		assert.Equal(t, present, mustRun(t, node, "export", "products"))

		if node.DatabaseURL == "" {
			require.NoError(t, os.WriteFile(filepath.Join(node.Data, "theke.db"), content, 0o600))
			assert.Contains(t, refusalOf(t, node, "restore", archive), "Datenbank ist beschädigt")
		}
		mustRun(t, node, "restore", "--replace", archive)
		assert.Equal(t, archived, mustRun(t, node, "export", "products"))
	})
}

func TestEveryCommandRefusesANewerDatabase(t *testing.T) {
	onBothDatabases(t, func(t *testing.T, node *rig.Node) {
		archive := filepath.Join(t.TempDir(), "shop.zip")
		present := shopWith(t, node, "Brot")
		mustRun(t, node, "backup", archive)

		driver, source := "pgx", node.DatabaseURL
		if source == "" {
			driver, source = "sqlite", filepath.Join(node.Data, "theke.db")
		}
		change := func(statement string) {
			db, err := sql.Open(driver, source)
			require.NoError(t, err)
			defer db.Close()
			_, err = db.ExecContext(t.Context(), statement)
			require.NoError(t, err)
		}

		change("INSERT INTO goose_db_version (version_id, is_applied) VALUES (9999, true)")
		for _, command := range [][]string{
			{"serve", "--listen", "127.0.0.1:0"}, {"backup", archive}, {"restore", "--replace", archive},
			{"user", "create", "berta", "--role", "admin"}, {"token", "create", "berta"},
			{"key", "create", "mitte", "--view", "frontdesk"}, {"import", "products", "-"}, {"export", "products"},
		} {
			assert.Contains(t, refusalOf(t, node, command...), "neueren Theke", command)
		}
		change("DELETE FROM goose_db_version WHERE version_id = 9999")

		change("INSERT INTO river_migration (line, version) VALUES ('main', 9999)")
		assert.Contains(t, refusalOf(t, node, "export", "products"), "neueren Theke")
		change("DELETE FROM river_migration WHERE version = 9999")
		assert.Equal(t, present, mustRun(t, node, "export", "products"))
	})
}

func TestABackupOfTheWrongPlaceFails(t *testing.T) {
	t.Parallel()
	node, archive := newNode(t, scratch.SQLite), filepath.Join(t.TempDir(), "shop.zip")
	assert.Contains(t, refusalOf(t, node, "backup", archive), "keinen Shop")
	assert.NoFileExists(t, filepath.Join(node.Data, "theke.db"))
	mustRun(t, node, "export", "products")
	assert.Contains(t, refusalOf(t, node, "backup", archive), "keinen Shop")
	assert.NoFileExists(t, archive)

	shop := openShop(t, node)
	_, err := addPicture(t.Context(), node.Client(shop.Token))
	require.NoError(t, err)
	require.NoError(t, os.RemoveAll(filepath.Join(node.Data, "media")))
	assert.Contains(t, refusalOf(t, node, "backup", archive), "unvollständig")
	assert.Contains(t, mustRun(t, node, "restore", "--dry-run", archive), "Dateien: 0")
}

func TestServeMakesBackupsOnItsSchedule(t *testing.T) {
	t.Parallel()
	node, folder := newNode(t, scratch.SQLite), t.TempDir()
	assert.Contains(t, refusalOf(t, node, "serve", "--backup-every", "36h"), "ganze Tage")

	node.Env = []string{"THEKE_BACKUP_DIR=" + folder, "THEKE_BACKUP_EVERY=1s"}
	began, shop := time.Now().Unix(), openShop(t, node)
	eventually(t, func(c *assert.CollectT) {
		assert.GreaterOrEqual(c, metric(t, node, shop, "theke_backup_timestamp_seconds"), float64(began))
	})
	require.NoError(t, node.Stop())
	archives, _ := filepath.Glob(filepath.Join(folder, "*.zip"))
	require.NotEmpty(t, archives)
	assert.Contains(t, mustRun(t, node, "restore", "--dry-run", archives[0]), "in Ordnung")
}

func TestAnUnusableBackupFolderIsReportedAtTheStart(t *testing.T) {
	t.Parallel()
	file := filepath.Join(t.TempDir(), "file")
	require.NoError(t, os.WriteFile(file, nil, 0o600))
	node, shop := startShop(t, "--backup-dir", filepath.Join(file, "backups"))

	assert.Contains(t, string(get(t, node.Client(shop.Token), "/metrics").Body), "\ntheke_backup_timestamp_seconds 0\n")
	require.NoError(t, node.Stop())
	assert.Contains(t, node.Output(), "no backup can be written to --backup-dir")
}
