package apitest

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"time"
)

// schemaCheck knows as much of JSON Schema as the OpenAPI document uses.
type schemaCheck struct {
	components JSON
	// isStrict also objects to properties that the schema does not name.
	isStrict bool
}

// problems lists where a decoded value departs from a schema.
func (c schemaCheck) problems(schema JSON, value any, at string) []string {
	if reference, isReference := schema["$ref"].(string); isReference {
		return c.problems(c.components[strings.TrimPrefix(reference, "#/components/schemas/")].(JSON), value, at)
	}
	if choices := listAt(schema, "anyOf"); choices != nil {
		return c.closest(choices, value, at)
	}
	if !fitsItself(schema, value) {
		return []string{fmt.Sprintf("%s: %v does not fit %v", at, value, []any{schema["type"], schema["format"], schema["enum"]})}
	}

	var found []string
	for _, part := range listAt(schema, "allOf") {
		found = append(found, c.problems(part.(JSON), value, at)...)
	}
	switch given := value.(type) {
	case JSON:
		found = append(found, c.objectProblems(schema, given, at)...)
	case []any:
		for i, item := range given {
			items, _ := schema["items"].(JSON)
			if leading := listAt(schema, "prefixItems"); i < len(leading) {
				items = leading[i].(JSON)
			}
			found = append(found, c.problems(items, item, fmt.Sprint(at, ".", i))...)
		}
	}
	return found
}

func (c schemaCheck) closest(choices []any, value any, at string) []string {
	var all [][]string
	for _, choice := range choices {
		all = append(all, c.problems(choice.(JSON), value, at))
	}
	return slices.MinFunc(all, func(a, b []string) int { return len(a) - len(b) })
}

func (c schemaCheck) objectProblems(schema, value JSON, at string) (found []string) {
	for _, name := range listAt(schema, "required") {
		if _, isGiven := value[name.(string)]; !isGiven {
			found = append(found, fmt.Sprintf("%s.%s is missing", at, name))
		}
	}
	properties, hasProperties := schema["properties"].(JSON)
	for name, item := range value {
		property, isNamed := properties[name].(JSON)
		if !isNamed {
			property, _ = schema["additionalProperties"].(JSON)
		}
		if c.isStrict && hasProperties && !isNamed {
			found = append(found, fmt.Sprintf("%s.%s is not described", at, name))
		}
		found = append(found, c.problems(property, item, at+"."+name)...)
	}
	return found
}

var formats = map[any]string{"date": time.DateOnly, "date-time": time.RFC3339}

func fitsItself(schema JSON, value any) bool {
	if text, isText := value.(string); isText && formats[schema["format"]] != "" {
		if _, err := time.Parse(formats[schema["format"]], text); err != nil {
			return false
		}
	}
	for _, keyword := range []string{"enum", "const"} {
		if allowed := listAt(schema, keyword); allowed != nil && !slices.Contains(allowed, value) {
			return false
		}
	}
	kinds := listAt(schema, "type")
	return kinds == nil || slices.ContainsFunc(kindsOf(value), func(kind any) bool { return slices.Contains(kinds, kind) })
}

func kindsOf(value any) []any {
	switch given := value.(type) {
	case nil:
		return []any{"null"}
	case bool:
		return []any{"boolean"}
	case string:
		return []any{"string"}
	case []any:
		return []any{"array"}
	case json.Number:
		if _, err := given.Int64(); err != nil {
			return []any{"number"}
		}
		return []any{"number", "integer"}
	}
	return []any{"object"}
}

// listAt reads a keyword that holds one value or several.
func listAt(schema JSON, keyword string) []any {
	if list, isList := schema[keyword].([]any); isList || schema[keyword] == nil {
		return list
	}
	return []any{schema[keyword]}
}
