package graph

import (
	"bytes"
	"io"
	"net/http"
	"strings"
	"time"

	"github.com/99designs/gqlgen/graphql"
	"github.com/99designs/gqlgen/graphql/handler/transport"

	"theke/domain/fault"
	"theke/domain/viewer"
)

const (
	keepAlive    = 20 * time.Second
	explorerPath = "/screen/explorer"
)

var (
	errTransport = fault.New(fault.Malformed, "Bitte senden Sie die Anfrage als application/json.")
	errMethod    = fault.New(fault.Malformed, "Bitte senden Sie die Anfrage mit GET oder POST.")
)

// newTransports puts the streams first, since plain HTTP would take their requests too.
func (api *API) newTransports() []graphql.Transport {
	return []graphql.Transport{
		socketTransport{transport.Websocket{
			InitFunc:              api.openSocket,
			InitTimeout:           keepAlive,
			KeepAlivePingInterval: keepAlive,
			PingPongInterval:      keepAlive,
			PayloadReadLimit:      new(int64(maxSocketMessage)),
		}},
		eventSource{},
		plainHTTP{},
		transport.Options{},
	}
}

// IsStream reports whether a request opens a WebSocket or asks for server-sent events.
func IsStream(r *http.Request) bool {
	return r.Header.Get("Upgrade") != "" || strings.Contains(r.Header.Get("Accept"), "text/event-stream")
}

// isBrowsing reports whether a person has opened the API's address in a browser.
func isBrowsing(r *http.Request) bool {
	return r.Method == http.MethodGet && strings.Contains(r.Header.Get("Accept"), "text/html") &&
		!r.URL.Query().Has("query") && !r.URL.Query().Has("extensions")
}

// ServeHTTP answers /graphql.
func (api *API) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	if isBrowsing(r) {
		w.Header().Set("Cache-Control", "no-store")
		http.Redirect(w, r, explorerPath, http.StatusFound)
		return
	}
	body, err := ReadBody(w, r, MaxBody, ErrBodyTooLarge)
	if err != nil {
		Refuse(w, r, bodyErrorStatus(err), err)
		return
	}
	r.Body = io.NopCloser(bytes.NewReader(body))

	if IsStream(r) {
		api.dispatch(w, api.vouchForOrigin(r))
		return
	}
	w.Header().Set("Cache-Control", "no-store")
	r = r.WithContext(api.WithResponse(r.Context(), w))
	if v := viewer.From(r.Context()); v.IsStaff() || v.IsKey() {
		api.dispatch(w, r)
		return
	}
	api.serveCached(w, r, body)
}

func (api *API) dispatch(w http.ResponseWriter, r *http.Request) {
	for _, candidate := range api.transports {
		if candidate.Supports(r) {
			candidate.Do(w, r.WithContext(graphql.StartOperationTrace(r.Context())), api.executor)
			return
		}
	}
	if r.Method != http.MethodPost {
		w.Header().Set("Allow", "GET, POST")
		Refuse(w, r, http.StatusMethodNotAllowed, errMethod)
		return
	}
	Refuse(w, r, http.StatusUnsupportedMediaType, errTransport)
}

// Refuse answers a request that does not get as far as the API.
func Refuse(w http.ResponseWriter, r *http.Request, status int, err error) {
	if failures, _ := fault.From(err); len(failures) > 0 {
		setRetryAfter(w.Header(), failures[0])
	}
	writeRequestErrors(w, r, status, refusal(r.Context(), err).Errors)
}
