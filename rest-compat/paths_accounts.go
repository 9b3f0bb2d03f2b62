package restcompat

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
