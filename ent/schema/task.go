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

// Task is a piece of work for one person.
type Task struct{ ent.Schema }

func (Task) Mixin() []ent.Mixin {
	return []ent.Mixin{Revised{}, searched("name", "description")}
}

func (Task) Fields() []ent.Field {
	return []ent.Field{
		column.Line("name", "Name.").Required(),
		column.Text("description", 5000, "What is to be done."),
		column.Choice("status", "TaskStatus", "How far a task has come.", "OPEN", "IN_PROGRESS", "DONE").Filter(),
		column.Date("dueOn", "When it should be done.").Optional().Filter(),
		column.Ref("assigneeId", "Who does it.").Optional().Filter(),
		column.Ref("projectId", "The project it is part of.").Optional().Filter(),
		column.Ref("branchId", "The branch it belongs to; null for the whole shop.").Optional().Filter(),
	}
}

func (Task) Edges() []ent.Edge {
	return []ent.Edge{
		asEmployee(refersTo("assignee", User.Type, "Who does it.")),
		refersTo("project", Project.Type, "The project it is part of."),
		mayBelongTo("branch", Branch.Type, "The branch it belongs to."),
	}
}

func (Task) Indexes() []ent.Index {
	return []ent.Index{
		index.Fields("assignee_id", "status"),
		index.Fields("project_id"),
	}
}

func (Task) Policy() ent.Policy {
	return access.Policy{
		Read:  access.To(access.OwnAtBranch("assignee_id"), access.OwnBranches(viewer.Manager)),
		Write: access.To(access.OwnBranches(viewer.Manager)),
	}
}

func (Task) Annotations() []schema.Annotation {
	return exposure.Resource("A piece of work for one person.")
}
