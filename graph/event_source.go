package graph

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"io"
	"net/http"
	"strings"

	"github.com/99designs/gqlgen/graphql"
	"github.com/99designs/gqlgen/graphql/handler/transport"
	"github.com/vektah/gqlparser/v2/ast"
	"github.com/vektah/gqlparser/v2/gqlerror"

	"theke/domain/fault"
)

var errMutationByGET = fault.New(fault.Malformed, "Mutationen müssen mit POST gesendet werden.")

// eventSource serves server-sent events to a GET, which is all that a browser's EventSource can send.
type eventSource struct{ transport.SSE }

func (eventSource) Supports(r *http.Request) bool {
	return r.Method == http.MethodGet && strings.Contains(r.Header.Get("Accept"), "text/event-stream")
}

func (t eventSource) Do(w http.ResponseWriter, r *http.Request, exec graphql.GraphExecutor) {
	parameters := r.URL.Query()
	body, err := json.Marshal(map[string]any{
		"query":         parameters.Get("query"),
		"operationName": parameters.Get("operationName"),
		"variables":     json.RawMessage(cmp.Or(parameters.Get("variables"), "null")),
	})
	if err != nil {
		Refuse(w, r, http.StatusBadRequest, ErrMalformedBody)
		return
	}
	r.Body = io.NopCloser(bytes.NewReader(body))
	t.SSE.Do(w, r, withoutMutations{exec})
}

// withoutMutations is needed because any other site can make a browser send a GET.
type withoutMutations struct{ graphql.GraphExecutor }

func (e withoutMutations) CreateOperationContext(
	ctx context.Context, params *graphql.RawParams,
) (*graphql.OperationContext, gqlerror.List) {
	operation, errs := e.GraphExecutor.CreateOperationContext(ctx, params)
	if errs == nil && operation.Operation.Operation == ast.Mutation {
		errs = gqlerror.List{gqlerror.Wrap(errMutationByGET)}
	}
	return operation, errs
}
