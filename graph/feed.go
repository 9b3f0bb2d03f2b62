package graph

import (
	"context"
	"log/slog"
	"time"

	"github.com/99designs/gqlgen/graphql"
	"github.com/vektah/gqlparser/v2/ast"

	"theke/internal/database"
)

const outageRetry = 2 * time.Second

// feed is where a subscription's results come from. gqlgen waits for a result and renders it in one
// call. A feed does the waiting itself, so that only the work is done aside.
type feed struct {
	ids <-chan int
	// load puts what an id means to the subscriber, if anything, into the resolver's channel.
	load      func(id int) error
	hasResult func() bool
}

type feedKey struct{}

// stream is a subscription resolver's channel for the hub's ids. Load reports false for an id that
// is not the subscriber's business; an error other than an outage ends the subscription.
func stream[R any](ctx context.Context, ids <-chan int, load func(id int) (R, bool, error)) chan R {
	results := make(chan R, 1)
	*ctx.Value(feedKey{}).(*feed) = feed{
		ids: ids,
		load: func(id int) error {
			result, isWanted, err := load(id)
			if isWanted && err == nil {
				results <- result
			}
			return err
		},
		hasResult: func() bool { return len(results) > 0 },
	}
	return results
}

// startingWith gives a new stream a result that is sent at once.
func startingWith[R any](first R, results chan R) <-chan R {
	results <- first
	return results
}

// unlessNil makes a record that may be missing into what a stream's load returns.
func unlessNil[T any](record *T, err error) (*T, bool, error) { return record, record != nil, err }

// withFeed starts a subscription aside, and takes its results from its feed if it has one.
func withFeed(ctx context.Context, next graphql.OperationHandler) graphql.ResponseHandler {
	if graphql.GetOperationContext(ctx).Operation.Operation != ast.Subscription {
		return next(ctx)
	}
	var source feed
	var render graphql.ResponseHandler
	err := aside(ctx, func() error {
		render = next(context.WithValue(ctx, feedKey{}, &source))
		return nil
	})
	switch {
	case err != nil:
		return graphql.OneShot(refusal(ctx, err))
	case source.ids == nil:
		return render
	}
	return func(ctx context.Context) *graphql.Response {
		response, err := source.next(ctx, render)
		if _, isExpected := expected(err); err != nil && !isExpected && ctx.Err() == nil {
			slog.ErrorContext(ctx, "subscription failed", "error", err)
		}
		return response
	}
}

// next has no response once the subscription is over.
func (f *feed) next(ctx context.Context, render graphql.ResponseHandler) (response *graphql.Response, err error) {
	renderAny := func() error {
		if f.hasResult() {
			response = render(ctx)
			forgetFields(graphql.GetOperationContext(ctx))
		}
		return ctx.Err()
	}
	if f.hasResult() {
		err = aside(ctx, renderAny)
	}
	for response == nil && err == nil {
		id, isOpen := <-f.ids
		if !isOpen {
			break
		}
		err = outlastOutage(ctx, func() error {
			if err := f.load(id); err != nil {
				return err
			}
			return renderAny()
		})
	}
	return response, err
}

// forgetFields drops gqlgen's cache of the selected fields, which is a status page's largest part.
func forgetFields(o *graphql.OperationContext) {
	*o = graphql.OperationContext{
		RawQuery: o.RawQuery, Variables: o.Variables, OperationName: o.OperationName, Extensions: o.Extensions,
		Doc: o.Doc, Operation: o.Operation, Headers: o.Headers, Stats: o.Stats,
		DisableIntrospection: o.DisableIntrospection, RecoverFunc: o.RecoverFunc,
		ResolverMiddleware: o.ResolverMiddleware, RootResolverMiddleware: o.RootResolverMiddleware,
	}
}

// outlastOutage does work aside again until the database is back, so that a subscriber misses no change.
func outlastOutage(ctx context.Context, work func() error) error {
	for {
		if err := aside(ctx, work); database.Outage(err) == nil {
			return err
		}
		select {
		case <-time.After(outageRetry):
		case <-ctx.Done():
			return ctx.Err()
		}
	}
}
