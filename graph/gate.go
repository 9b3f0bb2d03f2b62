package graph

import (
	"context"

	"github.com/99designs/gqlgen/graphql"
	"github.com/99designs/gqlgen/graphql/errcode"
	"github.com/99designs/gqlgen/graphql/executor"
	"github.com/vektah/gqlparser/v2/ast"
	"github.com/vektah/gqlparser/v2/gqlerror"
)

const (
	// Both count the queries' text. Parsed, a query takes some twenty times as much.
	parsedQueryBytes    = 1 << 20
	persistedQueryBytes = 8 << 20

	maxRequestErrors = 20
)

// gate is the executor with all that comes before an operation may run, on every transport.
type gate struct {
	*executor.Executor

	parsed    *queryStore[*ast.QueryDocument]
	persisted *queryStore[string]
}

func newGate(exec *executor.Executor) *gate {
	g := &gate{
		Executor:  exec,
		parsed:    &queryStore[*ast.QueryDocument]{capacity: parsedQueryBytes},
		persisted: &queryStore[string]{capacity: persistedQueryBytes},
	}
	exec.SetQueryCache(g.parsed)
	// Finding similar names for thousands of unknown fields would take far longer than refusing them.
	exec.SetDisableSuggestion(true)
	return g
}

func (g *gate) CreateOperationContext(
	ctx context.Context, params *graphql.RawParams,
) (*graphql.OperationContext, gqlerror.List) {
	hash, err := g.resolvePersisted(ctx, params)
	if err == nil {
		err = g.checkRequest(ctx, params)
	}
	if err != nil {
		return &graphql.OperationContext{}, requestError(err)
	}
	operation, errs := g.Executor.CreateOperationContext(ctx, params)
	if errs != nil {
		return operation, errs[:min(len(errs), maxRequestErrors)]
	}
	if err := CheckLimits(operation.Operation, operation.Variables); err != nil {
		return operation, requestError(err)
	}
	if hash != "" {
		g.persisted.put(hash, params.Query, len(params.Query))
		exchangeOf(ctx).persistsQuery = true
	}
	return operation, nil
}

// checkRequest refuses what would be too much work even to validate.
func (g *gate) checkRequest(ctx context.Context, params *graphql.RawParams) error {
	if _, isKnown := g.parsed.Get(ctx, params.Query); !isKnown {
		if err := checkShape(params.Query); err != nil {
			return err
		}
	}
	return checkVariables(params.Variables)
}

// requestError marks a failure as the request's. On a socket, gqlgen sends any other one without
// passing it through presentError.
func requestError(err error) gqlerror.List {
	failure := gqlerror.WrapIfUnwrapped(err)
	errcode.Set(failure, errcode.ValidationFailed)
	return gqlerror.List{failure}
}
