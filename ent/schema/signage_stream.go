package schema

import (
	"entgo.io/ent"
	"entgo.io/ent/schema"

	"theke/domain/content"
	"theke/domain/viewer"
	"theke/ent/access"
	"theke/ent/column"
	"theke/ent/schema/exposure"
)

// SignageStream is an ordered playlist of segments.
type SignageStream struct{ ent.Schema }

func (SignageStream) Mixin() []ent.Mixin {
	return []ent.Mixin{Revised{}, searched("name")}
}

func (SignageStream) Fields() []ent.Field {
	return []ent.Field{
		column.Line("name", "Name.").Required(),
		column.Objects[content.PlaylistEntry]("entries", "PlaylistEntry", "What it plays, in order."),
	}
}

func (SignageStream) Policy() ent.Policy {
	return access.Policy{
		Read:  access.To(access.Roles(viewer.Manager, viewer.Editor)),
		Write: access.To(access.Roles(viewer.Manager, viewer.Editor)),
	}
}

func (SignageStream) Annotations() []schema.Annotation {
	return exposure.Resource("An ordered playlist of segments for TVs.")
}
