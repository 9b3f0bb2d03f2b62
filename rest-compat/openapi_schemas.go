package restcompat

import (
	"maps"
	"slices"
	"strings"

	"github.com/vektah/gqlparser/v2/ast"

	"theke/graph"
)

// JSON schemas of what outgoing.go sends and incoming.go takes.

func commonSchemas() object {
	failure := record(object{
		"message": described(leafSchema("String"), "German text."),
		"field":   described(leafSchema("String"), "Dotted path of the field at fault, such as `items.0.amount`."),
		"code":    object{"type": "string", "enum": valuesOf("ErrorCode"), "description": "Stable reason."},
	})
	failure["required"] = []string{"code", "message"}
	reference := record(object{"id": leafSchema("ID")})
	either := object{"anyOf": []object{leafSchema("ID"), component("Reference")}}
	return object{
		"Failure":        record(object{"errors": listOf(failure)}),
		"Reference":      described(reference, "Another record."),
		"ReferenceInput": described(either, "An id, or an object with one."),
	}
}

var scalarSchemas = map[string]object{
	"Boolean": {"type": "boolean"},
	"Date":    {"type": "string", "format": "date"},
	"Decimal": {"type": "number"},
	"Float":   {"type": "number"},
	"ID":      {"type": "integer"},
	"Int":     {"type": "integer"},
	"JSON":    {},
	"Month":   {"type": "string", "pattern": `^\d{4}-\d{2}$`},
	"String":  {"type": "string"},
	"Time":    {"type": "string", "format": "date-time"},
}

func leafSchema(name string) object {
	if scalar, isScalar := scalarSchemas[name]; isScalar {
		return maps.Clone(scalar)
	}
	return object{"type": "string", "enum": spellings(name)}
}

func valuesOf(enumType string) []string {
	var names []string
	for _, value := range graph.Schema().Types[enumType].EnumValues {
		names = append(names, value.Name)
	}
	return names
}

func spellings(enumType string) []string {
	values := valuesOf(enumType)
	for i, name := range values {
		values[i] = enumValue(enumType, name)
	}
	return values
}

// textSchema describes a value in the query string, where there is no null.
func textSchema(of *ast.Type) object {
	if of.Elem != nil {
		return listOf(textSchema(of.Elem))
	}
	return leafSchema(of.NamedType)
}

// wrapped puts a type's lists and nulls around the schema of its named type.
func wrapped(of *ast.Type, named func(*ast.Definition) object) object {
	var schema object
	if of.Elem != nil {
		schema = listOf(wrapped(of.Elem, named))
	} else {
		schema = named(graph.Schema().Types[of.NamedType])
	}
	if of.NonNull {
		return schema
	}
	return nullable(schema)
}

// outputSchema makes a component of each selection that is just its type's own fragment.
func (d *description) outputSchema(of *ast.Type, selections ast.SelectionSet) object {
	return wrapped(of, func(definition *ast.Definition) object {
		if definition.IsLeafType() {
			return leafSchema(definition.Name)
		}
		spread, isSpread := selections[0].(*ast.FragmentSpread)
		if !isSpread || len(selections) > 1 || spread.Name != definition.Name {
			return d.outputObject(definition, selections)
		}
		if d.schemas[spread.Name] == nil {
			d.schemas[spread.Name] = described(d.outputObject(definition, selections), definition.Description)
		}
		return component(spread.Name)
	})
}

func (d *description) outputObject(definition *ast.Definition, selections ast.SelectionSet) object {
	schema := record(d.properties(selections))
	if reshape := outputSchemaShapes[definition.Name]; reshape != nil {
		reshape(d, schema)
	}
	return schema
}

func (d *description) properties(selections ast.SelectionSet) object {
	properties := object{}
	for _, selection := range selections {
		switch selected := selection.(type) {
		case *ast.FragmentSpread:
			maps.Copy(properties, d.properties(selected.Definition.SelectionSet))
		case *ast.Field:
			name, schema := referenceName(selected.Alias), d.outputSchema(selected.Definition.Type, selected.SelectionSet)
			if name != selected.Alias {
				schema = wrapped(selected.Definition.Type, func(*ast.Definition) object { return component("Reference") })
			}
			properties[name] = described(schema, selected.Definition.Description)
		}
	}
	return properties
}

func (d *description) inputSchema(of *ast.Type) object {
	return wrapped(of, func(definition *ast.Definition) object {
		switch {
		case definition.Name == "ID":
			return component("ReferenceInput")
		case definition.IsLeafType():
			return leafSchema(definition.Name)
		case d.schemas[definition.Name] == nil:
			d.schemas[definition.Name] = object{} // an input may contain itself
			schema := d.inputObject(definition.Fields)
			if reshape := inputSchemaShapes[definition.Name]; reshape != nil {
				reshape(schema)
			}
			d.schemas[definition.Name] = described(schema, definition.Description)
		}
		return component(definition.Name)
	})
}

func (d *description) inputObject(fields ast.FieldList) object {
	properties, required := object{}, []string{}
	for _, field := range fields {
		if field.Name == idempotencyKey {
			continue
		}
		name := referenceName(field.Name)
		properties[name] = described(d.inputSchema(field.Type), field.Description)
		if field.Type.NonNull && field.DefaultValue == nil {
			required = append(required, name)
		}
	}
	return object{"type": "object", "properties": properties, "required": required}
}

// idempotencyKey is the input field that REST takes as a header.
const idempotencyKey = "idempotencyKey"

func component(name string) object { return object{"$ref": "#/components/schemas/" + name} }

func listOf(item object) object { return object{"type": "array", "items": item} }

func binary() object { return object{"type": "string", "format": "binary"} }

// record is an object that always has all its properties.
func record(properties object) object {
	return object{"type": "object", "properties": properties, "required": slices.Sorted(maps.Keys(properties))}
}

func nullable(schema object) object {
	if kind, isPlain := schema["type"].(string); isPlain && schema["enum"] == nil {
		schema["type"] = []string{kind, "null"}
		return schema
	}
	return object{"anyOf": []object{schema, {"type": "null"}}}
}

func described(schema object, text string) object {
	schema["description"] = strings.TrimSpace(text)
	return schema
}
