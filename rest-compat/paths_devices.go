package restcompat

var devicePaths = paths{
	resources: []resource{
		{path: "devices", one: "device", list: "devices"},
	},
	actions: []action{
		{pattern: "POST /devices/{id}/test/print", field: "devicePrintTest"},
		{pattern: "POST /devices/{id}/request-device-logs", field: "deviceLog"},
		{pattern: "POST /devices/{id}/polling-url", field: "devicePollingUrlCreate", creates: true},
		{pattern: "POST /device-deliveries/{id}/discard", field: "deviceDeliveryDiscard"},
		{pattern: "POST /orders/{id}/print", field: "orderPrint"},
		{pattern: "GET /orders/{id}/ticket", field: "orderTicket"},
	},
}
