package main

import (
	"fmt"
	"strings"

	"entgo.io/ent/entc/gen"
	"github.com/vektah/gqlparser/v2/ast"
)

// shapeSchema fits what entgql generated to this API. Root fields are all written by hand, so that
// each declares who may call it; `node` goes because it would reach any record by id.
func shapeSchema(graph *gen.Graph, schema *ast.Schema) error {
	delete(schema.Types, "Query")
	delete(schema.Types, "Node")
	delete(schema.Types, "Time")
	delete(schema.Directives, "goField")
	rename(schema, "OrderDirection", "SortDirection", "theke/ent.OrderDirection")

	for _, node := range graph.Nodes {
		name := graphQLName(node)
		if schema.Types[name] == nil {
			continue
		}
		shapeType(schema, node)
		if entity(node).Editable {
			schema.AddTypes(inputType(node), payloadType(name))
		}
		if entity(node).Listed {
			schema.AddTypes(filterType(node))
			shapeConnection(schema, name)
		}
	}
	return nil
}

func shapeType(schema *ast.Schema, node *gen.Type) {
	object := schema.Types[graphQLName(node)]
	object.Description = entity(node).Description
	object.Interfaces = nil
	object.Directives = goModel("theke/ent." + node.Name)
	object.Fields.ForName("id").Description = "Identifies the record."

	for _, field := range object.Fields {
		field.Directives = nil
		// A list of related records is empty rather than null.
		field.Type.NonNull = field.Type.NonNull || field.Type.Elem != nil
	}
	for _, f := range node.Fields {
		if field := object.Fields.ForName(api(f).Field); field != nil {
			field.Type = parseType(api(f).Type)
			field.Type.NonNull = api(f).NonNull
		}
		if enum := schema.Types[api(f).Type]; enum != nil && f.IsEnum() {
			enum.Description = f.Comment()
		}
	}
}

// shapeConnection says "sort" where entgql says "order", which here means something else.
func shapeConnection(schema *ast.Schema, name string) {
	rename(schema, name+"OrderField", name+"SortField", "theke/ent."+name+"OrderField")
	rename(schema, name+"Order", name+"Sort", "theke/ent."+name+"Order")
	schema.Types[name+"Sort"].Description = fmt.Sprintf("The order of a list of `%s`.", name)
	schema.Types[name+"SortField"].Description = fmt.Sprintf("What a list of `%s` can be sorted by.", name)

	connection, edge := schema.Types[name+"Connection"], schema.Types[name+"Edge"]
	connection.Description = fmt.Sprintf("One page of a list of `%s`.", name)
	connection.Fields.ForName("edges").Type = ast.NonNullListType(ast.NonNullNamedType(edge.Name, nil), nil)
	edge.Fields.ForName("node").Type.NonNull = true
}

func inputType(node *gen.Type) *ast.Definition {
	name := graphQLName(node)
	input := &ast.Definition{
		Kind: ast.InputObject,
		Name: name + "Input",
		Description: fmt.Sprintf("Creates or changes a `%s`. A field that is left out keeps its value, "+
			"null resets it, and a list replaces the old one.", name),
		Directives: goModel("theke/ent." + node.Name + "Input"),
	}
	for _, f := range inputColumns(node) {
		description := f.Comment()
		if !f.Optional && !f.Default {
			description += " Required."
		}
		if f.Sensitive() {
			description += " Write-only."
		}
		addField(input, api(f).Field, api(f).InputType, description)
	}
	for _, edge := range inputEdges(node) {
		addField(input, linksName(edge), "[ID!]", edge.Comment())
	}
	return input
}

func payloadType(name string) *ast.Definition {
	payload := &ast.Definition{
		Kind:        ast.Object,
		Name:        name + "Payload",
		Description: fmt.Sprintf("Result of writing a `%s`.", name),
	}
	addField(payload, strings.ToLower(name[:1])+name[1:], name, "The record as stored; null on failure.")
	addField(payload, "errors", "[UserError!]!", "Empty on success.")
	return payload
}

func filterType(node *gen.Type) *ast.Definition {
	name := graphQLName(node)
	filter := &ast.Definition{
		Kind:        ast.InputObject,
		Name:        name + "Filter",
		Description: fmt.Sprintf("Narrows a list of `%s`. Every given field must match.", name),
		Directives:  goModel("theke/ent." + node.Name + "Filter"),
	}
	addField(filter, "ids", "[ID!]", "Only these records.")
	if isSearchable(node) {
		addField(filter, "search", "String", "Words that must all occur, in any letter case and with or without accents.")
	}
	for _, f := range filterColumns(node) {
		field, kind := api(f).Field, api(f).Type
		if isRange(f) {
			addField(filter, field+"From", kind, fmt.Sprintf("`%s` is this or later.", field))
			addField(filter, field+"To", kind, fmt.Sprintf("`%s` is this or earlier.", field))
		} else {
			addField(filter, field, kind, fmt.Sprintf("`%s` is exactly this.", field))
		}
	}
	return filter
}

func addField(definition *ast.Definition, name, kind, description string) {
	definition.Fields = append(definition.Fields,
		&ast.FieldDefinition{Name: name, Type: parseType(kind), Description: description})
}

func parseType(text string) *ast.Type {
	text, nonNull := strings.CutSuffix(text, "!")
	if element, isList := strings.CutPrefix(text, "["); isList {
		return &ast.Type{Elem: parseType(strings.TrimSuffix(element, "]")), NonNull: nonNull}
	}
	return &ast.Type{NamedType: text, NonNull: nonNull}
}

func rename(schema *ast.Schema, from, to, goType string) {
	definition := schema.Types[from]
	delete(schema.Types, from)
	definition.Name, definition.Directives = to, goModel(goType)
	schema.Types[to] = definition

	for _, other := range schema.Types {
		for _, field := range other.Fields {
			if field.Type.NamedType == from {
				field.Type.NamedType = to
			}
		}
	}
}

func goModel(goType string) ast.DirectiveList {
	model := &ast.Argument{Name: "model", Value: &ast.Value{Kind: ast.StringValue, Raw: goType}}
	return ast.DirectiveList{{Name: "goModel", Arguments: ast.ArgumentList{model}}}
}
