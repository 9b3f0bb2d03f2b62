package restcompat

import (
	"maps"
	"slices"

	"github.com/vektah/gqlparser/v2/ast"

	"theke/domain/fault"
	"theke/graph"
)

var errUnknownField = fault.Invalidf("Dieses Feld gibt es nicht.")

// refuseUnknownLimits is stricter than other paths, which drop what they do not know: a misspelt
// limit would give a token all its user's rights.
func refuseUnknownLimits(_ *call, body object) error {
	known := graph.Schema().Types["TokenCreateInput"].Fields
	var failures fault.List
	for _, name := range slices.Sorted(maps.Keys(body)) {
		isNamed := func(field *ast.FieldDefinition) bool { return name == field.Name || name == referenceName(field.Name) }
		if !slices.ContainsFunc(known, isNamed) {
			failures.Add(name, errUnknownField)
		}
	}
	return failures.Err()
}
