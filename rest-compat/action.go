package restcompat

import (
	"maps"
	"net/http"
	"regexp"
)

var wildcard = regexp.MustCompile(`\{(\w+)\}`)

func (h *Handler) addAction(a action) {
	h.store(a.field, a.public)
	h.route(a.pattern, a.serve)
}

func (a action) serve(c *call) (any, error) {
	field := a.field
	if err := c.may(field); err != nil {
		if a.public == "" {
			return nil, err
		}
		field = a.public
	}
	arguments, err := a.arguments(c)
	if err != nil {
		return nil, err
	}
	if a.creates {
		c.status = http.StatusCreated
	}

	result, err := c.run(field, arguments)
	if c.request.Method == http.MethodGet {
		result, err = found(result, err)
	}
	return result, renameFields(err, a.errorFields)
}

func (a action) arguments(c *call) (object, error) {
	body, err := c.body(jsonLimit)
	if err == nil && a.prepare != nil {
		err = a.prepare(c, body)
	}
	if err != nil {
		return nil, err
	}

	arguments := object{}
	for name, values := range c.request.URL.Query() {
		arguments[name] = values[0]
	}
	alias(arguments, "q", "search")
	maps.Copy(arguments, body)
	for _, match := range wildcard.FindAllStringSubmatch(a.pattern, -1) {
		// The body must not override the path under a reference's other name.
		delete(arguments, referenceName(match[1]))
		arguments[match[1]] = c.request.PathValue(match[1])
	}
	if _, err := c.id(); err != nil && c.request.PathValue("id") != "" {
		return nil, err
	}
	if c.request.Method == http.MethodGet {
		body = maps.Clone(arguments)
	}
	arguments["input"] = body
	return arguments, nil
}
