// Command generate writes the ent client and the entities' part of the GraphQL schema.
// Run it from the repository's root, through `make generate`.
package main

import (
	"embed"
	"fmt"
	"log"

	"entgo.io/contrib/entgql"
	"entgo.io/ent/entc"
	"entgo.io/ent/entc/gen"
)

//go:embed templates
var templates embed.FS

func main() {
	if err := generate(); err != nil {
		log.Fatal(err)
	}
}

func generate() error {
	graphQL, err := entgql.NewExtension(
		entgql.WithSchemaGenerator(),
		entgql.WithSchemaPath("graph/sdl/entities.generated.graphql"),
		entgql.WithSchemaHook(shapeSchema),
		entgql.WithTemplates(
			entgql.CollectionTemplate,
			entgql.EdgeTemplate,
			entgql.EnumTemplate,
			entgql.NodeTemplate,
			entgql.PaginationTemplate,
		),
	)
	if err != nil {
		return err
	}
	own, err := gen.NewTemplate("theke").Funcs(templateFuncs).ParseFS(templates, "templates/*.tmpl")
	if err != nil {
		return err
	}
	config := &gen.Config{
		Target:    "ent",
		Package:   "theke/ent",
		Templates: []*gen.Template{own},
		Features:  []gen.Feature{gen.FeatureModifier},
		Hooks:     []gen.Hook{requirePolicies},
	}
	return entc.Generate("./ent/schema", config, entc.Extensions(graphQL))
}

// requirePolicies refuses an entity without a policy, because ent would let anyone read it.
func requirePolicies(next gen.Generator) gen.Generator {
	return gen.GenerateFunc(func(graph *gen.Graph) error {
		for _, node := range graph.Nodes {
			if node.NumPolicy() == 0 {
				return fmt.Errorf("%s has no Policy", node.Name)
			}
		}
		return next.Generate(graph)
	})
}
