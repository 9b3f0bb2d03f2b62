package schema

import (
	"entgo.io/contrib/entgql"
	"entgo.io/ent"
	"entgo.io/ent/dialect/entsql"
	"entgo.io/ent/schema/edge"
)

// The helpers for single relations expect a column.Ref named after the edge, with Id appended.

// refersTo is an optional relation that is cleared when its target is deleted.
func refersTo(name string, target any, doc string) ent.Edge {
	return edge.To(name, target).Field(name + "_id").Unique().Comment(doc)
}

// belongsTo is a mandatory relation; the row is deleted with its target.
func belongsTo(name string, target any, doc string) ent.Edge {
	return edge.To(name, target).Field(name + "_id").Unique().Required().Comment(doc).
		Annotations(entsql.OnDelete(entsql.Cascade))
}

// mayBelongTo is an optional relation; the row is deleted with its target.
func mayBelongTo(name string, target any, doc string) ent.Edge {
	return edge.To(name, target).Field(name + "_id").Unique().Comment(doc).
		Annotations(entsql.OnDelete(entsql.Cascade))
}

// dependsOn is a mandatory relation that keeps its target from being deleted.
func dependsOn(name string, target any, doc string) ent.Edge {
	return edge.To(name, target).Field(name + "_id").Unique().Required().Comment(doc)
}

// listedBy is the far side of another entity's many-to-many relation, kept out of the API.
func listedBy(name string, owner any, ownersEdge string) ent.Edge {
	return edge.From(name, owner).Ref(ownersEdge).Annotations(entgql.Skip(entgql.SkipAll))
}

// asEmployee keeps a relation to a user out of the generated API, where graph/sdl shows it as an
// Employee instead. A time sheet must still name someone whose account its reader may no longer see.
func asEmployee(relation ent.Edge) ent.Edge {
	descriptor := relation.Descriptor()
	descriptor.Annotations = append(descriptor.Annotations, entgql.Skip(entgql.SkipAll))
	return relation
}
