package restcompat

var messagePaths = paths{
	actions: []action{
		{pattern: "POST /orders/{id}/resend-new-order-email", field: "orderEmailResend"},
		{pattern: "POST /orders/{id}/resend-new-order-sms", field: "orderSmsResend"},
		{pattern: "POST /devices/{id}/test/notification", field: "deviceNotificationTest"},
		{pattern: "POST /config/test-sms", field: "smsTestSend"},
	},
}
