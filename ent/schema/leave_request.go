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

// LeaveRequest is days off that an employee asked for.
type LeaveRequest struct{ ent.Schema }

func (LeaveRequest) Mixin() []ent.Mixin {
	return []ent.Mixin{Revised{}}
}

func (LeaveRequest) Fields() []ent.Field {
	return []ent.Field{
		column.Ref("userId", "The employee.").Filter(),
		column.Date("firstDay", "The first day off.").Sortable().Filter(),
		column.Date("lastDay", "The last day off."),
		column.Choice("state", "LeaveState", "The answer to a leave request.", "REQUESTED", "APPROVED", "DECLINED").Filter(),
		column.Text("comment", 2000, "Note."),
		column.Text("decidedBy", 500, "Who answered it."),
	}
}

func (LeaveRequest) Edges() []ent.Edge {
	return []ent.Edge{
		belongsTo("user", User.Type, "The employee."),
	}
}

func (LeaveRequest) Indexes() []ent.Index {
	return []ent.Index{
		index.Fields("user_id", "first_day"),
	}
}

func (LeaveRequest) Policy() ent.Policy {
	return access.Policy{
		Read:  access.To(access.Own("user_id"), access.Colleagues("user_id", viewer.Manager)),
		Write: access.To(access.Admins),
	}
}

func (LeaveRequest) Annotations() []schema.Annotation {
	return exposure.None()
}
