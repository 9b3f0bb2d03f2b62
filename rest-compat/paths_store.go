package restcompat

var storePaths = paths{
	actions: []action{
		{pattern: "GET /menu-search", field: "storeMenuSearch"},
		{pattern: "GET " + customersOrder + "/reorder", field: "storeReorder"},
	},
}
