package server_test

import (
	"cmp"
	"encoding/json"
	"fmt"
	"maps"
	"net/url"
	"slices"
	"strings"

	"github.com/vektah/gqlparser/v2/ast"

	"theke/graph"
	. "theke/server/apitest"
)

// Requests are made up from the schema, so that a new field is called without anyone adding it here.

// guess chooses a caller's arguments. All ids are the same number, and all enums take the value of that number.
type guess struct {
	number int
	texts  map[string]string
}

func (s *contractShop) guess(caller *contractCaller, number int) guess {
	texts := map[string]string{
		"uid": s.order.Get("uid").String(), "branch": "mitte", "identifier": "probe-1", "path": "probe-1",
		"type": "Product", "provider": "stripe", "kind": "revenue",
		"Date": "2027-02-08", "Month": "2027-02", "Time": Instant("2027-02-08 13:00"), "Decimal": "1",
	}
	if number == 2 {
		texts["uid"], texts["branch"], texts["path"] = s.foreignOrder.Get("uid").String(), "nord", "verborgen"
	}
	maps.Copy(texts, caller.knows)
	return guess{number: number, texts: texts}
}

// arguments fills in what is required, and from the second guess on the optional ids too.
func (g guess) arguments(field *ast.FieldDefinition) JSON {
	values := JSON{}
	for _, argument := range field.Arguments {
		if argument.Type.NonNull && argument.DefaultValue == nil || argument.Type.NamedType == "ID" && g.number > 1 {
			values[argument.Name] = g.value(argument.Name, argument.Type)
		}
	}
	if field.Arguments.ForName("first") != nil {
		values["first"] = 50
	}
	return values
}

func (g guess) value(name string, of *ast.Type) any {
	if of.Elem != nil {
		return []any{g.value(name, of.Elem)}
	}
	switch definition := graph.Schema().Types[of.NamedType]; {
	case definition.Kind == ast.Enum:
		return definition.EnumValues[(g.number-1)%len(definition.EnumValues)].Name
	case definition.Kind == ast.InputObject:
		input := JSON{}
		for _, field := range definition.Fields {
			if field.Type.NonNull && field.DefaultValue == nil {
				input[field.Name] = g.value(field.Name, field.Type)
			}
		}
		return input
	case name == "year":
		return 2027
	case definition.Name == "ID" || definition.Name == "Int":
		return g.number
	case definition.Name == "Boolean":
		return true
	}
	return cmp.Or(g.texts[of.NamedType], g.texts[name], "falsch")
}

// operation calls a root field, whose answer is named result.
func (g guess) operation(field *ast.FieldDefinition, selection string) (string, JSON) {
	kind := "query"
	if graph.Schema().Mutation.Fields.ForName(field.Name) != nil {
		kind = "mutation"
	} else if graph.Schema().Subscription.Fields.ForName(field.Name) != nil {
		kind = "subscription"
	}
	variables := g.arguments(field)
	var declared, passed string
	for _, name := range slices.Sorted(maps.Keys(variables)) {
		declared += fmt.Sprintf("$%s: %s ", name, field.Arguments.ForName(name).Type)
		passed += fmt.Sprintf("%s: $%[1]s ", name)
	}
	if len(variables) > 0 {
		declared, passed = "("+declared+")", "("+passed+")"
	}
	return fmt.Sprintf("%s%s { result: %s%s %s }", kind, declared, field.Name, passed, selection), variables
}

// rest sends the same arguments to a path, which takes GraphQL's spelling too, and checks the answer's shape.
func (g guess) rest(caller *contractCaller, e *Endpoint) *Response {
	arguments := JSON{}
	if field := contractField(e.Field); field != nil {
		arguments = g.arguments(field)
	}
	path := pathParameter.ReplaceAllStringFunc(e.Path, func(wildcard string) string {
		name := strings.Trim(wildcard, "{}")
		if name == "id" {
			return fmt.Sprint(g.number)
		}
		return fmt.Sprint(cmp.Or[any](arguments[name], cmp.Or(g.texts[name], "falsch")))
	})

	input, _ := arguments["input"].(JSON)
	delete(arguments, "input")
	query := url.Values{}
	for name, value := range arguments {
		text, _ := json.Marshal(value)
		query.Set(strings.Replace(strings.TrimSuffix(name, "Id"), "Ids", "s", 1), strings.Trim(string(text), `"[]`))
	}
	if e.Path == "/products/import" {
		clear(query)
	}
	answer := caller.Do(e.Method, "/api"+path+"?"+query.Encode(), Merge(arguments, input))
	e.CheckAnswer(answer)
	return answer
}

func contractField(name string) *ast.FieldDefinition {
	schema := graph.Schema()
	return cmp.Or(schema.Query.Fields.ForName(name), schema.Mutation.Fields.ForName(name))
}

// leaf is the way from a root field's result down to a scalar.
type leaf []leafStep

type leafStep struct {
	owner string
	field *ast.FieldDefinition
}

func (l leaf) last() string { return l[len(l)-1].owner + "." + l[len(l)-1].field.Name }

// leavesOf reaches every field below a type, entering each relation once.
func leavesOf(typeName string) (leaves []leaf) {
	entered := map[*ast.FieldDefinition]bool{}
	var descend func(owner string, way leaf)
	descend = func(owner string, way leaf) {
		for _, field := range graph.Schema().Types[owner].Fields {
			further := append(slices.Clone(way), leafStep{owner, field})
			if graph.Schema().Types[field.Type.Name()].IsLeafType() {
				leaves = append(leaves, further)
			} else if !entered[field] {
				entered[field] = true
				descend(field.Type.Name(), further)
			}
		}
	}
	descend(typeName, nil)
	return leaves
}

// selection asks for these leaves, of which neighbours share their way as far as it is the same.
func (g guess) selection(leaves []leaf) string {
	if len(leaves) == 0 || len(leaves[0]) == 0 {
		return ""
	}
	var text strings.Builder
	for len(leaves) > 0 {
		field := leaves[0][0].field
		var below []leaf
		for ; len(leaves) > 0 && leaves[0][0].field == field; leaves = leaves[1:] {
			below = append(below, leaves[0][1:])
		}
		text.WriteString(field.Name)
		for name, value := range g.arguments(field) {
			fmt.Fprintf(&text, "(%s: %v)", name, value)
		}
		text.WriteString(g.selection(below) + " ")
	}
	return "{ " + text.String() + "}"
}
