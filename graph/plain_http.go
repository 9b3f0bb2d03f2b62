package graph

import (
	"encoding/json"
	"errors"
	"io"
	"mime"
	"net/http"
	"net/url"
	"slices"
	"strings"

	"github.com/99designs/gqlgen/graphql"
	"github.com/vektah/gqlparser/v2/ast"
	"github.com/vektah/gqlparser/v2/gqlerror"

	"theke/domain/fault"
)

const (
	jsonType            = "application/json"
	graphQLResponseType = "application/graphql-response+json"
)

var (
	errMutationByGET     = fault.New(fault.Malformed, "Mutationen müssen mit POST gesendet werden.")
	errSubscriptionByGET = fault.New(fault.Malformed, "Subscriptions brauchen einen WebSocket oder Server-Sent Events.")
	errNoQuery           = fault.New(fault.Malformed, "Der Anfrage fehlt der Parameter „query“.")
	errBatch             = fault.New(fault.Malformed, "Bitte senden Sie jede Operation einzeln, nicht als Liste.")
)

// plainHTTP answers a request with one result. Unlike gqlgen's transports, it uses the status codes
// that the GraphQL over HTTP specification recommends.
type plainHTTP struct{}

func (plainHTTP) Supports(r *http.Request) bool {
	mediaType, _, _ := mime.ParseMediaType(r.Header.Get("Content-Type"))
	return r.Method == http.MethodGet || r.Method == http.MethodPost && mediaType == jsonType
}

func (plainHTTP) Do(w http.ResponseWriter, r *http.Request, exec graphql.GraphExecutor) {
	params, err := readParams(r)
	if err != nil {
		Refuse(w, r, http.StatusBadRequest, err)
		return
	}
	operation, errs := exec.CreateOperationContext(r.Context(), params)
	if errs != nil {
		errs = exec.DispatchError(graphql.WithOperationContext(r.Context(), operation), errs).Errors
		writeRequestErrors(w, r, requestErrorStatus(r, errs), errs)
		return
	}
	switch kind := operation.Operation.Operation; {
	case r.Method == http.MethodGet && kind == ast.Mutation:
		w.Header().Set("Allow", http.MethodPost)
		Refuse(w, r, http.StatusMethodNotAllowed, errMutationByGET)
	case r.Method == http.MethodGet && kind == ast.Subscription:
		Refuse(w, r, http.StatusNotAcceptable, errSubscriptionByGET)
	default:
		respond, ctx := exec.DispatchOperation(r.Context(), operation)
		writeResult(w, r, respond(ctx))
	}
}

// writeResult copies data that needs nothing added, which json.Marshal would first read through.
func writeResult(w http.ResponseWriter, r *http.Request, response *graphql.Response) {
	isPlain := response != nil && len(response.Data) > 0 &&
		len(response.Errors) == 0 && len(response.Extensions) == 0 && response.HasNext == nil
	if !isPlain {
		writeJSON(w, r, resultStatus(response), response)
		return
	}
	w.Header().Set("Content-Type", responseType(r))
	_, _ = w.Write(slices.Concat([]byte(`{"data":`), response.Data, []byte(`}`)))
}

// resultStatus is 200 unless an outage has left no data at all.
func resultStatus(response *graphql.Response) int {
	if response == nil || len(response.Errors) == 0 || response.Errors[0].Extensions["code"] != fault.Outage {
		return http.StatusOK
	}
	if len(response.Data) == 0 || string(response.Data) == "null" {
		return http.StatusServiceUnavailable
	}
	return http.StatusOK
}

// readParams reads a POST's body or a GET's query string.
func readParams(r *http.Request) (*graphql.RawParams, error) {
	params := &graphql.RawParams{}
	var err error
	if r.Method == http.MethodGet {
		err = readQueryString(r.URL.Query(), params)
	} else {
		err = readBody(r.Body, params)
	}
	if err == nil && params.Query == "" && params.Extensions["persistedQuery"] == nil {
		err = errNoQuery
	}
	params.Headers = r.Header
	return params, err
}

func readBody(body io.Reader, params *graphql.RawParams) error {
	err := decodeExactly(body, params)
	if err == nil {
		return nil
	}
	mismatch, isMismatch := errors.AsType[*json.UnmarshalTypeError](err)
	switch {
	case isMismatch && mismatch.Field != "":
		return errParameter(mismatch.Field)
	case isMismatch && mismatch.Value == "array":
		return errBatch
	}
	return ErrMalformedBody
}

func readQueryString(values url.Values, params *graphql.RawParams) error {
	params.Query, params.OperationName = values.Get("query"), values.Get("operationName")
	for name, target := range map[string]any{"variables": &params.Variables, "extensions": &params.Extensions} {
		if text := values.Get(name); text != "" && decodeExactly(strings.NewReader(text), target) != nil {
			return errParameter(name)
		}
	}
	return nil
}

func errParameter(name string) error {
	return fault.New(fault.Malformed, "Der Parameter „%.50s“ hat nicht die erwartete Form.", name)
}

// decodeExactly keeps numbers from becoming binary floats.
func decodeExactly(source io.Reader, target any) error {
	decoder := json.NewDecoder(source)
	decoder.UseNumber()
	return decoder.Decode(target)
}

// requestErrorStatus is 200 for clients that might not read the errors under any other status.
func requestErrorStatus(r *http.Request, errs gqlerror.List) int {
	if responseType(r) == jsonType || errs[0].Extensions["code"] == errQueryNotPersisted.Code {
		return http.StatusOK
	}
	return http.StatusBadRequest
}

// responseType is the first of the two JSON types that the caller accepts.
func responseType(r *http.Request) string {
	for accepted := range strings.SplitSeq(r.Header.Get("Accept"), ",") {
		if mediaType, _, _ := mime.ParseMediaType(accepted); mediaType == jsonType || mediaType == graphQLResponseType {
			return mediaType
		}
	}
	return jsonType
}

// writeRequestErrors leaves out "data", which tells a client that nothing has run.
func writeRequestErrors(w http.ResponseWriter, r *http.Request, status int, errs gqlerror.List) {
	writeJSON(w, r, status, map[string]any{"errors": errs})
}

func writeJSON(w http.ResponseWriter, r *http.Request, status int, body any) {
	encoded, err := json.Marshal(body)
	if err != nil {
		Refuse(w, r, http.StatusInternalServerError, err)
		return
	}
	w.Header().Set("Content-Type", responseType(r))
	w.WriteHeader(status)
	_, _ = w.Write(encoded)
}
