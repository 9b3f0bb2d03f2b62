package schema

import (
	"entgo.io/ent"
	"entgo.io/ent/schema"

	"theke/domain/viewer"
	"theke/ent/access"
	"theke/ent/column"
	"theke/ent/schema/exposure"
)

// SignageDevice is a paired screen.
type SignageDevice struct{ ent.Schema }

func (SignageDevice) Mixin() []ent.Mixin {
	return []ent.Mixin{Revised{}, searched("name")}
}

func (SignageDevice) Fields() []ent.Field {
	return []ent.Field{
		column.Line("name", "Name.").Required(),
		column.Ref("branchId", "The branch whose menu and time it goes by; else the first.").Optional().Filter(),
		column.Ref("streamId", "What it plays.").Optional().Filter(),
		column.Choice("orientation", "ScreenOrientation",
			"How a TV is mounted. For an upright one, the player turns the picture unless the TV does.",
			"LANDSCAPE", "PORTRAIT", "PORTRAIT_FLIPPED",
		).Filter(),
		column.Line("secretHash", "SHA-256 of the screen's token.").Optional().Unique().Internal().Secret(),
		column.Time("pairedAt", "When its TV was paired; null while it has none.").Optional().ReadOnly(),
		column.Time("lastSeenAt", "When it last asked for its stream.").Optional().ReadOnly(),
	}
}

func (SignageDevice) Edges() []ent.Edge {
	return []ent.Edge{
		mayBelongTo("branch", Branch.Type, "The branch it hangs in."),
		refersTo("stream", SignageStream.Type, "What it plays."),
	}
}

func (SignageDevice) Policy() ent.Policy {
	return access.Policy{
		Read:  access.To(access.OwnBranches(viewer.Manager)),
		Write: access.To(access.OwnBranches(viewer.Manager)),
	}
}

func (SignageDevice) Annotations() []schema.Annotation {
	return exposure.Resource("A TV that plays a stream.")
}
