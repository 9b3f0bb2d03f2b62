package restcompat

var paymentPaths = paths{
	actions: []action{
		{pattern: "POST /orders/{id}/update-payment-status", field: "orderPaymentStatusUpdate"},
		{pattern: "POST /orders/{id}/refund", field: "orderRefund", prepare: prepareRefund},
		{pattern: "POST " + customersOrder + "/abandon-payment", field: "orderPaymentAbandon"},
		{pattern: "GET /payment-alerts", field: "paymentAlerts"},
		{pattern: "POST /payment-alerts/{id}/resolve", field: "paymentAlertResolve"},
		{pattern: "GET /payment-providers", field: "paymentProviders"},
		{pattern: "POST /payment-providers/{provider}/check", field: "paymentProviderCheck"},
	},
}

func prepareRefund(c *call, body object) error {
	if key := c.request.Header.Get("Idempotency-Key"); key != "" {
		body["idempotencyKey"] = key
	}
	return nil
}
