package restcompat

var systemPaths = paths{
	resources: []resource{
		{
			path: "logs", one: "logEntry", list: "logEntries", isPaged: true,
			parameters: map[string]string{"from": "createdAtFrom", "to": "createdAtTo", "record": "entityId"},
		},
	},
	actions: []action{
		{pattern: "GET /setup-checklist", field: "setupChecklist"},
		{pattern: "GET /failed-jobs", field: "failedJobs"},
		{pattern: "POST /failed-jobs/{id}/retry", field: "failedJobRetry"},
		{pattern: "DELETE /failed-jobs/{id}", field: "failedJobDelete"},
		{pattern: "GET /config", field: "settings", public: "storeSettings"},
		{pattern: "POST /config", field: "settingsUpdate", prepare: ignoreRevision},
		{pattern: "POST /config/test-mail", field: "mailTestSend"},
		{pattern: "POST /analytics-log", field: "analyticsEventCreate", prepare: prepareEvent},
	},
}

func ignoreRevision(_ *call, body object) error {
	delete(body, "revision")
	return nil
}

func prepareEvent(_ *call, body object) error {
	alias(body, "name", "action")
	return nil
}
