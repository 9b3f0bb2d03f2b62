// Package graph is the GraphQL API: thin resolvers over the services, and what guards them.
//
// The schema is written in graph/sdl. HTTP and the REST layer run operations through the same
// executor, so both get the same permissions, limits and errors.
package graph

import (
	"context"
	"net/http"
	"sync"

	"github.com/99designs/gqlgen/graphql"
	"github.com/99designs/gqlgen/graphql/executor"
	"github.com/99designs/gqlgen/graphql/handler/extension"
	"github.com/vektah/gqlparser/v2/ast"

	"theke/graph/generated"
	"theke/graph/sdl"
	"theke/internal/app"
	"theke/internal/metrics"
)

// Schema is the published schema. It must not be changed.
var Schema = sync.OnceValue(func() *ast.Schema {
	schema := generated.NewExecutableSchema(generated.Config{}).Schema()
	sdl.Publish(schema)
	return schema
})

// API executes operations.
type API struct {
	app        *app.App
	executor   *gate
	transports []graphql.Transport
	cache      responseCache
}

// New builds the API. It fails if a root field does not say who may call it.
func New(a *app.App) (*API, error) {
	if err := requireDeclaredAccess(Schema()); err != nil {
		return nil, err
	}
	exec := executor.New(generated.NewExecutableSchema(generated.Config{Schema: Schema(), Resolvers: &Resolver{a}}))
	exec.SetErrorPresenter(presentError)
	exec.SetRecoverFunc(recoverPanic)
	exec.Use(extension.Introspection{})
	exec.AroundOperations(noteRootField)
	exec.AroundOperations(limitSocket)
	exec.AroundOperations(limitSubscriptions(&a.Quotas.Subscriptions))
	exec.AroundOperations(withFeed)
	exec.AroundOperations(recheckViewer(a))
	exec.AroundOperations(authorize)
	exec.AroundOperations(noteCacheable)
	exec.AroundOperations(errorsIntoPayloads)
	exec.AroundOperations(withLoaders(a))

	api := &API{app: a, executor: newGate(exec)}
	api.transports = api.newTransports()
	return api, nil
}

// noteRootField names an operation in logs and metrics. Its own name would be the caller's choice.
func noteRootField(ctx context.Context, next graphql.OperationHandler) graphql.ResponseHandler {
	if fields := rootFields(graphql.GetOperationContext(ctx)); len(fields) > 0 {
		metrics.NoteOf(ctx).Operation(fields[0].Definition.Name)
	}
	return next(ctx)
}

// Execute runs one query or mutation in-process, as the context's viewer.
func (api *API) Execute(ctx context.Context, query string, variables map[string]any, headers http.Header) *graphql.Response {
	ctx = graphql.StartOperationTrace(ctx)
	operation, errs := api.executor.CreateOperationContext(ctx, &graphql.RawParams{
		Query: query, Variables: variables, Headers: headers,
	})
	if errs != nil {
		return api.executor.DispatchError(graphql.WithOperationContext(ctx, operation), errs)
	}
	respond, ctx := api.executor.DispatchOperation(ctx, operation)
	if response := respond(ctx); response != nil {
		return response
	}
	return refusal(ctx, ctx.Err())
}
