// Package apitest starts a real server on a real database for black-box tests.
package apitest

import (
	"context"
	"io/fs"
	"net"
	"sync"
	"sync/atomic"
	"testing"
	"testing/fstest"
	"time"

	"github.com/stretchr/testify/require"

	"theke/domain/civil"
	"theke/domain/viewer"
	"theke/internal/app"
	"theke/internal/database/scratch"
	"theke/server"
)

// Start is where every shop's clock begins: a Monday at noon.
const Start = "2027-02-08 12:00"

// Shop is a running server with an empty database, an administrator and a clock that stands still.
type Shop struct {
	App   *app.App
	URL   string
	Guest *Client
	Admin *Client

	t          testing.TB
	config     app.Config
	now        atomic.Pointer[time.Time]
	statements statementLog
	stop       func()
}

// Option changes how a shop is started.
type Option func(*app.Config)

// WithRateLimits switches the limits on.
func WithRateLimits(config *app.Config) { config.RateLimits = true }

// Run runs a test in parallel on SQLite and on PostgreSQL. Without THEKE_TEST_DATABASE_URL, which
// `make test` sets, the second is skipped.
func Run(t *testing.T, test func(*testing.T, *Shop), options ...Option) {
	t.Helper()
	t.Parallel()
	for _, kind := range scratch.Kinds {
		t.Run(string(kind), func(t *testing.T) {
			t.Parallel()
			shop := NewEmpty(t, kind, options...)
			shop.Admin = shop.Staff(viewer.Admin)
			test(t, shop)
		})
	}
}

// NewEmpty starts a shop without any user.
func NewEmpty(t testing.TB, kind scratch.Kind, options ...Option) *Shop {
	t.Helper()
	if !kind.Available() {
		t.Skip("no PostgreSQL server; run through scripts/with-postgres")
	}
	database := migratedDatabase(t, kind)

	s := &Shop{t: t}
	s.SetTime(Start)
	database.OnStatement = s.statements.note
	s.config = app.Config{Database: database, Clock: func() time.Time { return *s.now.Load() }}
	s.config.Jobs.IsManual = true
	for _, option := range options {
		option(&s.config)
	}
	s.Guest = &Client{shop: s}
	s.start()
	t.Cleanup(func() { s.stop() })
	return s
}

func (s *Shop) start() {
	listener, err := new(net.ListenConfig).Listen(s.t.Context(), "tcp", "127.0.0.1:0")
	require.NoError(s.t, err)
	s.URL = "http://" + listener.Addr().String()
	s.config.BaseURL = s.URL

	a, err := app.Open(s.t.Context(), s.config)
	require.NoError(s.t, err)
	handler, err := server.New(a, webApps())
	require.NoError(s.t, err)
	s.App = a

	ctx, cancel := context.WithCancel(context.Background())
	finished := make(chan error, 1)
	go func() { finished <- server.Run(ctx, a, handler, listener) }()
	s.stop = sync.OnceFunc(func() {
		transport.CloseIdleConnections()
		cancel()
		require.NoError(s.t, <-finished)
		require.NoError(s.t, a.Close())
	})
}

// Restart stops the server and starts another on the same data.
func (s *Shop) Restart() {
	s.stop()
	s.start()
}

// SecondNode starts another server on the same data, with the same clock and administrator.
func (s *Shop) SecondNode() *Shop {
	node := &Shop{t: s.t, config: s.config}
	node.Guest, node.Admin = &Client{shop: node}, &Client{shop: node, header: s.Admin.header}
	node.start()
	s.t.Cleanup(func() { node.stop() })
	return node
}

// Unrestricted is a context for looking behind the API.
func (s *Shop) Unrestricted() context.Context { return viewer.Unrestricted(s.t.Context()) }

// SetTime sets the clock to a Viennese time such as "2027-02-08 20:00".
func (s *Shop) SetTime(local string) { s.now.Store(new(Vienna(local))) }

// Advance moves the clock on.
func (s *Shop) Advance(by time.Duration) { s.now.Store(new(s.now.Load().Add(by))) }

// Vienna reads a local time such as "2027-02-08 20:00".
func Vienna(local string) time.Time {
	instant, err := time.ParseInLocation("2006-01-02 15:04", local, civil.Zone(civil.DefaultZone))
	if err != nil {
		panic(err)
	}
	return instant
}

// Instant is a Viennese time as the API writes it.
func Instant(local string) string { return Vienna(local).UTC().Format(time.RFC3339) }

// webApps stands in for the built apps, which the browser tests cover.
func webApps() fs.FS {
	page := func(name string) *fstest.MapFile {
		return &fstest.MapFile{Data: []byte(`<!doctype html><html lang="de"><head><title></title></head><body>` + name + `</body></html>`)}
	}
	return fstest.MapFS{
		"storefront/index.html":          page("storefront"),
		"storefront/assets/main-1.js":    {Data: []byte("plain")},
		"storefront/assets/main-1.js.br": {Data: []byte("brotli")},
		"backoffice/index.html":          page("backoffice"),
	}
}
