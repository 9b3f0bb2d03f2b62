package restcompat

import (
	"encoding/json"
	"strings"

	"github.com/vektah/gqlparser/v2/ast"

	"theke/graph"
)

// Outgoing ids and decimals become JSON numbers, and enums get REST's spelling. A field such as
// branchId becomes "branch": {"id": …}; a fragment that wants the bare id gives the field an alias.

func outgoingObject(record object, selections ast.SelectionSet) object {
	for _, selection := range selections {
		switch selected := selection.(type) {
		case *ast.FragmentSpread:
			outgoingObject(record, selected.Definition.SelectionSet)
		case *ast.Field:
			value := outgoing(record[selected.Alias], selected)
			if name := referenceName(selected.Alias); name != selected.Alias {
				delete(record, selected.Alias)
				record[name] = asReferences(value)
			} else {
				record[name] = value
			}
		}
	}
	return record
}

func outgoing(value any, field *ast.Field) any {
	definition := graph.Schema().Types[field.Definition.Type.Name()]
	if definition.Name == "JSON" {
		return value
	}
	switch given := value.(type) {
	case []any:
		for i, item := range given {
			given[i] = outgoing(item, field)
		}
	case object:
		outgoingObject(given, field.SelectionSet)
		if reshape := outgoingShapes[definition.Name]; reshape != nil {
			reshape(given)
		}
	case string:
		return outgoingText(given, definition)
	}
	return value
}

func outgoingText(text string, definition *ast.Definition) any {
	switch {
	case definition.Kind == ast.Enum:
		return enumValue(definition.Name, text)
	case definition.Name == "ID":
		return json.Number(text)
	case definition.Name == "Decimal" && strings.Contains(text, "."):
		return json.Number(strings.TrimSuffix(strings.TrimRight(text, "0"), "."))
	case definition.Name == "Decimal":
		return json.Number(text)
	}
	return text
}

func asReferences(value any) any {
	switch ids := value.(type) {
	case nil:
		return nil
	case []any:
		for i, id := range ids {
			ids[i] = object{"id": id}
		}
		return ids
	}
	return object{"id": value}
}
