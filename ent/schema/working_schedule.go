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

// WorkingSchedule is a planned shift.
type WorkingSchedule struct{ ent.Schema }

func (WorkingSchedule) Mixin() []ent.Mixin {
	return []ent.Mixin{Revised{}}
}

func (WorkingSchedule) Fields() []ent.Field {
	return []ent.Field{
		column.Ref("userId", "The employee.").Filter(),
		column.Ref("branchId", "The branch it belongs to.").Filter(),
		column.Ref("departmentId", "The work area.").Optional().Filter(),
		column.Time("startsAt", "When it begins.").Sortable().Filter(),
		column.Time("endsAt", "When it ends."),
		column.Int("breakMinutes", "Planned breaks.").Between(0, 24*60),
		column.Date("day", "The day on which it begins, in the branch's time zone.").ReadOnly().Filter(),
		column.Int("plannedSeconds", "Its length without breaks.").ReadOnly(),
		column.Text("comment", 2000, "Note."),
	}
}

func (WorkingSchedule) Edges() []ent.Edge {
	return []ent.Edge{
		asEmployee(dependsOn("user", User.Type, "The employee.")),
		dependsOn("branch", Branch.Type, "The branch."),
		refersTo("department", Department.Type, "The work area."),
	}
}

func (WorkingSchedule) Indexes() []ent.Index {
	return []ent.Index{
		index.Fields("user_id", "starts_at"),
		index.Fields("branch_id", "starts_at"),
		index.Fields("day"),
	}
}

func (WorkingSchedule) Policy() ent.Policy {
	return access.Policy{
		Read:  access.To(access.OwnAtBranch("user_id"), access.OwnBranches(viewer.Manager)),
		Write: access.To(access.OwnBranches(viewer.Manager)),
	}
}

func (WorkingSchedule) Annotations() []schema.Annotation {
	return exposure.Resource("A planned shift.")
}
