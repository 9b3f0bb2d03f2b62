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
		column.Line("name", "Name."),
		column.Ref("branchId", "The branch it hangs in.").Optional().Filter(),
		column.Ref("streamId", "What it plays.").Optional().Filter(),
		column.Choice("orientation", "Orientation", "How a screen is mounted.", "LANDSCAPE", "PORTRAIT"),
		column.Line("pairingCode", "What the screen shows until staff enter it.").Optional().Unique().Internal(),
		column.Line("secretHash", "SHA-256 of the screen's token.").Optional().Unique().Internal().Secret(),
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
	return exposure.None()
}
