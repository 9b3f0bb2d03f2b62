package schema

import (
	"entgo.io/ent"
	"entgo.io/ent/schema"

	"theke/domain/viewer"
	"theke/ent/access"
	"theke/ent/column"
	"theke/ent/schema/exposure"
)

// SignageSegment is timed content for a screen.
type SignageSegment struct{ ent.Schema }

func (SignageSegment) Mixin() []ent.Mixin {
	return []ent.Mixin{Revised{}, searched("name")}
}

func (SignageSegment) Fields() []ent.Field {
	return []ent.Field{
		column.Line("name", "Name.").Required(),
		column.Choice("type", "SegmentType", "What a segment shows.", "TEXT", "IMAGE", "VIDEO", "IMAGE_TEMPLATE", "MENU_BOARD").Filter(),
		column.Int("duration", "Seconds on screen.").Default(10).Between(1, 86_400),
		column.Line("title", "Heading."),
		column.Text("text", 2000, "Text."),
		column.Ref("imageId", "The picture.").Optional(),
		column.Ref("videoId", "The video.").Optional(),
		column.Ref("templateId", "The image template.").Optional(),
		column.Ref("productId", "The product that the template is filled with.").Optional(),
		column.Ref("categoryId", "The category of a menu board.").Optional(),
	}
}

func (SignageSegment) Edges() []ent.Edge {
	return []ent.Edge{
		refersTo("image", Image.Type, "The picture."),
		refersTo("video", Upload.Type, "The video."),
		refersTo("template", ImageTemplate.Type, "The image template."),
		refersTo("product", Product.Type, "The product."),
		refersTo("category", Category.Type, "The category."),
	}
}

func (SignageSegment) Policy() ent.Policy {
	return access.Policy{
		Read:  access.To(access.Roles(viewer.Manager, viewer.Editor)),
		Write: access.To(access.Roles(viewer.Manager, viewer.Editor)),
	}
}

func (SignageSegment) Annotations() []schema.Annotation {
	return exposure.None()
}
