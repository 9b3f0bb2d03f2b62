package main

import (
	"encoding/json"
	"slices"
	"strings"
	"text/template"

	"entgo.io/contrib/entgql"
	"entgo.io/ent/entc/gen"

	"theke/ent/column"
	"theke/ent/schema/exposure"
)

var templateFuncs = template.FuncMap{
	"api":           api,
	"filterColumns": filterColumns,
	"inputEdges":    inputEdges,
	"inputColumns":  inputColumns,
	"isEditable":    func(node *gen.Type) bool { return entity(node).Editable },
	"isList":        func(f *gen.Field) bool { return strings.HasPrefix(f.Type.String(), "[]") },
	"isListed":      func(node *gen.Type) bool { return entity(node).Listed },
	"isPointer":     func(f *gen.Field) bool { return strings.HasPrefix(f.Type.String(), "*") },
	"isRange":       isRange,
	"isSearchable":  isSearchable,
	"linksName":     linksName,
	"packagesOf":    packagesOf,
}

// annotation undoes ent's trip through JSON.
func annotation[T interface{ Name() string }](annotations gen.Annotations) T {
	var value T
	encoded, _ := json.Marshal(annotations[value.Name()])
	_ = json.Unmarshal(encoded, &value)
	return value
}

func api(f *gen.Field) column.API { return annotation[column.API](f.Annotations) }

func entity(node *gen.Type) exposure.Entity { return annotation[exposure.Entity](node.Annotations) }

func graphQLName(node *gen.Type) string {
	if name := annotation[entgql.Annotation](node.Annotations).Type; name != "" {
		return name
	}
	return node.Name
}

func inputColumns(node *gen.Type) []*gen.Field {
	return slices.DeleteFunc(slices.Clone(node.Fields), func(f *gen.Field) bool { return api(f).InputType == "" })
}

func filterColumns(node *gen.Type) []*gen.Field {
	return slices.DeleteFunc(slices.Clone(node.Fields), func(f *gen.Field) bool { return !api(f).Filter })
}

// inputEdges are the many-to-many relations that the entity owns.
func inputEdges(node *gen.Type) []*gen.Edge {
	return slices.DeleteFunc(slices.Clone(node.Edges), func(e *gen.Edge) bool { return !e.M2M() || e.IsInverse() })
}

func linksName(edge *gen.Edge) string {
	singular := gen.Funcs["singular"].(func(string) string)
	return singular(edge.Name) + "Ids"
}

func isRange(f *gen.Field) bool { return api(f).Type == "Time" || api(f).Type == "Date" }

func isSearchable(node *gen.Type) bool {
	return slices.ContainsFunc(node.Fields, func(f *gen.Field) bool { return f.Name == "search" })
}

// packagesOf lists every package that a template might need. Formatting drops the unused ones.
func packagesOf(graph *gen.Graph) []string {
	var paths []string
	for _, node := range graph.Nodes {
		paths = append(paths, graph.Package+"/"+node.PackageDir())
		for _, f := range node.Fields {
			if path := f.Type.PkgPath; path != "" && path != "time" {
				paths = append(paths, path)
			}
		}
	}
	slices.Sort(paths)
	return slices.Compact(paths)
}
