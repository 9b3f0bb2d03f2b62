package server

import (
	"context"
	"log/slog"
	"net"
	"net/http"
	"runtime/debug"
	"sync"
	"time"

	"theke/graph"
	"theke/internal/app"
)

// frontDoor is what every request passes first. It finds the real sender, bounds what the request
// may hold, and has it counted and logged.
type frontDoor struct {
	app  *app.App
	next http.Handler
	// shutdown ends when the server is to stop.
	shutdown  context.Context
	streams   sync.WaitGroup
	proxyHint sync.Once
}

func newFrontDoor(shutdown context.Context, a *app.App, next http.Handler) *frontDoor {
	return &frontDoor{app: a, next: next, shutdown: shutdown}
}

func (d *frontDoor) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	c, began, isStream := connectionOf(r.Context()), time.Now(), graph.IsStream(r)
	sender := d.senderOf(c, r)
	c.response = observedResponse{ResponseWriter: w}
	// The router writes its pattern into the request that it is given, which may be a copy.
	defer func() {
		cause := recover()
		if cause != nil {
			c.response.status = http.StatusInternalServerError
		}
		d.report(c, r, time.Since(began), isStream)
		abortAfter(r.Context(), cause)
	}()

	if r.ContentLength < 0 || r.ContentLength > smallBody {
		body := newMeteredBody(d.app, c, r, sender)
		defer body.release()
		r = r.WithContext(r.Context()) // http.Server must keep seeing its own body.
		r.Body = body
	}
	if isStream {
		ctx, err := d.openStream(r.Context(), c, sender)
		if err != nil {
			// The client must not keep the connection that it was just refused.
			w.Header().Set("Connection", "close")
			refuse(&c.response, r, err)
			return
		}
		r = r.WithContext(ctx)
	}
	d.next.ServeHTTP(&c.response, r)
}

// senderOf is the address that limits count. It also puts that into the request's RemoteAddr.
func (d *frontDoor) senderOf(c *connection, r *http.Request) string {
	sender := c.holder
	switch {
	case c.isProxy:
		sender = limitedAs(senderBehind(d.app.Config.Serving.TrustedProxies, c.peer, r.Header[forwardedFor]))
	case r.Header[forwardedFor] != nil && (c.peer.IsLoopback() || c.peer.IsPrivate()):
		d.proxyHint.Do(func() {
			slog.Warn("a proxy seems to forward requests; name it in --trusted-proxies, or all visitors share one limit")
		})
	}
	if c.isProxy || c.peer.Is6() {
		r.RemoteAddr = net.JoinHostPort(sender, "0")
	}
	return sender
}

// openStream counts a stream against the quota until the context that it returns ends. That is with
// the request, or for a socket with its connection, and at the latest when the server is to stop.
func (d *frontDoor) openStream(request context.Context, c *connection, sender string) (context.Context, error) {
	if err := d.app.Quotas.Streams.Take(sender, 1); err != nil {
		return nil, err
	}
	d.streams.Add(1)
	ctx, cancel := context.WithCancel(context.WithoutCancel(request))
	ignoreShutdown := context.AfterFunc(d.shutdown, cancel)
	context.AfterFunc(request, func() {
		c.afterSocket(func() {
			cancel()
			ignoreShutdown()
			d.app.Quotas.Streams.Give(sender, 1)
			d.streams.Done()
		})
	})
	return ctx, nil
}

// awaitStreams may be called once no new request can come.
func (d *frontDoor) awaitStreams(timeout time.Duration) {
	ended, end := context.WithTimeout(context.Background(), timeout)
	go func() {
		defer end()
		d.streams.Wait()
	}()
	<-ended.Done()
}

// abortAfter logs a handler's panic, which http.Server would do with the client's address.
func abortAfter(ctx context.Context, cause any) {
	if cause == nil {
		return
	}
	if cause != http.ErrAbortHandler { //nolint:errorlint // http.Server compares the same way
		slog.ErrorContext(ctx, "handler panicked", "cause", cause, "stack", string(debug.Stack()))
	}
	panic(http.ErrAbortHandler)
}
