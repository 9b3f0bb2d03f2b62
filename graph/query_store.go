package graph

import (
	"context"
	"sync"
)

// queryStore keeps something about each query, up to a number of bytes. When it is full it starts
// over, and the queries in use come back with their next request.
type queryStore[T any] struct {
	capacity int

	mutex   sync.RWMutex
	entries map[string]T
	size    int
}

func (s *queryStore[T]) Get(_ context.Context, key string) (T, bool) {
	s.mutex.RLock()
	defer s.mutex.RUnlock()
	value, isKnown := s.entries[key]
	return value, isKnown
}

// Add stores a value under the query's text.
func (s *queryStore[T]) Add(_ context.Context, query string, value T) {
	s.put(query, value, len(query))
}

func (s *queryStore[T]) put(key string, value T, size int) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	if _, isKnown := s.entries[key]; isKnown {
		return
	}
	size += entryOverhead
	if s.entries == nil || s.size+size > s.capacity {
		s.entries, s.size = map[string]T{}, 0
	}
	s.entries[key] = value
	s.size += size
}
