package restcompat

// action is a path that calls one root field. The field's arguments come from the query string,
// the body and the path, a later one winning; its input is the whole body.
type action struct {
	pattern string
	field   string
	// public is the root field that answers callers who may not use the one above.
	public string
	// prepare reshapes the body first.
	prepare func(*call, object) error
	// errorFields names the REST field behind an argument or input field, where the two differ.
	errorFields map[string]string
	creates     bool
}

const customersOrder = "/orders/public/{uid}/{hash}"

var actions = []action{
	{pattern: "POST /login", field: "sessionCreate"},
	{pattern: "POST /logout", field: "sessionDelete"},
	{pattern: "GET /users/me", field: "me", prepare: requireLogin},
	{pattern: "POST /users/me/password", field: "passwordChange"},
	{pattern: "POST /password-reset", field: "passwordResetRequest"},
	{pattern: "POST /users/{id}/link", field: "userLinkCreate"},
	{pattern: "POST /users/{id}/unlock", field: "userUnlock"},

	{pattern: "GET /setup-checklist", field: "setupChecklist"},
	{pattern: "GET /failed-jobs", field: "failedJobs"},
	{pattern: "POST /failed-jobs/{id}/retry", field: "failedJobRetry"},
	{pattern: "DELETE /failed-jobs/{id}", field: "failedJobDelete"},

	{pattern: "GET /config", field: "settings", public: "storeSettings"},
	{pattern: "POST /config", field: "settingsUpdate", prepare: ignoreRevision},
	{pattern: "POST /config/test-mail", field: "mailTestSend"},
	{pattern: "POST /analytics-log", field: "analyticsEventCreate", prepare: prepareEvent},
	{pattern: "GET /fonts", field: "fonts"},

	{pattern: "POST /products/{id}/duplicate", field: "productDuplicate", creates: true},
	{pattern: "POST /menus/{id}/duplicate", field: "menuDuplicate", creates: true},

	{pattern: "POST /orders", field: "orderPlace", prepare: prepareOrder, errorFields: orderFields, creates: true},
	{pattern: "GET /orders/current", field: "currentOrders"},
	{pattern: "GET /orders/missed", field: "missedOrders"},
	{pattern: "POST /orders/{id}/status/confirm", field: "orderConfirm", prepare: chooseAppointment},
	{pattern: "POST /orders/{id}/status/reject", field: "orderReject", prepare: prepareReason, errorFields: reasonFields},
	{pattern: "POST /orders/{id}/status/cancel", field: "orderCancel", prepare: prepareReason, errorFields: reasonFields},
	{pattern: "POST /orders/{id}/status/in-delivery", field: "orderMarkReady"},
	{pattern: "POST /orders/{id}/status/completed", field: "orderComplete"},

	{pattern: "GET " + customersOrder, field: "storeOrder"},
	{pattern: "POST " + customersOrder + "/confirm-counter-appointment", field: "orderCounterAppointmentAccept"},
	{pattern: "POST " + customersOrder + "/reject-counter-appointment", field: "orderCounterAppointmentDecline"},
	{pattern: "POST " + customersOrder + "/questionnaire", field: "orderQuestionnaireSubmit"},
}
