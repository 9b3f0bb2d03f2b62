package schema

import (
	"entgo.io/ent"
	"entgo.io/ent/schema"

	"theke/domain/viewer"
	"theke/ent/access"
	"theke/ent/column"
	"theke/ent/schema/exposure"
)

// Project is something that hours are booked on.
type Project struct{ ent.Schema }

func (Project) Mixin() []ent.Mixin {
	return []ent.Mixin{Revised{}, searched("name")}
}

func (Project) Fields() []ent.Field {
	return []ent.Field{
		column.Line("name", "Name.").Required(),
		column.Text("description", 5000, "What it is about."),
		column.Ref("branchId", "The branch it belongs to; null for the whole shop.").Optional().Filter(),
		column.Date("dueOn", "When it should be finished.").Optional().Filter(),
		column.Decimal("budgetHours", "The hours it is expected to take.").Optional(),
		column.Flag("isEnabled", "Whether hours can be booked on it.").Default(true).Filter(),
	}
}

func (Project) Edges() []ent.Edge {
	return []ent.Edge{
		mayBelongTo("branch", Branch.Type, "The branch it belongs to."),
	}
}

func (Project) Policy() ent.Policy {
	return access.Policy{
		Read: access.To(
			access.OwnBranches(viewer.Manager, viewer.Employee),
			access.Unassigned("branch_id", viewer.Manager, viewer.Employee),
		),
		Write: access.To(access.OwnBranches(viewer.Manager)),
	}
}

func (Project) Annotations() []schema.Annotation {
	return exposure.Resource("Something that hours are booked on.")
}
