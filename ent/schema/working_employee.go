package schema

import (
	"entgo.io/contrib/entgql"
	"entgo.io/ent"
)

// asEmployee keeps a relation to a user out of the generated API, where graph/sdl shows it as an
// Employee instead. A time sheet must still name someone whose account its reader may no longer see.
func asEmployee(relation ent.Edge) ent.Edge {
	descriptor := relation.Descriptor()
	descriptor.Annotations = append(descriptor.Annotations, entgql.Skip(entgql.SkipAll))
	return relation
}
