package server_test

import (
	"sync"
	"testing"

	"theke/server/apitest"
)

func TestMain(m *testing.M) { apitest.Main(m) }

// atOnce makes several calls side by side, and returns what each gave.
func atOnce[T any](count int, call func(i int) T) []T {
	results := make([]T, count)
	var running sync.WaitGroup
	for i := range count {
		running.Go(func() { results[i] = call(i) })
	}
	running.Wait()
	return results
}
