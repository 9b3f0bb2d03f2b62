package restcompat

import (
	"cmp"
	"encoding/json"
	"fmt"
	"net/http"
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/vektah/gqlparser/v2/ast"

	"theke/graph"
	"theke/graph/sdl"
)

const introduction = `Each path runs the GraphQL field named in x-graphql-field, and grants, refuses and validates as it does.
Where x-graphql-public-field is given, that field answers callers who lack the role.

Numbers are read exactly. PUT takes what GET gave, ignores read-only fields and keeps omitted ones.
Later releases may add fields and enum values to an answer.`

// serveDescription builds the OpenAPI document when it is first asked for, so start-up does not wait for it.
func (h *Handler) serveDescription() http.HandlerFunc {
	document := sync.OnceValues(func() ([]byte, error) { return json.Marshal(h.describe()) })
	return func(w http.ResponseWriter, _ *http.Request) {
		body, err := document()
		if err != nil {
			WriteError(w, err)
			return
		}
		w.Header().Set("Content-Type", "application/json; charset=utf-8")
		w.Header().Set("Cache-Control", "no-cache")
		_, _ = w.Write(body)
	}
}

// description is an OpenAPI document while it is put together.
type description struct {
	operations map[string]*operation
	paths      map[string]object
	schemas    object
}

// endpoint is one method of one path.
type endpoint struct {
	pattern string
	// field is the root field behind it, if there is one. It lends its description and its permission.
	field   string
	public  string
	summary string
	// parameters are those outside the path, and any of the path that the field does not describe.
	parameters []object
	// body and answer are schemas by media type.
	body    object
	answer  object
	status  int
	headers object
}

func (h *Handler) describe() object {
	d := &description{operations: h.operations, paths: map[string]object{}, schemas: commonSchemas()}
	for _, area := range areas() {
		for _, resource := range area.resources {
			d.addResource(resource)
		}
		for _, action := range area.actions {
			d.addAction(action)
		}
	}
	for _, other := range slices.Concat(d.compoundEndpoints(), d.fileEndpoints(), providerEndpoints()) {
		d.add(other)
	}
	return object{
		"openapi": "3.1.0",
		"info":    object{"title": "Theke REST API", "version": "1", "description": introduction},
		"servers": []object{{"url": "/api"}},
		"paths":   d.paths,
		"components": object{
			"schemas": d.schemas,
			"responses": object{"Failure": object{
				"description": "400 malformed, 401 no login, 403 not allowed, 404 not found, 409 conflict, " +
					"413 too large, 422 invalid, 429 too many requests, 503 try again later.",
				"content": content(asJSON(component("Failure"))),
			}},
			"securitySchemes": object{
				"token":  object{"type": "http", "scheme": "bearer"},
				"cookie": object{"type": "apiKey", "in": "cookie", "name": graph.SessionCookie},
				"key":    object{"type": "apiKey", "in": "header", "name": graph.KeyHeader},
			},
		},
	}
}

func (d *description) add(e endpoint) {
	method, path, _ := strings.Cut(e.pattern, " ")
	status := cmp.Or(e.status, http.StatusOK)
	success := object{"description": http.StatusText(status)}
	entry := object{
		"operationId": operationID(e.pattern),
		"tags":        []string{strings.Split(path, "/")[1]},
		"summary":     e.summary,
		"security":    []object{},
		"parameters":  withPathParameters(e),
		"responses":   object{strconv.Itoa(status): success, "4XX": object{"$ref": "#/components/responses/Failure"}},
	}
	if field := fieldNamed(e.field); field != nil {
		summary, permission, _ := strings.Cut(field.Description, "\n\n")
		entry["summary"] = cmp.Or(e.summary, strings.Join(strings.Fields(summary), " "))
		entry["description"], entry["security"] = permission, security(e, field)
		entry["x-graphql-field"] = e.field
	}
	if e.public != "" {
		entry["x-graphql-public-field"] = e.public
		entry["description"] = fmt.Sprintf("%s\n\nAnyone else is served by `%s`.", entry["description"], e.public)
	}
	if e.body != nil {
		entry["requestBody"] = object{"content": content(e.body)}
	}
	if e.answer != nil {
		success["content"] = content(e.answer)
	}
	if e.headers != nil {
		success["headers"] = e.headers
	}
	if d.paths[path] == nil {
		d.paths[path] = object{}
	}
	d.paths[path][strings.ToLower(method)] = entry
}

func fieldNamed(name string) *ast.FieldDefinition {
	return sdl.RootFields(graph.Schema()).ForName(name)
}

// operationID turns "GET /orders/{id}" into getOrdersById.
func operationID(pattern string) string {
	words := strings.FieldsFunc(strings.ReplaceAll(pattern, "{", "/by/"), func(r rune) bool {
		return strings.ContainsRune(" /-.}", r)
	})
	method, names := strings.ToLower(words[0]), words[1:]
	for i, name := range names {
		names[i] = strings.ToUpper(name[:1]) + name[1:]
	}
	return method + strings.Join(names, "")
}

func security(e endpoint, field *ast.FieldDefinition) []object {
	ways := []object{}
	if _, isStaff := sdl.Roles(field); isStaff || e.field == "me" {
		ways = append(ways, object{"token": []string{}}, object{"cookie": []string{}})
	}
	if len(sdl.Views(field)) > 0 && !strings.Contains(e.pattern, "{apiKey}") {
		ways = append(ways, object{"key": []string{}})
	}
	if e.public != "" {
		ways = append(ways, object{})
	}
	return ways
}

func withPathParameters(e endpoint) []object {
	parameters := []object{}
	for _, match := range wildcard.FindAllStringSubmatch(e.pattern, -1) {
		inPath := parameter(match[1], "path", object{"type": "string"})
		if field := fieldNamed(e.field); field != nil && field.Arguments.ForName(match[1]) != nil {
			argument := field.Arguments.ForName(match[1])
			inPath = parameter(match[1], "path", described(leafSchema(argument.Type.Name()), argument.Description))
		}
		if !slices.ContainsFunc(e.parameters, func(given object) bool { return given["name"] == match[1] }) {
			parameters = append(parameters, inPath)
		}
	}
	return append(parameters, e.parameters...)
}

func parameter(name, place string, schema object) object {
	entry := object{"name": name, "in": place, "required": place == "path", "schema": schema}
	if text, isDescribed := schema["description"]; isDescribed {
		entry["description"] = text
		delete(schema, "description")
	}
	if schema["type"] == "array" {
		entry["explode"] = false
	}
	return entry
}

func content(schemas object) object {
	byType := object{}
	for mediaType, schema := range schemas {
		byType[mediaType] = object{"schema": schema}
	}
	return byType
}

func asJSON(schema object) object { return object{"application/json": schema} }

// enveloped is the answer that WriteData sends.
func enveloped(data object) object { return asJSON(record(object{"data": data})) }
