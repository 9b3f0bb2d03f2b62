package server

import (
	"net/http"

	"github.com/klauspost/compress/gzhttp"

	"theke/graph"
	restcompat "theke/rest-compat"
)

// fallible is a handler that leaves it to its caller to answer a failure.
type fallible func(http.ResponseWriter, *http.Request) error

func (serve fallible) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	if err := serve(w, r); err != nil && r.Context().Err() == nil {
		restcompat.WriteError(w, err)
	}
}

// compressed leaves streams alone, because compression would hold their messages back.
func compressed(next http.Handler) http.Handler {
	compressing := gzhttp.GzipHandler(next)
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if graph.IsStream(r) {
			next.ServeHTTP(w, r)
			return
		}
		compressing.ServeHTTP(w, r)
	})
}

// refuse answers in the envelope of the API that was called.
func refuse(w http.ResponseWriter, r *http.Request, err error) {
	if r.URL.Path == graphQLRoute {
		err = graph.Explain(r.Context(), err)
		graph.Refuse(w, r, restcompat.StatusOf(err), err)
		return
	}
	restcompat.WriteError(w, err)
}
