package restcompat

import (
	"cmp"
	"encoding/json"
	"fmt"
	"maps"
	"strconv"
	"strings"
	"time"

	"theke/domain/civil"
	"theke/domain/fault"
	"theke/graph"
)

const defaultLimit = 100

func (r resource) serveList(c *call) (any, error) {
	if !r.isPaged {
		return r.all(c, r.selection(c))
	}

	var failures fault.List
	number := func(name string, fallback, highest int) int {
		value, err := strconv.Atoi(cmp.Or(c.request.URL.Query().Get(name), strconv.Itoa(fallback)))
		if err != nil {
			value = 0
		}
		failures.Add(name, fault.Between(1, highest)(value))
		return value
	}
	limit, pageNumber := number("limit", defaultLimit, graph.MaxPage), number("page", 1, 1_000_000)
	if err := cmp.Or(c.may(r.list), failures.Err()); err != nil {
		return nil, err
	}

	arguments := r.selection(c)
	arguments["first"], arguments["skip"] = limit, (pageNumber-1)*limit
	page, err := r.page(c, arguments)
	if err != nil {
		return nil, err
	}
	c.response.Header().Set("X-Total-Count", fmt.Sprint(page["totalCount"]))
	return nodesOf(page), nil
}

// all reads a whole list, a page at a time.
func (r resource) all(c *call, selection object) ([]any, error) {
	if r.isPublicFor(c) {
		result, err := c.run(r.public, nil)
		records, _ := result.([]any)
		return records, err
	}

	records := []any{}
	arguments := object{"first": graph.MaxPage}
	maps.Copy(arguments, selection)
	for {
		page, err := r.page(c, arguments)
		if err != nil {
			return nil, err
		}
		records = append(records, nodesOf(page)...)
		if property(page["pageInfo"], "hasNextPage") != true {
			return records, nil
		}
		arguments["after"] = property(page["pageInfo"], "endCursor")
	}
}

func (r resource) page(c *call, arguments object) (object, error) {
	result, err := c.run(r.list, arguments)
	page, _ := result.(object)
	failures, _ := fault.From(err)
	for _, failure := range failures {
		failure.Field = strings.TrimSuffix(failure.Field, ".field") // of the sort
	}
	return page, renameFields(err, r.parameterNames())
}

// parameterNames gives the query parameter for a filter field, where the two differ.
func (r resource) parameterNames() map[string]string {
	names := map[string]string{"search": "q"}
	for parameter, field := range r.parameters {
		names[field] = parameter
	}
	return names
}

func nodesOf(page object) []any {
	nodes := page["edges"].([]any)
	for i, edge := range nodes {
		nodes[i] = property(edge, "node")
	}
	return nodes
}

// selection is the filter and the order that the query string asks for, as in sort=-updatedAt.
func (r resource) selection(c *call) object {
	arguments := object{"filter": r.filter(c)}
	if key, isDescending := strings.CutPrefix(c.request.URL.Query().Get("sort"), "-"); isDescending {
		arguments["sort"] = object{"field": key, "direction": "desc"}
	} else if key != "" {
		arguments["sort"] = object{"field": key, "direction": "asc"}
	}
	return arguments
}

// filter turns query parameters into the list's filter. Unknown ones are dropped later.
func (r resource) filter(c *call) object {
	fields := graph.Schema().Types[c.handler.operations[r.list].field.Arguments.ForName("filter").Type.Name()].Fields
	filter := object{}
	for parameter, values := range c.request.URL.Query() {
		name := cmp.Or(r.parameters[parameter], parameter)
		switch field := fields.ForName(name); {
		case name == "q":
			filter["search"] = values[0]
		case name == "ids":
			filter[name] = splitList(values)
		case field != nil && field.Type.Name() == "Time":
			filter[name] = boundOfDay(values[0], strings.HasSuffix(name, "To"))
		default:
			filter[name] = values[0]
		}
	}
	return filter
}

func splitList(values []string) []any {
	var items []any
	for item := range strings.SplitSeq(strings.Join(values, ","), ",") {
		items = append(items, json.Number(item))
	}
	return items
}

// boundOfDay lets a date stand for its first or last instant.
func boundOfDay(value string, isEnd bool) string {
	day, err := civil.ParseDate(value)
	if err != nil {
		return value
	}
	zone := civil.Zone(civil.DefaultZone)
	if isEnd {
		return day.AddDays(1).Start(zone).Add(-time.Microsecond).Format(time.RFC3339Nano)
	}
	return day.Start(zone).Format(time.RFC3339Nano)
}
