package server

import (
	"context"
	"errors"
	"net"
	"net/http"
	"sync"
	"time"

	"theke/graph"
	"theke/internal/app"
)

const drainTimeout = 20 * time.Second

// Run serves and does the app's background work until the context ends. Requests under way then
// finish, while subscriptions end at once so that their clients reconnect elsewhere.
func Run(ctx context.Context, a *app.App, handler http.Handler, listener net.Listener) error {
	background, stopBackground := context.WithCancel(context.WithoutCancel(ctx))
	var running sync.WaitGroup
	running.Go(func() { a.Run(background) })
	defer running.Wait()
	defer stopBackground()

	server := &http.Server{
		Handler:           endStreamsWith(ctx, handler),
		ReadHeaderTimeout: 10 * time.Second,
		IdleTimeout:       2 * time.Minute,
		MaxHeaderBytes:    64 << 10,
	}
	failed := make(chan error, 1)
	go func() { failed <- server.Serve(listener) }()
	select {
	case err := <-failed:
		return err
	case <-ctx.Done():
	}

	draining, cancel := context.WithTimeout(context.WithoutCancel(ctx), drainTimeout)
	defer cancel()
	if err := server.Shutdown(draining); err != nil {
		return errors.Join(err, server.Close())
	}
	return nil
}

func endStreamsWith(shutdown context.Context, next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if graph.IsStream(r) {
			ctx, cancel := context.WithCancel(r.Context())
			defer cancel()
			defer context.AfterFunc(shutdown, cancel)()
			r = r.WithContext(ctx)
		}
		next.ServeHTTP(w, r)
	})
}
