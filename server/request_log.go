package server

import (
	"bufio"
	"cmp"
	"context"
	"io"
	"log/slog"
	"net"
	"net/http"
	"slices"
	"strings"
	"time"

	"theke/internal/metrics"
)

const (
	graphQLRoute = "/graphql"
	// fromCache stands in for the operation of an answer that was found without parsing the query.
	fromCache = "(cached)"
	// noRoute is for requests that were refused or redirected before a route was found.
	noRoute = "(none)"
)

var loggedMethods = []string{"GET", "POST", "PUT", "DELETE", "HEAD", "OPTIONS", "PATCH"}

// report counts and logs an answered request. It uses nothing that the caller wrote: paths hold keys
// and order hashes, and queries and operation names may hold anything.
func (d *frontDoor) report(c *connection, r *http.Request, took time.Duration, isStream bool) {
	request := metrics.Request{Status: cmp.Or(c.response.status, http.StatusOK), Took: took, IsStream: isStream}
	request.Endpoint, request.Code = c.note.Take()
	request.Route = cmp.Or(request.Route, r.Pattern, noRoute)
	switch {
	case request.Route != graphQLRoute:
		request.Operation = ""
	case request.Operation == "" && request.Code == "" && !isStream && isAnswer(r, request.Status):
		request.Operation = fromCache
	}
	c.response = observedResponse{}

	d.app.Metrics.CountRequest(request)
	if log, level := d.app.Config.Serving.RequestLog, levelOf(request); log != nil && log.Enabled(r.Context(), level) {
		logRequest(r.Context(), log, level, r.Method, request)
	}
}

func isAnswer(r *http.Request, status int) bool {
	return r.Method != http.MethodOptions && (status == http.StatusOK || status == http.StatusNotModified)
}

// levelOf keeps what comes by the thousand and tells little out of the default level: answers from
// the cache, pages, files and probes.
func levelOf(request metrics.Request) slog.Level {
	switch {
	case request.Status >= http.StatusInternalServerError:
		return slog.LevelWarn
	case request.Status >= http.StatusBadRequest:
		return slog.LevelInfo
	case request.Operation == fromCache, request.Route != graphQLRoute && !strings.Contains(request.Route, "/api/"):
		return slog.LevelDebug
	}
	return slog.LevelInfo
}

func logRequest(ctx context.Context, log *slog.Logger, level slog.Level, method string, request metrics.Request) {
	if !slices.Contains(loggedMethods, method) {
		method = "OTHER"
	}
	// Logger.LogAttrs would first look up its caller, which takes longer than all the rest.
	line := slog.NewRecord(time.Now(), level, "request", 0)
	line.AddAttrs(slog.String("method", method), slog.String("route", strings.TrimPrefix(request.Route, method+" ")))
	if request.Operation != "" {
		line.AddAttrs(slog.String("operation", request.Operation))
	}
	line.AddAttrs(slog.Int("status", request.Status), slog.Int64("ms", request.Took.Milliseconds()))
	if request.Code != "" {
		line.AddAttrs(slog.String("error", request.Code))
	}
	_ = log.Handler().Handle(ctx, line)
}

// notingRoute tells the log which pattern a router inside the main one has matched.
func notingRoute(router http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		router.ServeHTTP(w, r)
		metrics.NoteOf(r.Context()).Route(r.Pattern)
	})
}

// observedResponse remembers its status.
type observedResponse struct {
	http.ResponseWriter

	status int
}

func (o *observedResponse) WriteHeader(status int) {
	if o.status == 0 {
		o.status = status
	}
	o.ResponseWriter.WriteHeader(status)
}

// ReadFrom keeps copying a file from taking a buffer of its own.
func (o *observedResponse) ReadFrom(source io.Reader) (int64, error) {
	return io.Copy(o.ResponseWriter, source)
}

func (o *observedResponse) Flush() { _ = http.NewResponseController(o.ResponseWriter).Flush() }

func (o *observedResponse) Hijack() (net.Conn, *bufio.ReadWriter, error) {
	taken, buffers, err := http.NewResponseController(o.ResponseWriter).Hijack()
	if err != nil {
		return nil, nil, err
	}
	return taken, taken.(*connection).becomeSocket(buffers), nil
}

func (o *observedResponse) Unwrap() http.ResponseWriter { return o.ResponseWriter }
