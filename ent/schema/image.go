package schema

import (
	"entgo.io/ent"
	"entgo.io/ent/schema"

	"theke/domain/viewer"
	"theke/ent/access"
	"theke/ent/column"
	"theke/ent/schema/exposure"
)

// Image is a picture in the media library.
type Image struct{ ent.Schema }

func (Image) Mixin() []ent.Mixin {
	return []ent.Mixin{Revised{}, searched("name", "alt")}
}

func (Image) Fields() []ent.Field {
	return []ent.Field{
		column.Text("name", 255, "File name."),
		column.Text("alt", 500, "Text for those who cannot see it."),
		column.Int("version", "Rises when the file is replaced.").Default(1).ReadOnly(),
		column.Line("extension", "File extension.").ReadOnly(),
		column.Line("mimeType", "Type of its content.").ReadOnly(),
		column.Int("size", "Bytes.").ReadOnly().Sortable(),
		column.Line("storageKey", "Where its bytes are kept.").Internal(),
		column.Int("width", "Pixels, upright.").ReadOnly(),
		column.Int("height", "Pixels, upright.").ReadOnly(),
	}
}

func (Image) Policy() ent.Policy {
	return access.Policy{
		Read:  access.To(access.Staff),
		Write: access.To(access.Roles(viewer.Manager, viewer.Editor)),
	}
}

func (Image) Annotations() []schema.Annotation {
	return exposure.Resource("A picture in the media library.")
}
