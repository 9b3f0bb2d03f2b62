package restcompat

import (
	"embed"
	"fmt"
	"io/fs"
	"slices"
	"strings"
	"sync"

	"github.com/vektah/gqlparser/v2"
	"github.com/vektah/gqlparser/v2/ast"
	"github.com/vektah/gqlparser/v2/formatter"
	"github.com/vektah/gqlparser/v2/parser"

	"theke/graph"
	"theke/graph/sdl"
)

// A fragment is named after its type, and lists what REST shows of it.
//
//go:embed fragments/*.graphql
var fragmentFiles embed.FS

func loadFragments() (ast.FragmentDefinitionList, error) {
	paths, err := fs.Glob(fragmentFiles, "fragments/*.graphql")
	if err != nil {
		return nil, err
	}
	var fragments ast.FragmentDefinitionList
	for _, path := range paths {
		text, err := fragmentFiles.ReadFile(path)
		if err != nil {
			return nil, err
		}
		document, err := parser.ParseQuery(&ast.Source{Name: path, Input: string(text)})
		if err != nil {
			return nil, err
		}
		fragments = append(fragments, document.Fragments...)
	}
	return fragments, nil
}

const payloadErrors = "errors { field code message }"

// operation calls one root field with all its arguments as variables.
type operation struct {
	field *ast.FieldDefinition
	text  string
	// selection is parsed anew on first use. Most are never used, and all together take megabytes.
	selection func() ast.SelectionSet
	// forKeys stands in for a view's key, which may not select an Order.
	forKeys *operation
}

func newOperation(name string, fragments ast.FragmentDefinitionList) (*operation, error) {
	schema := graph.Schema()
	field := sdl.RootFields(schema).ForName(name)
	if field == nil {
		return nil, fmt.Errorf("rest: the schema has no root field %s", name)
	}
	op, err := selecting(field, selectionFor(schema, schema.Types[field.Type.Name()]), fragments)
	if err == nil && field.Type.Name() == "OrderPayload" && len(sdl.Views(field)) > 0 {
		op.forKeys, err = selecting(field, "{ record: deskOrder { ...DeskOrder } "+payloadErrors+" }", fragments)
	}
	return op, err
}

func selecting(field *ast.FieldDefinition, selection string, fragments ast.FragmentDefinitionList) (*operation, error) {
	schema, name := graph.Schema(), field.Name
	kind := "query"
	if schema.Mutation.Fields.ForName(name) != nil {
		kind = "mutation"
	}

	var variables, arguments []string
	for _, argument := range field.Arguments {
		variable := fmt.Sprintf("$%s: %s", argument.Name, argument.Type)
		if argument.DefaultValue != nil {
			variable += " = " + argument.DefaultValue.String()
		}
		variables = append(variables, variable)
		arguments = append(arguments, fmt.Sprintf("%s: $%[1]s", argument.Name))
	}
	text := fmt.Sprintf("%s%s { result: %s%s %s }\n", kind, parenthesize(variables), name, parenthesize(arguments),
		selection)

	text, err := withFragments(text, fragments)
	if err != nil {
		return nil, fmt.Errorf("rest: %s: %w", name, err)
	}
	document, invalid := gqlparser.LoadQueryWithRules(schema, text, nil)
	if invalid != nil {
		return nil, fmt.Errorf("rest: %s: %w", name, invalid)
	}
	if err := graph.CheckLimits(document.Operations[0], map[string]any{"first": graph.MaxPage}); err != nil {
		return nil, fmt.Errorf("rest: %s: %w", name, err)
	}
	return &operation{field: field, text: text, selection: sync.OnceValue(func() ast.SelectionSet {
		return gqlparser.MustLoadQueryWithRules(schema, text, nil).Operations[0].SelectionSet
	})}, nil
}

func parenthesize(items []string) string {
	if len(items) == 0 {
		return ""
	}
	return "(" + strings.Join(items, ", ") + ")"
}

// selectionFor looks through connections and payloads to the record, and spreads its fragment.
func selectionFor(schema *ast.Schema, result *ast.Definition) string {
	if node, isConnection := strings.CutSuffix(result.Name, "Connection"); isConnection {
		return "{ totalCount pageInfo { hasNextPage endCursor } edges { node { ..." + node + " } } }"
	}
	switch {
	case result.IsLeafType():
		return ""
	case !strings.HasSuffix(result.Name, "Payload"):
		return "{ ..." + result.Name + " }"
	}
	record := ""
	if first := result.Fields[0]; first.Name != "errors" {
		record = "record: " + first.Name + " " + selectionFor(schema, schema.Types[first.Type.Name()])
	}
	return "{ " + record + " " + payloadErrors + " }"
}

// withFragments appends the fragments that an operation uses, since an unused one is an error.
func withFragments(text string, all ast.FragmentDefinitionList) (string, error) {
	document, err := parser.ParseQuery(&ast.Source{Input: text})
	if err != nil {
		return "", err
	}
	var collect func(ast.SelectionSet)
	collect = func(selections ast.SelectionSet) {
		for _, selection := range selections {
			switch selected := selection.(type) {
			case *ast.Field:
				collect(selected.SelectionSet)
			case *ast.FragmentSpread:
				if used := all.ForName(selected.Name); used != nil && !slices.Contains(document.Fragments, used) {
					document.Fragments = append(document.Fragments, used)
					collect(used.SelectionSet)
				}
			}
		}
	}
	collect(document.Operations[0].SelectionSet)

	var whole strings.Builder
	formatter.NewFormatter(&whole).FormatQueryDocument(document)
	return whole.String(), nil
}
