package server

import (
	"context"
	"log/slog"
	"net"
	"net/http"
	"sync"
	"time"

	"theke/internal/app"
)

const (
	drainTimeout  = 20 * time.Second
	headerTimeout = 10 * time.Second
	// farewellTimeout is for sockets to send their close frames, which http.Server does not wait for.
	farewellTimeout = time.Second
)

// Run serves and does the app's background work until the context ends. Requests under way then
// finish, while subscriptions end at once so that their clients reconnect elsewhere.
func Run(ctx context.Context, a *app.App, handler http.Handler, listener net.Listener) error {
	background, stopBackground := context.WithCancel(context.WithoutCancel(ctx))
	var running sync.WaitGroup
	running.Go(func() { a.Run(background) })
	defer running.Wait()
	defer stopBackground()
	a.Hub.AwaitListening(ctx)

	serving := a.Config.Serving
	door := newFrontDoor(ctx, a, handler)
	server := &http.Server{
		Handler:           door,
		ConnContext:       withConnection,
		ReadHeaderTimeout: min(headerTimeout, serving.ClientTimeout),
		// A large body moves this deadline on as it arrives. Writes get theirs from the connection.
		ReadTimeout:    serving.ClientTimeout,
		IdleTimeout:    4 * serving.ClientTimeout,
		MaxHeaderBytes: 64 << 10,
		ErrorLog:       slog.NewLogLogger(slog.Default().Handler(), slog.LevelWarn),
	}
	failed := make(chan error, 1)
	go func() { failed <- server.Serve(&guardedListener{Listener: listener, app: a}) }()
	select {
	case err := <-failed:
		return err
	case <-ctx.Done():
	}

	draining, cancel := context.WithTimeout(context.WithoutCancel(ctx), drainTimeout)
	defer cancel()
	if server.Shutdown(draining) != nil {
		slog.WarnContext(ctx, "cutting off requests that did not finish", "waited", drainTimeout)
		return server.Close()
	}
	door.awaitStreams(farewellTimeout)
	return nil
}
