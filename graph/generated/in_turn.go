// Package generated is gqlgen's executor for the schema.
package generated

import (
	"context"

	"github.com/99designs/gqlgen/graphql"
)

// marshalInTurn stands in for graphql.MarshalSliceConcurrently in lists that are read from memory.
// graph/generate puts it there. This file alone is written by hand.
func marshalInTurn(ctx context.Context, length int, marshal func(context.Context, int) graphql.Marshaler) graphql.Array {
	elements := make(graphql.Array, length)
	for i := range length {
		elements[i] = marshal(graphql.WithFieldContext(ctx, &graphql.FieldContext{Index: &i}), i)
	}
	return elements
}
