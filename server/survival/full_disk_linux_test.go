package survival_test

import (
	"encoding/base64"
	"fmt"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/sys/unix"

	"theke/internal/database/scratch"
	"theke/server/rig"
)

const smallDiskBytes = 48 << 20

func TestFullDiskUnderSQLite(t *testing.T) {
	t.Parallel()
	disk := mountSmallDisk(t)
	node := watched(t, &rig.Node{Binary: binary, Data: string(disk)})
	outlastFullDisk(t, node, func() func() { return disk.fill(t) })
}

func TestFullDiskUnderPostgres(t *testing.T) {
	t.Parallel()
	disk := mountSmallDisk(t)
	postgres := startCluster(t)
	tables, owner := filepath.Join(string(disk), "tables"), postgres.owner()
	require.NoError(t, os.Mkdir(tables, 0o700))
	require.NoError(t, os.Chown(tables, int(owner.Uid), int(owner.Gid)))
	server := openBooks(t, &rig.Node{DatabaseURL: postgres.url})
	server.column(fmt.Sprintf("CREATE TABLESPACE small LOCATION '%s'", tables))
	server.column("CREATE DATABASE shop TABLESPACE small")

	node := watched(t, &rig.Node{
		Binary: binary, Data: filepath.Join(string(disk), "data"),
		DatabaseURL: strings.Replace(postgres.url, "/postgres?", "/shop?", 1),
	})
	outlastFullDisk(t, node, func() func() { return disk.fill(t) })
}

// This one needs no right to mount, and is how a quota looks to the server.
func TestFileSizeLimit(t *testing.T) {
	t.Parallel()
	node := newNode(t, scratch.SQLite)
	outlastFullDisk(t, node, func() func() {
		var before unix.Rlimit
		require.NoError(t, unix.Prlimit(node.PID(), unix.RLIMIT_FSIZE, nil, &before))
		require.NoError(t, unix.Prlimit(node.PID(), unix.RLIMIT_FSIZE, &unix.Rlimit{Cur: 1, Max: before.Max}, nil))
		return func() { require.NoError(t, unix.Prlimit(node.PID(), unix.RLIMIT_FSIZE, &before, nil)) }
	})
}

func outlastFullDisk(t *testing.T, node *rig.Node, fill func() (free func())) {
	shop := openShop(t, node)
	mail := openMailbox(t, node, shop)
	orders := map[int]rig.Order{0: place(t, node, shop, 0)}
	status := watchStatus(t, node, orders[0])
	upload := func() error {
		file := "data:application/pdf;base64," + base64.StdEncoding.EncodeToString([]byte("%PDF-1.4\n"+strings.Repeat("\n", 1<<20)))
		return node.Client("").REST(t.Context(), http.MethodPost, "/uploads", rig.Object{"data": file}, nil)
	}

	// Orders go on for as long as they fit into what the database has set aside.
	free := fill()
	n := 1
	for ; ; n++ {
		require.Less(t, n, 1000, "the disk never filled")
		order, err := shop.Place(t.Context(), node.Client(""), n)
		if err != nil {
			assertOutage(t, diskFull, refusalIn(t, err))
			break
		}
		orders[n] = order
	}
	assertAliveButNotReady(t, node, diskFull)
	assertOutage(t, diskFull, refusalIn(t, upload()))
	var listed []struct{ UID string }
	require.NoError(t, node.Client(shop.Token).REST(t.Context(), http.MethodGet, "/orders?limit=500", nil, &listed))
	assert.Len(t, listed, min(len(orders), 500), "staff can still read")

	free()
	orders[n] = place(t, node, shop, n)
	require.NoError(t, upload())
	confirm(t, node, shop, orders[0])
	status.await("CONFIRMED")
	audit(t, node, shop, orders)
	awaitMailAfterOutage(mail, orders)
	awaitReady(t, node)
}

// smallDisk is the path of a file system in memory.
type smallDisk string

func mountSmallDisk(t *testing.T) smallDisk {
	t.Helper()
	path, err := os.MkdirTemp("", "theke-disk-")
	require.NoError(t, err)
	t.Cleanup(func() { _ = os.Remove(path) })
	if err := syscall.Mount("tmpfs", path, "tmpfs", 0, fmt.Sprint("size=", smallDiskBytes)); err != nil {
		t.Skip("may not mount a file system:", err)
	}
	t.Cleanup(func() { assert.NoError(t, syscall.Unmount(path, syscall.MNT_DETACH)) })
	return smallDisk(path)
}

func (d smallDisk) fill(t *testing.T) (free func()) {
	ballast := filepath.Join(string(d), "ballast")
	require.ErrorIs(t, os.WriteFile(ballast, make([]byte, smallDiskBytes), 0o600), syscall.ENOSPC)
	return func() { require.NoError(t, os.Remove(ballast)) }
}
