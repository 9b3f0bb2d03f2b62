package graph

import (
	"context"

	"github.com/99designs/gqlgen/graphql"
	"github.com/vektah/gqlparser/v2/gqlerror"
)

// asideTurns has room for more work than there are connections to the database.
var asideTurns = make(chan struct{}, 32)

// aside does work on a goroutine of its own, and little of it at once. Parsing, loading and
// rendering need a deep stack, which thousands of waiting subscribers would otherwise each keep. Work
// must neither wait for a client nor call aside.
func aside(ctx context.Context, work func() error) (err error) {
	select {
	case asideTurns <- struct{}{}:
		defer func() { <-asideTurns }()
	case <-ctx.Done():
		return ctx.Err()
	}
	done := make(chan struct{})
	go func() {
		defer close(done)
		defer func() {
			if cause := recover(); cause != nil {
				err = recoverPanic(ctx, cause)
			}
		}()
		err = work()
	}()
	<-done
	return err
}

// parsingAside is the executor for the goroutines that stay with a stream.
type parsingAside struct{ graphql.GraphExecutor }

func (p parsingAside) CreateOperationContext(
	ctx context.Context, params *graphql.RawParams,
) (operation *graphql.OperationContext, errs gqlerror.List) {
	err := aside(ctx, func() error {
		operation, errs = p.GraphExecutor.CreateOperationContext(ctx, params)
		return nil
	})
	if err != nil {
		return &graphql.OperationContext{}, requestError(err)
	}
	return operation, errs
}
