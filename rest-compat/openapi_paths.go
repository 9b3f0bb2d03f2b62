package restcompat

import (
	"cmp"
	"maps"
	"net/http"
	"slices"
	"strings"

	"github.com/vektah/gqlparser/v2/ast"

	"theke/graph"
)

// The endpoints that follow from the rows of the path tables.

func (d *description) addResource(r resource) {
	one, many := "/"+r.path+"/{id}", "/"+r.path
	shown := d.recordOf(r)
	list := endpoint{
		pattern: "GET " + many, field: r.list, public: r.public,
		parameters: listParameters(r), answer: enveloped(listOf(shown)),
	}
	if r.isPaged {
		list.headers = object{"X-Total-Count": object{
			"description": "How many rows match, on all pages.", "schema": leafSchema("Int"),
		}}
	}
	d.add(list)
	d.add(endpoint{pattern: "GET " + one, field: r.one, public: r.public, answer: enveloped(shown)})

	for suffix, pattern := range map[string]string{"Create": "POST " + many, "Update": "PUT " + one, "Delete": "DELETE " + one} {
		if d.operations[r.one+suffix] == nil {
			continue
		}
		write := action{pattern: pattern, field: r.one + suffix, creates: suffix == "Create"}
		if write.creates && r.create != nil {
			write.public = customersUpload
		}
		d.add(d.endpointOf(write, r.checksRevision))
	}
}

func (d *description) recordOf(r resource) object { return d.resultOf(r.one, r.public) }

func listParameters(r resource) []object {
	names, schema, arguments := r.parameterNames(), graph.Schema(), fieldNamed(r.list).Arguments
	var parameters []object
	for _, field := range schema.Types[arguments.ForName("filter").Type.Name()].Fields {
		name := cmp.Or(names[field.Name], referenceName(field.Name))
		parameters = append(parameters, parameter(name, "query", described(textSchema(field.Type), field.Description)))
	}
	if sort := arguments.ForName("sort"); sort != nil {
		var choices []string
		for _, key := range spellings(schema.Types[sort.Type.Name()].Fields.ForName("field").Type.Name()) {
			choices = append(choices, key, "-"+key)
		}
		sorted := object{"type": "string", "enum": choices, "description": "What to sort by; descending with a minus."}
		parameters = append(parameters, parameter("sort", "query", sorted))
	}
	if r.isPaged {
		parameters = append(parameters,
			parameter("page", "query", object{"type": "integer", "minimum": 1, "default": 1}),
			parameter("limit", "query", object{"type": "integer", "minimum": 1, "maximum": graph.MaxPage, "default": defaultLimit}),
		)
	}
	return parameters
}

func (d *description) addAction(a action) { d.add(d.endpointOf(a, a.field != "settingsUpdate")) }

func (d *description) endpointOf(a action, checksRevision bool) endpoint {
	e := endpoint{pattern: a.pattern, field: a.field, public: a.public, answer: enveloped(d.resultOf(a.field, a.public))}
	if a.creates {
		e.status = http.StatusCreated
	}
	arguments := slices.DeleteFunc(slices.Clone(fieldNamed(a.field).Arguments), func(argument *ast.ArgumentDefinition) bool {
		return strings.Contains(a.pattern, "{"+argument.Name+"}") || argument.Name == "revision" && !checksRevision
	})
	switch method, _, _ := strings.Cut(a.pattern, " "); {
	case method == http.MethodGet || method == http.MethodDelete:
		e.parameters = queryParameters(arguments)
	case len(arguments) > 0:
		e.body = asJSON(d.bodyOf(arguments, a.errorFields))
	}
	input := arguments.ForName("input")
	if input != nil && graph.Schema().Types[input.Type.Name()].Fields.ForName(idempotencyKey) != nil {
		key := described(leafSchema("String"), "A random value. A repeat with the same one has no further effect.")
		e.parameters = append(e.parameters, parameter("Idempotency-Key", "header", key))
	}
	return e
}

func queryParameters(arguments ast.ArgumentDefinitionList) []object {
	var parameters []object
	for _, argument := range arguments {
		if argument.Name == "input" {
			parameters = append(parameters, queryParameters(plainFieldsOf(argument.Type))...)
			continue
		}
		name := strings.Replace(referenceName(argument.Name), "search", "q", 1)
		inQuery := parameter(name, "query", described(textSchema(argument.Type), argument.Description))
		inQuery["required"] = argument.Type.NonNull && argument.DefaultValue == nil
		parameters = append(parameters, inQuery)
	}
	return parameters
}

// plainFieldsOf lists those of an input's fields that a query string can hold.
func plainFieldsOf(input *ast.Type) ast.ArgumentDefinitionList {
	types := graph.Schema().Types
	var fields ast.ArgumentDefinitionList
	for _, field := range types[input.Name()].Fields {
		if types[field.Type.Name()].IsLeafType() {
			fields = append(fields, &ast.ArgumentDefinition{
				Name: field.Name, Description: field.Description, Type: field.Type, DefaultValue: field.DefaultValue,
			})
		}
	}
	return fields
}

// bodyOf lays the fields of the input and the other arguments side by side.
func (d *description) bodyOf(arguments ast.ArgumentDefinitionList, restNames map[string]string) object {
	var parts []object
	var others ast.FieldList
	for _, argument := range arguments {
		if argument.Name == "input" {
			parts = append(parts, d.inputSchema(ast.NonNullNamedType(argument.Type.Name(), nil)))
			continue
		}
		others = append(others, &ast.FieldDefinition{
			Name: cmp.Or(restNames[argument.Name], argument.Name), Description: argument.Description,
			Type: argument.Type, DefaultValue: argument.DefaultValue,
		})
	}
	if len(others) > 0 {
		parts = append(parts, d.inputObject(others))
	}
	if len(parts) == 1 {
		return parts[0]
	}
	return object{"allOf": parts}
}

// resultOf is what a path answers, which may depend on the caller.
func (d *description) resultOf(field, public string) object {
	op := d.operations[field]
	shapes := []object{d.unwrapped(op)}
	if op.forKeys != nil {
		shapes = append(shapes, d.unwrapped(op.forKeys))
	}
	if public != "" {
		shown := d.unwrapped(d.operations[public])
		if one, isList := shown["items"].(object); isList {
			shown = one
		}
		shapes = append(shapes, shown)
	}
	if len(shapes) == 1 {
		return shapes[0]
	}
	return object{"anyOf": shapes}
}

// unwrapped follows call.run: a payload stands for its record, and a missing record is a failure.
func (d *description) unwrapped(op *operation) object {
	result := op.selection()[0].(*ast.Field)
	if strings.HasSuffix(op.field.Type.Name(), "Payload") {
		if result = result.SelectionSet[0].(*ast.Field); result.Alias != "record" {
			return object{"type": "null"}
		}
	}
	present := *result.Definition.Type
	present.NonNull = true
	return d.outputSchema(&present, result.SelectionSet)
}

// compoundEndpoints are those that New routes by hand.
func (d *description) compoundEndpoints() []endpoint {
	entry := func(path string, data object) object {
		return record(object{"url": object{"const": "/api/" + path}, "data": data})
	}
	entries := []object{entry("config", d.resultOf("settings", "storeSettings")), entry("users/me", nullable(d.resultOf("me", "")))}
	for _, path := range initialResources {
		entries = append(entries, entry(path, listOf(d.recordOf(resourceAt(path)))))
	}

	form := d.inputObject(graph.Schema().Types["FormRequestInput"].Fields)
	fields := form["properties"].(object)
	delete(fields, "upload")
	maps.Copy(fields, object{"upload[]": listOf(binary())})

	return []endpoint{
		{
			pattern: "GET /init", summary: "The config, the user and the lists that a storefront needs, as the caller may see them.",
			answer: enveloped(object{"type": "array", "prefixItems": entries, "minItems": len(entries)}),
		},
		{
			pattern: "GET /branches/{id}/menus", summary: "The menus of a branch.",
			parameters: []object{parameter("id", "path", leafSchema("ID"))},
			answer:     enveloped(listOf(d.recordOf(resourceAt("menus")))),
		},
		{
			pattern: "POST /custom/forms", field: "formRequestCreate", status: http.StatusCreated,
			body: object{"multipart/form-data": form}, answer: enveloped(object{"type": "null"}),
		},
		{pattern: "GET /openapi.json", summary: "This description.", answer: asJSON(object{})},
	}
}
