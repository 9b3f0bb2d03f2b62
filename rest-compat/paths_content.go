package restcompat

import "theke/graph"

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

const customersUpload = "orderFileCreate"

var fileLimit = bodyLimit{graph.MaxUploadBody, graph.ErrUploadTooLarge}

// createUpload fills the library for staff who may. The storefront sends "origin": "order", so that
// a manager can order like anyone else.
func createUpload(c *call) (any, error) {
	body, err := c.body(fileLimit)
	if err != nil {
		return nil, err
	}
	mutation := "fileCreate"
	if body["origin"] == "order" || c.may(mutation) != nil {
		mutation = customersUpload
	}
	return c.run(mutation, object{"input": body})
}
