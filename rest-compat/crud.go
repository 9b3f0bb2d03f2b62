package restcompat

import (
	"cmp"
	"maps"
	"net/http"

	"theke/domain/fault"
	"theke/graph"
)

func (h *Handler) addResource(r resource) {
	h.store(r.one, r.list, r.public)
	h.route("GET /"+r.path, r.serveList)
	h.route("GET /"+r.path+"/{id}", r.serveOne)

	mutation := func(pattern, suffix string, serve func(*call) (any, error)) {
		if graph.Schema().Mutation.Fields.ForName(r.one+suffix) != nil {
			h.store(r.one + suffix)
			h.route(pattern, serve)
		}
	}
	mutation("POST /"+r.path, "Create", r.serveCreate)
	mutation("PUT /"+r.path+"/{id}", "Update", r.serveUpdate)
	mutation("DELETE /"+r.path+"/{id}", "Delete", r.serveDelete)
}

func (r resource) isPublicFor(c *call) bool { return r.public != "" && c.may(r.list) != nil }

func (r resource) serveOne(c *call) (any, error) {
	id, err := c.id()
	if !r.isPublicFor(c) {
		if err = cmp.Or(c.may(r.one), err); err != nil {
			return nil, err
		}
		return found(c.run(r.one, object{"id": id}))
	}

	records, err := r.all(c, nil)
	for _, record := range records {
		if property(record, "id") == id {
			return record, nil
		}
	}
	return nil, cmp.Or[error](err, fault.ErrNotFound)
}

func (r resource) serveCreate(c *call) (any, error) {
	c.status = http.StatusCreated
	if r.create != nil {
		return r.create(c)
	}
	return r.write(c, r.one+"Create", object{})
}

func (r resource) serveUpdate(c *call) (any, error) {
	id, err := c.id()
	if err = cmp.Or(c.may(r.one+"Update"), err); err != nil {
		return nil, err
	}
	return r.write(c, r.one+"Update", object{"id": id})
}

// write passes the body as the input. Further arguments, such as a user's password, come from it too.
func (r resource) write(c *call, mutation string, fromPath object) (any, error) {
	if err := c.may(mutation); err != nil {
		return nil, err
	}
	body, err := c.body(cmp.Or(r.limit, jsonLimit))
	if err == nil && r.prepare != nil {
		err = r.prepare(c, body)
	}
	if err != nil {
		return nil, err
	}
	arguments := maps.Clone(body)
	maps.Copy(arguments, fromPath)
	arguments["input"] = body
	if !r.checksRevision {
		delete(arguments, "revision")
	}
	record, err := c.run(mutation, arguments)
	return record, renameFields(err, r.errorFields)
}

func (r resource) serveDelete(c *call) (any, error) {
	id, err := c.id()
	if err = cmp.Or(c.may(r.one+"Delete"), err); err != nil {
		return nil, err
	}
	// A deletion has no body, so further arguments, such as its reason, stand in the query.
	arguments := object{}
	for name, values := range c.request.URL.Query() {
		arguments[name] = values[0]
	}
	arguments["id"] = id
	return c.run(r.one+"Delete", arguments)
}
