package schema

import (
	"entgo.io/ent"
	"entgo.io/ent/dialect/entsql"
	"entgo.io/ent/schema"
	"entgo.io/ent/schema/index"

	"theke/domain/hours"
	"theke/domain/viewer"
	"theke/ent/access"
	"theke/ent/column"
	"theke/ent/schema/exposure"
)

// WorkingActivity is a stretch of work between clocking in and out.
type WorkingActivity struct{ ent.Schema }

func (WorkingActivity) Mixin() []ent.Mixin {
	return []ent.Mixin{Revised{}}
}

func (WorkingActivity) Fields() []ent.Field {
	return []ent.Field{
		column.Ref("userId", "The employee.").Filter(),
		column.Ref("branchId", "The branch it belongs to.").Filter(),
		column.Ref("departmentId", "The work area.").Optional().Filter(),
		column.Ref("projectId", "The project it is booked on.").Optional().Filter(),
		column.Ref("taskId", "The task it is booked on.").Optional().Filter(),
		column.Time("startedAt", "When it began.").Sortable().Filter(),
		column.Time("endedAt", "When it ended; null while it runs.").Optional(),
		column.Objects[hours.Interval]("breaks", "Interval", "Finished breaks."),
		column.Time("pausedAt", "When the running break began.").Optional().ReadOnly(),
		column.Date("day", "The day on which it began, in the branch's time zone.").ReadOnly().Filter(),
		column.Int("workedSeconds", "Its length without breaks; 0 while it runs.").ReadOnly(),
		column.Text("comment", 2000, "Note."),
		column.Text("correctionReason", 500, "Why it is entered or changed by hand.").Secret(),
	}
}

func (WorkingActivity) Edges() []ent.Edge {
	return []ent.Edge{
		asEmployee(dependsOn("user", User.Type, "The employee.")),
		dependsOn("branch", Branch.Type, "The branch."),
		refersTo("department", Department.Type, "The work area."),
		refersTo("project", Project.Type, "The project."),
		refersTo("task", Task.Type, "The task."),
	}
}

func (WorkingActivity) Indexes() []ent.Index {
	return []ent.Index{
		index.Fields("user_id", "started_at"),
		index.Fields("branch_id", "started_at"),
		index.Fields("day"),
		index.Fields("project_id"),
		index.Fields("task_id"),
		// Two simultaneous starts make one activity.
		index.Fields("user_id").Unique().Annotations(entsql.IndexWhere("ended_at IS NULL")),
	}
}

func (WorkingActivity) Policy() ent.Policy {
	return access.Policy{
		Read:  access.To(access.OwnAtBranch("user_id"), access.OwnBranches(viewer.Manager)),
		Write: access.To(access.OwnBranches(viewer.Manager)),
	}
}

func (WorkingActivity) Annotations() []schema.Annotation {
	return exposure.Resource("A stretch of work between clocking in and out.")
}
