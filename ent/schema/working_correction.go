package schema

import (
	"entgo.io/ent"
	"entgo.io/ent/schema"
	"entgo.io/ent/schema/index"

	"theke/domain/viewer"
	"theke/domain/worktime"
	"theke/ent/access"
	"theke/ent/column"
	"theke/ent/schema/exposure"
)

// WorkingCorrection records that somebody entered, changed or deleted an activity by hand.
type WorkingCorrection struct{ ent.Schema }

func (WorkingCorrection) Mixin() []ent.Mixin {
	return []ent.Mixin{Created{}}
}

func (WorkingCorrection) Fields() []ent.Field {
	return []ent.Field{
		column.Ref("activityId", "The activity, which may since have been deleted.").Filter(),
		column.Ref("userId", "The employee.").Filter(),
		column.Ref("branchId", "The branch.").Filter(),
		column.Date("day", "The day on which the activity began.").Filter(),
		column.Object[*worktime.Stint]("before", "WorkingTimes", "The times before; null if it was entered.").Optional(),
		column.Object[*worktime.Stint]("after", "WorkingTimes", "The times afterwards; null if it was deleted.").Optional(),
		column.Text("reason", 500, "Why."),
		column.Text("actor", 500, "Who did it."),
	}
}

func (WorkingCorrection) Edges() []ent.Edge {
	return []ent.Edge{
		asEmployee(belongsTo("user", User.Type, "The employee.")),
		belongsTo("branch", Branch.Type, "The branch."),
	}
}

func (WorkingCorrection) Indexes() []ent.Index {
	return []ent.Index{
		index.Fields("activity_id"),
		index.Fields("branch_id", "day"),
		index.Fields("user_id", "day"),
	}
}

func (WorkingCorrection) Policy() ent.Policy {
	return access.Policy{
		Read: access.To(access.OwnAtBranch("user_id"), access.OwnBranches(viewer.Manager)),
	}
}

func (WorkingCorrection) Annotations() []schema.Annotation {
	return exposure.Listed("The record that somebody entered, changed or deleted a working activity by hand.")
}
