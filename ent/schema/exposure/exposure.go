// Package exposure says how much GraphQL is generated for an entity. Root fields are never
// generated; graph/sdl declares them, each with who may call it.
package exposure

import (
	"entgo.io/contrib/entgql"
	"entgo.io/ent/schema"
)

// Entity is read by the generator.
type Entity struct {
	Description string
	// Listed adds a connection, a filter and a sort order.
	Listed bool
	// Editable adds an input, a payload, and CreateFrom, UpdateFrom and Remove on the client.
	Editable bool
}

// Name implements schema.Annotation.
func (Entity) Name() string { return "Entity" }

// Resource is an entity that staff list, create, change and delete.
func Resource(description string) []schema.Annotation {
	return []schema.Annotation{
		Entity{Description: description, Listed: true, Editable: true},
		entgql.RelayConnection(),
	}
}

// Listed is an entity that staff list, and that only actions write.
func Listed(description string) []schema.Annotation {
	return []schema.Annotation{Entity{Description: description, Listed: true}, entgql.RelayConnection()}
}

// Singleton is an entity with one row, which staff change.
func Singleton(description string) []schema.Annotation {
	return []schema.Annotation{Entity{Description: description, Editable: true}}
}

// None is an entity for which no GraphQL is generated.
func None() []schema.Annotation {
	return []schema.Annotation{entgql.Skip(entgql.SkipAll)}
}
