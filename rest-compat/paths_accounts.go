package restcompat

import (
	"maps"
	"slices"

	"github.com/vektah/gqlparser/v2/ast"

	"theke/domain/fault"
	"theke/domain/viewer"
	"theke/graph"
)

var accountPaths = paths{
	resources: []resource{
		{path: "tokens", one: "token", list: "tokens", prepare: refuseUnknownLimits},
		{path: "users", one: "user", list: "users"},
	},
	actions: []action{
		{pattern: "POST /login", field: "sessionCreate"},
		{pattern: "POST /logout", field: "sessionDelete"},
		{pattern: "GET /users/me", field: "me", prepare: requireLogin},
		{pattern: "POST /users/me/password", field: "passwordChange"},
		{pattern: "POST /password-reset", field: "passwordResetRequest"},
		{pattern: "POST /users/{id}/link", field: "userLinkCreate"},
		{pattern: "POST /users/{id}/unlock", field: "userUnlock"},
	},
}

func requireLogin(c *call, _ object) error {
	if !viewer.From(c.request.Context()).IsStaff() {
		return fault.ErrUnauthenticated
	}
	return nil
}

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
