package restcompat

import (
	"bytes"
	"encoding/json"
	"errors"
	"io"
	"net/http"
	"strconv"
	"strings"

	"theke/domain/fault"
	"theke/domain/viewer"
	"theke/graph"
)

// object is decoded JSON whose numbers are still the digits that were sent.
type object = map[string]any

// call is one request.
type call struct {
	handler  *Handler
	request  *http.Request
	response http.ResponseWriter
	// status is that of a successful answer.
	status int
}

// route serves a pattern such as "GET /init" below /api.
func (h *Handler) route(pattern string, serve func(*call) (any, error)) {
	h.mux.HandleFunc(strings.Replace(pattern, " /", " /api/", 1), func(w http.ResponseWriter, r *http.Request) {
		c := &call{handler: h, request: r.WithContext(h.api.WithResponse(r.Context(), w)), response: w, status: http.StatusOK}
		data, err := serve(c)
		if err != nil {
			WriteError(w, err)
			return
		}
		WriteData(w, c.status, data)
	})
}

// may refuses a caller who lacks the role for a root field.
func (c *call) may(rootField string) error {
	return graph.Authorize(viewer.From(c.request.Context()), c.handler.operations[rootField].field)
}

// id is the record in the path. What is no number names no record.
func (c *call) id() (json.Number, error) {
	id, err := strconv.Atoi(c.request.PathValue("id"))
	if err != nil {
		return "", fault.ErrNotFound
	}
	return json.Number(strconv.Itoa(id)), nil
}

// bodyLimit is the most bytes that a path takes, and what it says to more.
type bodyLimit struct {
	bytes   int64
	refusal error
}

var jsonLimit = bodyLimit{graph.MaxBody, graph.ErrBodyTooLarge}

// body reads the request's JSON object. No body counts as an empty one.
func (c *call) body(limit bodyLimit) (object, error) {
	raw, err := graph.ReadBody(c.response, c.request, limit.bytes, limit.refusal)
	if err != nil {
		return nil, err
	}
	body := object{}
	if len(bytes.TrimSpace(raw)) == 0 {
		return body, nil
	}
	if decode(raw, &body) != nil || body == nil {
		return nil, graph.ErrMalformedBody
	}
	return body, nil
}

func decode(raw []byte, target any) error {
	decoder := json.NewDecoder(bytes.NewReader(raw))
	decoder.UseNumber()
	if err := decoder.Decode(target); err != nil {
		return err
	}
	if _, err := decoder.Token(); !errors.Is(err, io.EOF) {
		return graph.ErrMalformedBody
	}
	return nil
}

// run executes a stored operation. Arguments and result are in REST's spelling; a payload is
// unwrapped to its record, and its errors become the error.
func (c *call) run(rootField string, arguments object) (any, error) {
	op := c.handler.operations[rootField]
	if op.forKeys != nil && viewer.From(c.request.Context()).IsKey() {
		op = op.forKeys
	}
	response := c.handler.api.Execute(c.request.Context(), op.text, variablesOf(op.field, arguments), c.request.Header)
	if len(response.Errors) > 0 {
		return nil, topLevelFailures(response.Errors)
	}
	var data object
	if err := decode(response.Data, &data); err != nil {
		return nil, err
	}
	if !strings.HasSuffix(op.field.Type.Name(), "Payload") {
		return outgoingObject(data, op.selection())["result"], nil
	}

	if failures := payloadFailures(data["result"].(object)["errors"].([]any)); len(failures) > 0 {
		return nil, failures
	}
	return outgoingObject(data, op.selection())["result"].(object)["record"], nil
}

// found turns a null result into 404.
func found(result any, err error) (any, error) {
	if result == nil && err == nil {
		return nil, fault.ErrNotFound
	}
	return result, err
}
