package restcompat

var deskPaths = paths{
	actions: []action{
		// The server takes the key from these two paths as it would from the header.
		{pattern: "GET /orders/frontdesk/{branchId}/{apiKey}", field: "frontdeskOrders"},
		{pattern: "GET /orders/backoffice/{branchId}/{apiKey}", field: "backofficeOrders"},

		{pattern: "POST /orders/{id}/acknowledge-cancellation", field: "orderCancellationAcknowledge"},
		{pattern: "GET /production-list", field: "productionList"},
		{pattern: "GET /sold-out-marks", field: "soldOutMarks"},
		{pattern: "POST /sold-out-marks", field: "soldOutMarkSet", creates: true},
		{pattern: "DELETE /sold-out-marks/{id}", field: "soldOutMarkDelete"},
		{pattern: "GET /branches/{branchId}/throttles", field: "throttles"},
		{pattern: "POST /branches/{branchId}/throttles", field: "throttleSet"},
		{pattern: "DELETE /branches/{branchId}/throttles", field: "throttleClear"},
	},
}
