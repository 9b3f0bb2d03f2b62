package graph

import (
	"context"
	"fmt"

	"github.com/99designs/gqlgen/graphql"
	"github.com/vektah/gqlparser/v2/ast"

	"theke/domain/fault"
	"theke/domain/viewer"
	"theke/graph/sdl"
)

// Root fields say which roles may call them. Which rows a caller then gets is up to the entities'
// policies.

func requireDeclaredAccess(schema *ast.Schema) error {
	for _, field := range sdl.RootFields(schema) {
		if _, isStaff := sdl.Roles(field); isStaff == sdl.IsPublic(field) {
			return fmt.Errorf("graph: root field %s needs either @public or @staff", field.Name)
		}
	}
	return nil
}

// Authorize refuses a root field that the viewer may not call.
func Authorize(v viewer.Viewer, field *ast.FieldDefinition) error {
	names, isStaff := sdl.Roles(field)
	if !isStaff {
		return nil
	}
	if !v.IsStaff() {
		return fault.ErrUnauthenticated
	}
	for _, name := range names {
		if v.Has(viewer.Role(name)) {
			return nil
		}
	}
	return fault.ErrForbidden
}

// authorize refuses a whole operation before any of it runs.
func authorize(ctx context.Context, next graphql.OperationHandler) graphql.ResponseHandler {
	for _, field := range rootFields(graphql.GetOperationContext(ctx)) {
		if err := Authorize(viewer.From(ctx), field.Definition); err != nil {
			return graphql.OneShot(refusal(ctx, err))
		}
	}
	return next(ctx)
}

func rootFields(operation *graphql.OperationContext) []graphql.CollectedField {
	return graphql.CollectFields(operation, operation.Operation.SelectionSet, []string{"Query", "Mutation", "Subscription"})
}
