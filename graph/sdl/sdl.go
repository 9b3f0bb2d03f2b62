// Package sdl holds the GraphQL schema, one file per area, and turns it into the published contract.
package sdl

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/vektah/gqlparser/v2/ast"
)

// Arguments with these names mean the same everywhere, so the files leave them undescribed.
var commonArguments = map[string]string{
	"id":       "The record's id.",
	"input":    "The values to write.",
	"revision": "The revision that was read. If the record has changed since, the answer is `STALE`.",
	"first":    "How many rows to return, at most 500.",
	"after":    "The previous page's `endCursor`.",
	"skip":     "How many rows to pass over. Cursors are faster.",
	"filter":   "Narrows the list.",
	"sort":     "Orders the list.",
}

// Publish finishes a loaded schema: it drops what only the generators need, describes the common
// arguments and generated enums, and adds to each root field who may call it, and with which scope.
func Publish(schema *ast.Schema) {
	delete(schema.Directives, "goModel")
	delete(schema.Directives, "goField")
	dropUnreachable(schema)
	for _, definition := range schema.Types {
		describeValues(definition)
		definition.Directives = slices.DeleteFunc(definition.Directives, isForGenerator)
		for _, field := range definition.Fields {
			field.Directives = slices.DeleteFunc(field.Directives, isForGenerator)
		}
	}
	for _, field := range RootFields(schema) {
		for _, argument := range field.Arguments {
			argument.Description = cmp.Or(argument.Description, commonArguments[argument.Name])
		}
		if IsPublic(field) {
			field.Description += "\n\nNeeds no login."
		}
		if roles, isStaff := Roles(field); isStaff {
			field.Description += fmt.Sprintf("\n\nRequires one of: %s.", strings.Join(roles, ", "))
		}
		if scope, isNeeded := RootScope(schema, field); isNeeded {
			field.Description += " " + describeScope(scope)
		}
		if views := Views(field); len(views) > 0 {
			field.Description += fmt.Sprintf("\n\nOpen to keys of: %s.", strings.Join(views, ", "))
		}
	}
}

func isForGenerator(directive *ast.Directive) bool {
	return directive.Name == "goModel" || directive.Name == "goField"
}

// RootFields lists every query, mutation and subscription, without introspection's.
func RootFields(schema *ast.Schema) ast.FieldList {
	fields := slices.Concat(schema.Query.Fields, schema.Mutation.Fields, schema.Subscription.Fields)
	return slices.DeleteFunc(fields, func(field *ast.FieldDefinition) bool {
		return strings.HasPrefix(field.Name, "__")
	})
}

// Roles lists who may call a field marked @staff, and reports false for any other field.
func Roles(field *ast.FieldDefinition) ([]string, bool) {
	staff := field.Directives.ForName("staff")
	if staff == nil {
		return nil, false
	}
	roles := []string{"ROLE_ADMIN"}
	for _, role := range staff.Arguments.ForName("roles").Value.Children {
		roles = append(roles, role.Value.Raw)
	}
	return slices.Compact(roles), true
}

// Views lists the order views whose keys may call a root field.
func Views(field *ast.FieldDefinition) []string {
	key := field.Directives.ForName("key")
	if key == nil {
		return nil
	}
	var views []string
	for _, view := range key.Arguments.ForName("views").Value.Children {
		views = append(views, view.Value.Raw)
	}
	return views
}

// IsRecord reports whether a type shows an entity with all its columns, as staff see it.
func IsRecord(definition *ast.Definition) bool {
	return definition.Kind == ast.Object && strings.HasSuffix(definition.Position.Src.Name, "entities.generated.graphql")
}

// IsPublic reports whether anyone may call a root field.
func IsPublic(field *ast.FieldDefinition) bool { return field.Directives.ForName("public") != nil }

// IsCached reports whether a root field's anonymous answers may be cached.
func IsCached(field *ast.FieldDefinition) bool {
	public := field.Directives.ForName("public")
	if public == nil {
		return false
	}
	cached := public.Arguments.ForName("cached")
	return cached != nil && cached.Value.Raw == "true"
}
