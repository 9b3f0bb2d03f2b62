package restcompat

var throttlePaths = paths{
	actions: []action{
		{pattern: "GET /branches/{branchId}/throttles", field: "throttles"},
		{pattern: "POST /branches/{branchId}/throttles", field: "throttleSet"},
		{pattern: "DELETE /branches/{branchId}/throttles", field: "throttleClear"},
		{pattern: "GET /appointment-days", field: "appointmentDays"},
		{pattern: "GET /appointment-slots", field: "appointmentSlots"},
	},
}
