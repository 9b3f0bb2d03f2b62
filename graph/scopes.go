package graph

import (
	"context"

	"github.com/99designs/gqlgen/graphql"
	"github.com/vektah/gqlparser/v2/ast"

	"theke/domain/fault"
	"theke/domain/viewer"
	"theke/graph/sdl"
)

var errLimitedToken = fault.New(fault.Forbidden,
	"Ein eingeschränkter Token kann keine Benutzer, Passwörter, Schlüssel oder Tokens verwalten.")

// orderLinkFields let their reader act as the customer, so a token that may only read gets these
// values in their place.
var orderLinkFields = map[string]any{"hash": "", "statusPath": "", "paymentRedirectUrl": nil}

func authorizeRootScope(limits viewer.Limits, root *ast.FieldDefinition) error {
	if !limits.IsLimited() {
		return nil
	}
	scope, isNeeded := sdl.RootScope(Schema(), root)
	switch {
	case !isNeeded:
		return nil
	case scope.Area() == sdl.Credentials:
		return errLimitedToken
	}
	return limits.Require(scope)
}

// authorizeNestedScopes refuses a field of a record from an area that the token may not read.
func authorizeNestedScopes(limits viewer.Limits, selections ast.SelectionSet, seen map[string]bool) error {
	for _, selection := range selections {
		var below ast.SelectionSet
		switch selected := selection.(type) {
		case *ast.Field:
			if scope, isNeeded := sdl.FieldScope(selected.ObjectDefinition.Name, selected.Name); isNeeded {
				if err := limits.Require(scope); err != nil {
					return err
				}
			}
			below = selected.SelectionSet
		case *ast.InlineFragment:
			below = selected.SelectionSet
		case *ast.FragmentSpread:
			if !seen[selected.Name] {
				seen[selected.Name], below = true, selected.Definition.SelectionSet
			}
		}
		if err := authorizeNestedScopes(limits, below, seen); err != nil {
			return err
		}
	}
	return nil
}

func hideOrderLinks(operation *graphql.OperationContext) {
	inner := operation.ResolverMiddleware
	operation.ResolverMiddleware = func(ctx context.Context, resolve graphql.Resolver) (any, error) {
		field := graphql.GetFieldContext(ctx)
		if blank, isLink := orderLinkFields[field.Field.Name]; isLink && field.Object == "Order" {
			return blank, nil
		}
		return inner(ctx, resolve)
	}
}
