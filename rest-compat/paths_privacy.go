package restcompat

// A search is a POST, because an address does not belong in a URL.
var privacyPaths = paths{
	actions: []action{
		{pattern: "POST /personal-data/search", field: "personalData"},
		{pattern: "POST /personal-data/anonymize", field: "personalDataAnonymize"},
		{pattern: "GET /retention-forecasts/{kind}", field: "retentionForecast"},
	},
}

func personalDataExport() endpoint {
	export := transfer("POST /personal-data/export", "personalDataExportUrl", "A person's data and files.", "application/zip")
	export.body = asJSON(object{
		"type": "object", "properties": object{"email": leafSchema("String"), "phone": leafSchema("String")},
	})
	return export
}
