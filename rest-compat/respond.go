package restcompat

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"math"
	"net/http"
	"strings"

	"github.com/vektah/gqlparser/v2/gqlerror"

	"theke/domain/fault"
	"theke/graph"
)

// Every other code means that a value broke a rule, which is 422.
var statuses = map[fault.Code]int{
	fault.Malformed:       http.StatusBadRequest,
	fault.Unauthenticated: http.StatusUnauthorized,
	fault.PasswordExpired: http.StatusUnauthorized,
	fault.Forbidden:       http.StatusForbidden,
	fault.NotFound:        http.StatusNotFound,
	fault.Conflict:        http.StatusConflict,
	fault.Stale:           http.StatusConflict,
	fault.InUse:           http.StatusConflict,
	fault.TotalChanged:    http.StatusConflict,
	fault.SlotFull:        http.StatusConflict,
	fault.TooLarge:        http.StatusRequestEntityTooLarge,
	fault.RateLimited:     http.StatusTooManyRequests,
	fault.Outage:          http.StatusServiceUnavailable,
	fault.Internal:        http.StatusInternalServerError,
}

// StatusOf is the HTTP status of a failure.
func StatusOf(err error) int {
	failures, isExpected := fault.From(err)
	if !isExpected {
		return http.StatusInternalServerError
	}
	return cmp.Or(statuses[failures[0].Code], http.StatusUnprocessableEntity)
}

// WriteData sends a success in REST's envelope.
func WriteData(w http.ResponseWriter, status int, data any) { write(w, status, object{"data": data}) }

// WriteError sends a failure in REST's envelope. One that is not expected is only logged.
func WriteError(w http.ResponseWriter, err error) {
	failures, _ := fault.From(graph.Explain(context.Background(), err))
	type entry struct {
		Message string     `json:"message"`
		Field   string     `json:"field,omitempty"`
		Code    fault.Code `json:"code"`
	}
	entries := make([]entry, len(failures))
	for i, failure := range failures {
		entries[i] = entry{Message: failure.Message, Field: failure.Field, Code: failure.Code}
	}
	if wait := failures[0].RetryAfter; wait > 0 {
		w.Header().Set("Retry-After", fmt.Sprint(math.Ceil(wait.Seconds())))
	}
	write(w, StatusOf(failures), object{"errors": entries})
}

func write(w http.ResponseWriter, status int, body object) {
	w.Header().Set("Content-Type", "application/json; charset=utf-8")
	w.Header().Set("Cache-Control", "no-store")
	w.WriteHeader(status)
	_ = json.NewEncoder(w).Encode(body)
}

func topLevelFailures(errs gqlerror.List) fault.List {
	failures := make(fault.List, len(errs))
	for i, err := range errs {
		code, _ := err.Extensions["code"].(fault.Code)
		field, _ := err.Extensions["field"].(string)
		failures[i] = &fault.Error{Code: code, Field: restPath(field), Message: err.Message}
	}
	return failures
}

func payloadFailures(errs []any) fault.List {
	failures := make(fault.List, len(errs))
	for i, entry := range errs {
		err := entry.(object)
		field, _ := err["field"].(string)
		failures[i] = &fault.Error{Code: fault.Code(err["code"].(string)), Field: restPath(field), Message: err["message"].(string)}
	}
	return failures
}

func restPath(path string) string {
	names := strings.Split(strings.TrimPrefix(path, "filter."), ".")
	for i, name := range names {
		names[i] = referenceName(name)
	}
	return strings.Join(names, ".")
}

// renameFields makes errors name a path's own fields where those differ from GraphQL's.
func renameFields(err error, restNames map[string]string) error {
	failures, _ := fault.From(err)
	for _, failure := range failures {
		first, _, _ := strings.Cut(failure.Field, ".")
		if name, differs := restNames[first]; differs {
			// An empty name stands for an object whose fields REST does not nest.
			failure.Field = strings.TrimPrefix(name+strings.TrimPrefix(failure.Field, first), ".")
		}
	}
	return err
}
