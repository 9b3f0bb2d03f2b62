package graph

import (
	"context"
	"fmt"
	"slices"

	"github.com/99designs/gqlgen/graphql"
	"github.com/vektah/gqlparser/v2/ast"

	"theke/domain/enum"
	"theke/domain/fault"
	"theke/domain/viewer"
	"theke/graph/sdl"
)

// Root fields say which roles and keys may call them. Which rows a caller then gets is up to the
// entities' policies.

func requireDeclaredAccess(schema *ast.Schema) error {
	for _, field := range sdl.RootFields(schema) {
		_, isStaff := sdl.Roles(field)
		if isGuarded := isStaff || len(sdl.Views(field)) > 0; isGuarded == sdl.IsPublic(field) {
			return fmt.Errorf("graph: root field %s needs either @public, or @staff or @key", field.Name)
		}
	}
	return sdl.RequireAreas(schema)
}

// Authorize refuses a root field that the viewer may not call.
func Authorize(v viewer.Viewer, field *ast.FieldDefinition) error {
	roles, isStaff := sdl.Roles(field)
	views := sdl.Views(field)
	switch {
	case !isStaff && len(views) == 0:
		return nil
	case v.IsKey() && slices.Contains(views, enum.Name(string(v.View))):
		return nil
	case slices.ContainsFunc(roles, func(role string) bool { return v.Has(viewer.Role(role)) }):
		return authorizeRootScope(v.Limits, field)
	case isStaff && !v.IsStaff() && !v.IsKey():
		return fault.ErrUnauthenticated
	}
	return fault.ErrForbidden
}

// authorize refuses a whole operation before any of it runs.
func authorize(ctx context.Context, next graphql.OperationHandler) graphql.ResponseHandler {
	v, operation := viewer.From(ctx), graphql.GetOperationContext(ctx)
	for _, field := range rootFields(operation) {
		if err := Authorize(v, field.Definition); err != nil {
			return graphql.OneShot(refusal(ctx, err))
		}
	}
	if v.IsKey() && selectsRecord(operation.Doc) {
		return graphql.OneShot(refusal(ctx, fault.ErrForbidden))
	}
	if v.Limits.IsScoped() {
		if err := authorizeNestedScopes(v.Limits, operation.Operation.SelectionSet, map[string]bool{}); err != nil {
			return graphql.OneShot(refusal(ctx, err))
		}
	}
	if !v.Limits.Allows(viewer.Orders.Write()) {
		hideOrderLinks(operation)
	}
	return next(ctx)
}

// selectsRecord reports whether a request asks for a staff record anywhere. Keys share mutations
// with staff, whose payloads would otherwise show them an order's hash and customer.
func selectsRecord(document *ast.QueryDocument) bool {
	var selects func(ast.Selection) bool
	selects = func(selection ast.Selection) bool {
		switch selected := selection.(type) {
		case *ast.Field:
			return sdl.IsRecord(Schema().Types[selected.Definition.Type.Name()]) ||
				slices.ContainsFunc(selected.SelectionSet, selects)
		case *ast.InlineFragment:
			return slices.ContainsFunc(selected.SelectionSet, selects)
		}
		return false
	}
	var selections ast.SelectionSet
	for _, operation := range document.Operations {
		selections = append(selections, operation.SelectionSet...)
	}
	for _, fragment := range document.Fragments {
		selections = append(selections, fragment.SelectionSet...)
	}
	return slices.ContainsFunc(selections, selects)
}

func rootFields(operation *graphql.OperationContext) []graphql.CollectedField {
	return graphql.CollectFields(operation, operation.Operation.SelectionSet, []string{"Query", "Mutation", "Subscription"})
}
