package restcompat

var storePaths = paths{
	actions: []action{
		{pattern: "GET /menu-search", field: "storeMenuSearch"},
		{pattern: "GET /appointment-days", field: "appointmentDays"},
		{pattern: "GET /appointment-slots", field: "appointmentSlots"},
		{pattern: "GET " + customersOrder + "/reorder", field: "storeReorder"},
	},
}
