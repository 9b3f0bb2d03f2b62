package survival_test

import (
	"bufio"
	"context"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"github.com/stretchr/testify/require"

	"theke/internal/database/scratch"
)

// cluster is a PostgreSQL server of one test's own, which it may stop and starve.
type cluster struct {
	t      *testing.T
	url    string
	folder string
}

// startCluster has scripts/with-postgres keep a cluster for as long as its input stays open.
func startCluster(t *testing.T) cluster {
	t.Helper()
	if !scratch.Postgres.Available() {
		t.Skip("no PostgreSQL; run through scripts/with-postgres")
	}
	keeper := exec.CommandContext(context.WithoutCancel(t.Context()),
		"../../scripts/with-postgres", "sh", "-c", `echo "$THEKE_TEST_DATABASE_URL"; cat`)
	// With PostgreSQL's own defaults, which are safe against a crash.
	keeper.Env = append(os.Environ(), scratch.PostgresVariable+"=", "PG_OPTIONS=")
	keeper.Stderr = os.Stderr
	input, err := keeper.StdinPipe()
	require.NoError(t, err)
	output, err := keeper.StdoutPipe()
	require.NoError(t, err)
	require.NoError(t, keeper.Start())
	t.Cleanup(func() {
		_ = input.Close()
		_ = keeper.Wait()
	})

	line, err := bufio.NewReader(output).ReadString('\n')
	require.NoError(t, err)
	address, err := url.Parse(strings.TrimSpace(line))
	require.NoError(t, err)
	return cluster{t: t, url: address.String(), folder: address.Query().Get("host")}
}

// stop takes one of pg_ctl's modes: fast is an orderly stop, and immediate a crash.
func (c cluster) stop(mode string) { c.control("stop", "-m", mode) }

// start says restart, because only that takes the options of the last start.
func (c cluster) start() { c.control("restart", "-l", filepath.Join(c.folder, "log")) }

func (c cluster) control(args ...string) {
	c.t.Helper()
	data := filepath.Join(c.folder, "data")
	lastStart, err := os.ReadFile(filepath.Join(data, "postmaster.opts"))
	require.NoError(c.t, err)
	server, _, _ := strings.Cut(string(lastStart), ` "`)

	command := exec.CommandContext(c.t.Context(), filepath.Join(filepath.Dir(server), "pg_ctl"),
		append(args, "-w", "-t", "180", "-D", data)...)
	command.Dir = c.folder
	if os.Geteuid() == 0 {
		command.SysProcAttr = &syscall.SysProcAttr{Credential: c.owner()}
	}
	printed, err := command.CombinedOutput()
	require.NoError(c.t, err, "%s", printed)
}

func (c cluster) owner() *syscall.Credential {
	info, err := os.Stat(filepath.Join(c.folder, "data"))
	require.NoError(c.t, err)
	stat := info.Sys().(*syscall.Stat_t)
	return &syscall.Credential{Uid: stat.Uid, Gid: stat.Gid}
}
