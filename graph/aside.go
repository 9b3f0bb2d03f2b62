package graph

import "context"

// asideTurns has room for more loads than there are connections to the database.
var asideTurns = make(chan struct{}, 32)

// aside runs a load on a goroutine of its own, and few of them at once. A query needs a deep stack,
// which thousands of waiting subscribers would otherwise each keep.
func aside[T any](ctx context.Context, load func() (*T, error)) (result *T, err error) {
	select {
	case asideTurns <- struct{}{}:
		defer func() { <-asideTurns }()
	case <-ctx.Done():
		return nil, ctx.Err()
	}
	done := make(chan struct{})
	go func() {
		defer close(done)
		defer func() {
			if cause := recover(); cause != nil {
				err = recoverPanic(ctx, cause)
			}
		}()
		result, err = load()
	}()
	<-done
	return result, err
}
