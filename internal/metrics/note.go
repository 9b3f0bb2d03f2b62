package metrics

import (
	"context"
	"sync"
)

// Note is where the inner layers tell what a request turned out to be. A nil Note forgets.
type Note struct {
	mutex    sync.Mutex
	endpoint Endpoint
	code     string
}

type noteKey struct{}

// WithNote makes a note reachable from the context.
func WithNote(ctx context.Context, note *Note) context.Context {
	return context.WithValue(ctx, noteKey{}, note)
}

// NoteOf is nil outside of a request.
func NoteOf(ctx context.Context) *Note {
	note, _ := ctx.Value(noteKey{}).(*Note)
	return note
}

// Route names the pattern that an inner router has matched.
func (n *Note) Route(pattern string) {
	if n != nil {
		n.keepFirst(&n.endpoint.Route, pattern)
	}
}

// Operation names a root field that runs.
func (n *Note) Operation(rootField string) {
	if n != nil {
		n.keepFirst(&n.endpoint.Operation, rootField)
	}
}

// Failure names the code of an error that the caller is told.
func (n *Note) Failure(code string) {
	if n != nil {
		n.keepFirst(&n.code, code)
	}
}

func (n *Note) keepFirst(target *string, value string) {
	n.mutex.Lock()
	defer n.mutex.Unlock()
	if *target == "" {
		*target = value
	}
}

// Take reads the note, and clears it for the next request.
func (n *Note) Take() (endpoint Endpoint, code string) {
	n.mutex.Lock()
	defer n.mutex.Unlock()
	endpoint, code = n.endpoint, n.code
	n.endpoint, n.code = Endpoint{}, ""
	return endpoint, code
}
