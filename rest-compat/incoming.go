package restcompat

import (
	"encoding/json"

	"github.com/vektah/gqlparser/v2/ast"

	"theke/domain/enum"
	"theke/graph"
)

// Incoming JSON is fitted to the schema's types. Unknown and read-only fields are dropped, and what
// does not fit is passed on for GraphQL to refuse.

func variablesOf(field *ast.FieldDefinition, arguments object) map[string]any {
	variables := object{}
	for _, argument := range field.Arguments {
		value, isGiven := lookUp(arguments, argument.Name)
		if value = incoming(value, argument.Type); isGiven && value != nil {
			variables[argument.Name] = value
		}
	}
	return variables
}

func lookUp(from object, field string) (any, bool) {
	if value, isGiven := from[referenceName(field)]; isGiven {
		return value, true
	}
	value, isGiven := from[field]
	return value, isGiven
}

func incoming(value any, want *ast.Type) any {
	if value == nil {
		return nil
	}
	if want.Elem != nil {
		return incomingList(value, want.Elem)
	}
	definition := graph.Schema().Types[want.NamedType]
	if reshape := incomingShapes[definition.Name]; reshape != nil {
		value = reshape(value)
	}

	switch given := value.(type) {
	case object:
		if definition.Name == "ID" && given["id"] != nil {
			return incoming(given["id"], want)
		}
		if definition.Kind == ast.InputObject {
			return incomingObject(given, definition)
		}
	case json.Number:
		if definition.Name == "ID" || definition.Name == "String" {
			return given.String()
		}
	case string:
		return incomingText(given, definition)
	}
	return value
}

func incomingList(value any, element *ast.Type) any {
	items, isList := value.([]any)
	if text, isText := value.(string); isText && element.NamedType == "ID" {
		items = splitList([]string{text})
	} else if isText && element.NamedType == "Allergen" {
		items = allergenLetters(text)
	} else if !isList {
		items = []any{value}
	}
	fitted := make([]any, len(items))
	for i, item := range items {
		fitted[i] = incoming(item, element)
	}
	return fitted
}

func incomingObject(given object, definition *ast.Definition) object {
	fitted := object{}
	for _, field := range definition.Fields {
		value, isGiven := lookUp(given, field.Name)
		// Where GraphQL takes no null, leaving the field out brings in its default.
		if value = incoming(value, field.Type); isGiven && (value != nil || !field.Type.NonNull) {
			fitted[field.Name] = value
		}
	}
	return fitted
}

// incomingText also serves query parameters and forms, in which everything is text.
func incomingText(text string, definition *ast.Definition) any {
	switch {
	case definition.Name == "String" || definition.Name == "JSON":
		return text
	case text == "":
		return nil
	case definition.Kind == ast.Enum:
		return enum.Name(text)
	case definition.Name == "Boolean" && (text == "true" || text == "1"):
		return true
	case definition.Name == "Boolean" && (text == "false" || text == "0"):
		return false
	case definition.Name == "Int" || definition.Name == "Float":
		return json.Number(text)
	}
	return text
}
