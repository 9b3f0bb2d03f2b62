package schema

import (
	"entgo.io/ent"
	"entgo.io/ent/schema"

	"theke/domain/layers"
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
		column.Choice("type", "SegmentType", "What a segment shows.",
			"TEXT", "IMAGE", "VIDEO", "IMAGE_TEMPLATE", "MENU_BOARD",
		).Filter(),
		column.Int("duration", "Seconds on screen; for a menu board, seconds for each page.").Default(10).Between(1, 86_400),
		column.Line("title", "Heading of a text or a menu board."),
		column.Text("text", 2000, "A text, or the note at the foot of a menu board."),
		column.Choice("look", "SegmentLook", "The colours of a text or a menu board.", "DARK", "LIGHT", "BRAND"),
		column.Flag("isCompact", "Whether a menu board leaves out pictures and descriptions, to fit more on a page."),
		column.Enum("fit", "PictureFit", layers.Cover, "How a picture or a video meets the screen."),
		column.Ref("imageId", "The picture, or the one behind a text.").Optional().Filter(),
		column.Ref("videoId", "The video.").Optional().Filter(),
		column.Ref("templateId", "The image template.").Optional().Filter(),
		column.Ref("productId", "The product that the template is filled with.").Optional().Filter(),
		column.Ref("categoryId", "The category of a menu board.").Optional().Filter(),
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
	return exposure.Resource("Timed content for a TV.")
}
