package restcompat

const customersOrder = "/orders/public/{uid}/{hash}"

var orderPaths = paths{
	resources: []resource{
		{
			path: "orders", one: "order", list: "orders", isPaged: true, checksRevision: true, prepare: chooseAppointment,
			parameters: map[string]string{"from": "fulfilmentDayFrom", "to": "fulfilmentDayTo"},
		},
	},
	actions: []action{
		{pattern: "POST /orders", field: "orderPlace", prepare: prepareOrder, errorFields: orderFields, creates: true},
		{pattern: "GET /orders/current", field: "currentOrders"},
		{pattern: "GET /orders/missed", field: "missedOrders"},
		{pattern: "POST /orders/{id}/status/confirm", field: "orderConfirm", prepare: chooseAppointment},
		{pattern: "POST /orders/{id}/status/reject", field: "orderReject", prepare: prepareReason, errorFields: reasonFields},
		{pattern: "POST /orders/{id}/status/cancel", field: "orderCancel", prepare: prepareReason, errorFields: reasonFields},
		{pattern: "POST /orders/{id}/status/in-delivery", field: "orderMarkReady"},
		{pattern: "POST /orders/{id}/status/completed", field: "orderComplete"},
		{pattern: "GET " + customersOrder, field: "storeOrder"},
		{pattern: "POST " + customersOrder + "/confirm-counter-appointment", field: "orderCounterAppointmentAccept"},
		{pattern: "POST " + customersOrder + "/reject-counter-appointment", field: "orderCounterAppointmentDecline"},
		{pattern: "POST " + customersOrder + "/questionnaire", field: "orderQuestionnaireSubmit"},
	},
}
