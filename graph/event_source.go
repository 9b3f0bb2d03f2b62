package graph

import (
	"context"
	"encoding/json"
	"io"
	"net/http"
	"strings"
	"sync"
	"time"

	"github.com/99designs/gqlgen/graphql"
	"github.com/vektah/gqlparser/v2/ast"
	"github.com/vektah/gqlparser/v2/gqlerror"
)

// eventSource sends one operation's results as server-sent events. It also answers a GET, which is
// all that a browser's EventSource can send.
type eventSource struct{}

func (eventSource) Supports(r *http.Request) bool {
	return strings.Contains(r.Header.Get("Accept"), "text/event-stream") && plainHTTP{}.Supports(r)
}

func (eventSource) Do(w http.ResponseWriter, r *http.Request, exec graphql.GraphExecutor) {
	params, err := readParams(r)
	if err != nil {
		Refuse(w, r, http.StatusBadRequest, err)
		return
	}
	// The subscription stands before the headers go out, so a client that has them misses nothing.
	respond, ctx := startStream(r, parsingAside{exec}, params)
	w.Header().Set("Content-Type", "text/event-stream")
	w.Header().Set("Cache-Control", "no-store")
	w.Header().Set("X-Accel-Buffering", "no")
	events := &eventWriter{response: w}
	events.send(":")
	stop := events.keepOpen()
	defer stop()

	for response := respond(ctx); response != nil; response = respond(ctx) {
		data, err := json.Marshal(response)
		if err != nil {
			return
		}
		events.send("event: next\ndata: " + string(data))
	}
	// A browser drops an event that has no data line.
	events.send("event: complete\ndata:")
}

// startStream turns a refusal into a result, because an EventSource cannot read a failed response.
func startStream(
	r *http.Request, exec graphql.GraphExecutor, params *graphql.RawParams,
) (graphql.ResponseHandler, context.Context) {
	operation, errs := exec.CreateOperationContext(r.Context(), params)
	// Any other site can make a browser send a GET.
	if errs == nil && r.Method == http.MethodGet && operation.Operation.Operation == ast.Mutation {
		errs = gqlerror.List{gqlerror.Wrap(errMutationByGET)}
	}
	if errs != nil {
		ctx := graphql.WithOperationContext(r.Context(), operation)
		return graphql.OneShot(exec.DispatchError(ctx, errs)), ctx
	}
	return exec.DispatchOperation(r.Context(), operation)
}

type eventWriter struct {
	mutex sync.Mutex
	// response is nil once the stream has ended.
	response http.ResponseWriter
	ping     *time.Timer
}

// send ignores failures: a lost connection ends the request's context, and with it the stream.
func (e *eventWriter) send(event string) {
	e.mutex.Lock()
	defer e.mutex.Unlock()
	if e.response == nil {
		return
	}
	_, _ = io.WriteString(e.response, event+"\n\n")
	_ = http.NewResponseController(e.response).Flush()
	if e.ping != nil {
		e.ping.Reset(keepAlive)
	}
}

// keepOpen breaks each silence with a comment until it is stopped, so that no proxy takes the stream
// for dead.
func (e *eventWriter) keepOpen() (stop func()) {
	e.mutex.Lock()
	defer e.mutex.Unlock()
	e.ping = time.AfterFunc(keepAlive, func() { e.send(": ping") })
	return func() {
		e.mutex.Lock()
		defer e.mutex.Unlock()
		e.ping.Stop()
		e.response = nil
	}
}
