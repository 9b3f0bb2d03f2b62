package restcompat

var signagePaths = paths{
	resources: []resource{
		{path: "image-templates", one: "imageTemplate", list: "imageTemplates"},
		{path: "digital-signage-segments", one: "signageSegment", list: "signageSegments"},
		{path: "digital-signage-streams", one: "signageStream", list: "signageStreams"},
		{path: "digital-signage-devices", one: "signageDevice", list: "signageDevices"},
	},
	actions: []action{
		{pattern: "GET /image-templates/{id}/layers", field: "imageTemplateLayers"},
		{pattern: "POST /digital-signage-devices/{id}/pair", field: "signageDevicePair"},
		{pattern: "POST /digital-signage-devices/{id}/unpair", field: "signageDeviceUnpair"},
	},
}
