package schema

import (
	"entgo.io/ent"
	"entgo.io/ent/schema"
	"entgo.io/ent/schema/index"

	"theke/domain/civil"
	"theke/domain/leave"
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
		column.Date("lastDay", "The last day off.").Filter(),
		column.Flag("isHalfDay", "Whether it is only half of one day."),
		column.Values[civil.Date]("countedDays", "Date", "The working days in it, without public holidays."),
		column.Enum("kind", "LeaveKind", leave.Vacation, "Why the employee is away.").Filter(),
		column.Enum("state", "LeaveState", leave.Requested, "How far it has come.").Filter(),
		column.Text("comment", 2000, "The employee's note."),
		column.Text("answer", 2000, "The note that came with the decision."),
		column.Text("decidedBy", 500, "Who approved, declined or cancelled it."),
	}
}

func (LeaveRequest) Edges() []ent.Edge {
	return []ent.Edge{
		asEmployee(belongsTo("user", User.Type, "The employee.")),
	}
}

func (LeaveRequest) Indexes() []ent.Index {
	return []ent.Index{
		index.Fields("user_id", "first_day"),
	}
}

func (LeaveRequest) Policy() ent.Policy {
	return access.Policy{
		Read: access.To(access.Own("user_id"), access.Colleagues("user_id", viewer.Manager)),
	}
}

func (LeaveRequest) Annotations() []schema.Annotation {
	return exposure.Listed("Days off that an employee asked for.")
}
