package schema

import (
	"entgo.io/ent"
	"entgo.io/ent/schema"

	"theke/domain/layers"
	"theke/domain/text"
	"theke/domain/viewer"
	"theke/ent/access"
	"theke/ent/column"
	"theke/ent/schema/exposure"
)

// ImageTemplate is a stack of text, image and shape layers that can bind to a product.
type ImageTemplate struct{ ent.Schema }

func (ImageTemplate) Mixin() []ent.Mixin {
	return []ent.Mixin{Revised{}, searched("name", "identifier")}
}

func (ImageTemplate) Fields() []ent.Field {
	return []ent.Field{
		column.Identifier("Short name."),
		column.Line("name", "Name."),
		column.Int("width", "Pixels.").Default(1920).Between(16, layers.MaxSide),
		column.Int("height", "Pixels.").Default(1080).Between(16, layers.MaxSide),
		column.Line("background", "Colour behind the layers, as `#RRGGBB`.").Default("#FFFFFF").Check(text.Colour),
		column.Objects[layers.Layer]("layers", "TemplateLayer", "The layers, lowest first."),
	}
}

func (ImageTemplate) Policy() ent.Policy {
	return access.Policy{
		Read:  access.To(access.Staff),
		Write: access.To(access.Roles(viewer.Manager, viewer.Editor)),
	}
}

func (ImageTemplate) Annotations() []schema.Annotation {
	return exposure.Resource("A stack of text, image and shape layers that can bind to a product.")
}
