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

// Block is content that several places can show.
type Block struct{ ent.Schema }

func (Block) Mixin() []ent.Mixin {
	return []ent.Mixin{Revised{}, searched("name", "identifier")}
}

func (Block) Fields() []ent.Field {
	return []ent.Field{
		column.Identifier("Short name."),
		column.Line("name", "Name."),
		column.Object[content.Content]("content", "Content", "Its sections.").Default(content.Content{}),
	}
}

func (Block) Policy() ent.Policy {
	return access.Policy{
		Read:  access.To(access.Roles(viewer.Editor)),
		Write: access.To(access.Roles(viewer.Editor)),
	}
}

func (Block) Annotations() []schema.Annotation {
	return exposure.Resource("Content that several places can show.")
}
