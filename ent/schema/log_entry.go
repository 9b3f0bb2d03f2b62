package schema

import (
	"entgo.io/ent"
	"entgo.io/ent/schema"
	"entgo.io/ent/schema/index"

	"theke/ent/access"
	"theke/ent/column"
	"theke/ent/schema/exposure"
)

// LogEntry is something that happened: a change, a login or a failure. It holds no secrets.
type LogEntry struct{ ent.Schema }

func (LogEntry) Mixin() []ent.Mixin {
	return []ent.Mixin{Created{}, searched("message", "actor")}
}

func (LogEntry) Fields() []ent.Field {
	return []ent.Field{
		column.Choice("type", "LogEntryType", "What a log entry records.",
			"CREATED", "UPDATED", "DELETED", "IMPORTED", "LOGIN", "LOGIN_FAILED", "JOB_FAILED",
		).Filter(),
		column.Text("message", 5000, "German text."),
		column.Text("actor", 500, "Who did it; empty for the system."),
		column.Ref("userId", "That user, who may since have been deleted.").Optional().Filter(),
		column.Line("entity", "GraphQL type of the record concerned.").Filter(),
		column.Ref("entityId", "That record.").Optional().Filter(),
		column.Values[string]("changedFields", "String", "The fields that an update changed."),
	}
}

func (LogEntry) Indexes() []ent.Index {
	return []ent.Index{
		index.Fields("created_at"),
		index.Fields("entity", "entity_id"),
	}
}

func (LogEntry) Policy() ent.Policy {
	return access.Policy{
		Read: access.To(access.Admins),
	}
}

func (LogEntry) Annotations() []schema.Annotation {
	return exposure.Listed("Something that happened: a change, a login or a failure. It holds no secrets.")
}
