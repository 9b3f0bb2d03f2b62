package schema

import (
	"entgo.io/ent"
	"entgo.io/ent/schema"
	"entgo.io/ent/schema/index"

	"theke/domain/viewer"
	"theke/ent/access"
	"theke/ent/column"
	"theke/ent/schema/exposure"
)

// Redirect is a path that a page once had.
type Redirect struct{ ent.Schema }

func (Redirect) Mixin() []ent.Mixin {
	return []ent.Mixin{Created{}}
}

func (Redirect) Fields() []ent.Field {
	return []ent.Field{
		column.Line("path", "The old path, without a leading slash."),
		column.Ref("siteId", "The page."),
	}
}

func (Redirect) Edges() []ent.Edge {
	return []ent.Edge{
		belongsTo("site", Site.Type, "The page."),
	}
}

func (Redirect) Indexes() []ent.Index {
	return []ent.Index{
		index.Fields("path").Unique(),
	}
}

func (Redirect) Policy() ent.Policy {
	return access.Policy{
		Read:  access.To(access.Roles(viewer.Editor)),
		Write: access.To(access.Roles(viewer.Editor)),
	}
}

func (Redirect) Annotations() []schema.Annotation {
	return exposure.None()
}
