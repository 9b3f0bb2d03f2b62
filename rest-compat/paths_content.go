package restcompat

var contentPaths = paths{
	resources: []resource{
		{path: "blocks", one: "block", list: "blocks", public: "storeBlocks"},
		{path: "images", one: "image", list: "images", limit: fileLimit},
		{path: "navigations", one: "navigation", list: "navigations", public: "storeNavigations"},
		{path: "sites", one: "site", list: "sites", public: "storeSites"},
		{path: "uploads", one: "file", list: "files", limit: fileLimit, create: createUpload},
	},
	actions: []action{
		{pattern: "GET /fonts", field: "fonts"},
	},
}
