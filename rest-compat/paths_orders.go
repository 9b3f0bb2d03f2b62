package restcompat

const customersOrder = "/orders/public/{uid}/{hash}"

var orderPaths = paths{
	resources: []resource{
		{
			path: "orders", one: "order", list: "orders", isPaged: true, checksRevision: true,
			prepare: prepareChanges, errorFields: changeFields,
			parameters: map[string]string{"from": "fulfilmentDayFrom", "to": "fulfilmentDayTo"},
		},
	},
	actions: []action{
		{pattern: "POST /orders", field: "orderPlace", prepare: prepareOrder, errorFields: orderFields, creates: true},
		{pattern: "POST /orders/enter", field: "orderEnter", prepare: prepareEntry, errorFields: orderFields, creates: true},
		{pattern: "POST /orders/{id}/items", field: "orderItemAdd", creates: true},
		{pattern: "PUT /orders/{id}/items/{index}", field: "orderItemUpdate"},
		{pattern: "DELETE /orders/{id}/items/{index}", field: "orderItemRemove"},
		{pattern: "POST /orders/{id}/send-offer", field: "orderOfferSend"},
		{pattern: "POST /orders/{id}/confirm-offer", field: "orderOfferConfirm"},
		{pattern: "POST /orders/{id}/anonymize", field: "orderAnonymize"},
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
		{pattern: "POST " + customersOrder + "/accept-offer", field: "orderOfferAccept"},
		{pattern: "POST " + customersOrder + "/decline-offer", field: "orderOfferDecline"},
		{pattern: "POST " + customersOrder + "/questionnaire", field: "orderQuestionnaireSubmit"},
	},
}
