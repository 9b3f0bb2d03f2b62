package graph

import (
	"net/http"

	"github.com/99designs/gqlgen/graphql"
	"github.com/99designs/gqlgen/graphql/handler/transport"

	"theke/internal/metrics"
)

var socketProtocols = []string{"graphql-ws", "graphql-transport-ws"}

// socketTransport answers the handshake and leaves the socket to a new goroutine. Inside its handler
// a socket would keep the request, the response, their buffers and a deep stack. The request's
// context must therefore last as long as the connection.
type socketTransport struct{ transport.Websocket }

func (t socketTransport) Do(w http.ResponseWriter, r *http.Request, exec graphql.GraphExecutor) {
	options := transport.WebsocketAcceptOptions{Subprotocols: socketProtocols}
	connection, err := transport.CoderWebsocketImplementation{}.Accept(w, r, options)
	if err != nil {
		return // Accept has answered.
	}
	t.Implementation = acceptedSocket{connection}
	// The request is logged now, so its operations have nobody to tell their names.
	ctx := metrics.WithNote(r.Context(), nil)
	handshake := (&http.Request{Header: r.Header}).WithContext(ctx)
	go func() {
		// Cutting the line instead would lose the close code on its way to a client that is still sending.
		defer func() { _ = connection.WriteClose(transport.WebsocketCloseNormalClosure, "terminated") }()
		defer func() {
			if cause := recover(); cause != nil {
				_ = recoverPanic(ctx, cause)
			}
		}()
		t.Websocket.Do(nil, handshake, parsingAside{exec})
	}()
}

// acceptedSocket hands gqlgen a socket whose handshake is done.
type acceptedSocket struct{ connection transport.WebsocketConn }

func (a acceptedSocket) Accept(
	http.ResponseWriter, *http.Request, transport.WebsocketAcceptOptions,
) (transport.WebsocketConn, error) {
	return a.connection, nil
}
