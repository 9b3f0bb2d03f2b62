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

// MonthLock closes a branch's month for payroll: its times, shifts and leave can no longer change.
type MonthLock struct{ ent.Schema }

func (MonthLock) Mixin() []ent.Mixin {
	return []ent.Mixin{Created{}}
}

func (MonthLock) Fields() []ent.Field {
	return []ent.Field{
		column.Ref("branchId", "The branch."),
		column.Text("month", 7, "The month as YYYY-MM.").Required(),
		column.Text("lockedBy", 500, "Who locked it."),
		column.Object[worktime.Basis]("basis", "", "What the month was counted by when it was locked."),
	}
}

func (MonthLock) Edges() []ent.Edge {
	return []ent.Edge{
		belongsTo("branch", Branch.Type, "The branch."),
	}
}

func (MonthLock) Indexes() []ent.Index {
	return []ent.Index{
		index.Fields("branch_id", "month").Unique(),
	}
}

func (MonthLock) Policy() ent.Policy {
	return access.Policy{
		Read:  access.To(access.OwnBranches(viewer.Manager, viewer.Employee)),
		Write: access.To(access.OwnBranches(viewer.Manager)),
	}
}

func (MonthLock) Annotations() []schema.Annotation {
	return exposure.None()
}
