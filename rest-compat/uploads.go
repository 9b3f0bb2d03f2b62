package restcompat

import "theke/graph"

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
