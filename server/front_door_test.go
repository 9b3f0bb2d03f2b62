package server

import (
	"io"
	"log/slog"
	"net"
	"net/http"
	"net/http/httptest"
	"os"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"theke/internal/app"
	"theke/internal/metrics"
)

// doorOnly has no more of an app than the front door and the connections use.
func doorOnly() *app.App {
	a := &app.App{Config: app.Config{Serving: app.Serving{
		ClientTimeout: time.Hour, RequestLog: slog.New(slog.NewTextHandler(io.Discard, nil)),
	}}}
	a.Metrics, a.Quotas = metrics.NewRegistry(), new(app.Quotas)
	return a
}

// passDoor sends one request with a small body past the door, to a handler that does nothing else.
func passDoor(t testing.TB, rootField string) func() {
	door := newFrontDoor(t.Context(), doorOnly(), http.HandlerFunc(func(_ http.ResponseWriter, r *http.Request) {
		r.Pattern = graphQLRoute
		metrics.NoteOf(r.Context()).Operation(rootField)
	}))
	ctx := withConnection(t.Context(), &connection{holder: "192.0.2.1"})
	w, r := httptest.NewRecorder(), httptest.NewRequestWithContext(ctx, http.MethodPost, graphQLRoute, nil)
	r.ContentLength = 100
	return func() { door.ServeHTTP(w, r) }
}

func TestCountingACachedAnswerAllocatesNothing(t *testing.T) {
	assert.Zero(t, testing.AllocsPerRun(1000, passDoor(t, "")))
}

func BenchmarkFrontDoor(b *testing.B) {
	for name, rootField := range map[string]string{"counted": "", "logged": "orderPlace"} {
		b.Run(name, func(b *testing.B) {
			b.ReportAllocs()
			for pass := passDoor(b, rootField); b.Loop(); {
				pass()
			}
		})
	}
}

// A pipe buffers nothing, whereas the kernel would take megabytes for each real connection.
func TestUnreadAnswersAreBounded(t *testing.T) {
	t.Parallel()
	listener, answer := &guardedListener{app: doorOnly()}, make([]byte, 1<<20)
	const fit = maxUnsentBytes >> 20
	var clients []net.Conn
	ended := make(chan error)
	for range fit + 10 {
		ours, theirs := net.Pipe()
		clients = append(clients, theirs)
		go func() {
			_, err := (&connection{Conn: ours, listener: listener}).Write(answer)
			ended <- err
		}()
	}

	for range 10 {
		require.ErrorIs(t, <-ended, os.ErrDeadlineExceeded)
	}
	assert.EqualValues(t, maxUnsentBytes, listener.unsent.Load())
	for _, client := range clients {
		_, _ = io.CopyN(io.Discard, client, int64(len(answer)))
	}
	for range fit {
		require.NoError(t, <-ended, "those that came first keep their time")
	}
	assert.Zero(t, listener.unsent.Load())
}
