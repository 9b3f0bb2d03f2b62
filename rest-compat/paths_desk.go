package restcompat

// The server takes the key from these paths as it would from the header.
var deskPaths = paths{
	actions: []action{
		{pattern: "GET /orders/frontdesk/{branchId}/{apiKey}", field: "frontdeskOrders"},
		{pattern: "GET /orders/backoffice/{branchId}/{apiKey}", field: "backofficeOrders"},
		{pattern: "POST /orders/{id}/acknowledge-cancellation", field: "orderCancellationAcknowledge"},
	},
}
