package graph

import (
	"errors"
	"io"
	"net/http"

	"theke/domain/fault"
)

var errBodyIncomplete = fault.New(fault.Malformed,
	"Die Anfrage ist nicht vollständig oder nicht rechtzeitig angekommen.")

// ReadBody reads a request's whole body, and answers more than limit bytes with tooLarge. Every error
// is fit to show to the caller.
func ReadBody(w http.ResponseWriter, r *http.Request, limit int64, tooLarge error) ([]byte, error) {
	body, err := io.ReadAll(http.MaxBytesReader(w, r.Body, limit))
	if err == nil {
		return body, nil
	}
	if _, isTooLarge := errors.AsType[*http.MaxBytesError](err); isTooLarge {
		return nil, tooLarge
	}
	if _, isRefusal := fault.From(err); isRefusal {
		return nil, err
	}
	return nil, errBodyIncomplete
}

func bodyErrorStatus(err error) int {
	switch {
	case fault.Is(err, fault.TooLarge):
		return http.StatusRequestEntityTooLarge
	case fault.Is(err, fault.RateLimited):
		return http.StatusTooManyRequests
	case fault.Is(err, fault.Outage):
		return http.StatusServiceUnavailable
	}
	return http.StatusBadRequest
}
