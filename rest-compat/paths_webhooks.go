package restcompat

var webhookPaths = paths{
	resources: []resource{
		{path: "webhooks", one: "webhook", list: "webhooks"},
		{path: "webhook-deliveries", one: "webhookDelivery", list: "webhookDeliveries", isPaged: true},
	},
	actions: []action{
		{pattern: "POST /webhooks/{id}/secret", field: "webhookSecretRotate"},
		{pattern: "POST /webhooks/{id}/ping", field: "webhookPing", creates: true},
		{pattern: "POST /webhook-deliveries/{id}/replay", field: "webhookDeliveryReplay", creates: true},
	},
}
