package restcompat

var productionPaths = paths{
	actions: []action{
		{pattern: "GET /production-list", field: "productionList"},
	},
}
