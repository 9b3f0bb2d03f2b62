package graph

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
	"github.com/vektah/gqlparser/v2"
	"github.com/vektah/gqlparser/v2/ast"
	"github.com/vektah/gqlparser/v2/validator"

	"theke/domain/domaintest"
)

// A query is refused with a reason, or is within the limits once its fragments are spread.
func FuzzQueryLimits(f *testing.F) {
	for _, seed := range []string{
		`{ storeMenu(branch: "mitte") { categories { a: name ... on StoreCategory { name } } } }`,
		`query($n: Int = 501) { products(first: $n) { edges { node { id } } } }`,
		`{ products(first: null, filter: {ids: [1, 99999999999999999999]}) { totalCount } }`,
		`{ ...A ...A } fragment A on Query { __schema { types { name } } }`,
		`{ ...A } fragment A on Query { ...B } fragment B on Query { ...A }`,
		`{ storeNavigations { items ` + strings.Repeat("{ children ", 12) + "{ label" + strings.Repeat("}", 15),
		`mutation { sessionDelete { __typename } }`, `{`,
	} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, query string) {
		if domaintest.IsRefusal(t, checkShape(query)) {
			return
		}
		document, invalid := gqlparser.LoadQueryWithRules(Schema(), query, nil)
		if invalid != nil {
			return
		}
		for _, operation := range document.Operations {
			fields, depth := spreadSize(operation.SelectionSet)
			require.LessOrEqual(t, fields, maxFields)
			require.LessOrEqual(t, depth, maxDepth)
			if variables, err := validator.VariableValues(Schema(), operation, nil); err == nil {
				domaintest.IsRefusal(t, CheckLimits(operation, variables))
			}
		}
	})
}

func spreadSize(selections ast.SelectionSet) (fields, depth int) {
	for _, selection := range selections {
		var innerFields, innerDepth int
		switch selected := selection.(type) {
		case *ast.Field:
			innerFields, innerDepth = spreadSize(selected.SelectionSet)
			innerFields, innerDepth = innerFields+1, innerDepth+1
		case *ast.InlineFragment:
			innerFields, innerDepth = spreadSize(selected.SelectionSet)
		case *ast.FragmentSpread:
			innerFields, innerDepth = spreadSize(selected.Definition.SelectionSet)
		}
		fields, depth = fields+innerFields, max(depth, innerDepth)
	}
	return fields, depth
}
