package schema

import (
	"entgo.io/ent"
	"entgo.io/ent/schema"
	"entgo.io/ent/schema/index"

	"theke/ent/access"
	"theke/ent/column"
	"theke/ent/schema/exposure"
)

// LoginAttempt is a recent login that has not succeeded, kept to throttle guessing. Unknown names
// are counted too, so that the answer does not reveal which exist.
type LoginAttempt struct{ ent.Schema }

func (LoginAttempt) Mixin() []ent.Mixin {
	return []ent.Mixin{Created{}}
}

func (LoginAttempt) Fields() []ent.Field {
	return []ent.Field{
		column.Line("username", "The name that was tried, in lower case."),
	}
}

func (LoginAttempt) Indexes() []ent.Index {
	return []ent.Index{
		index.Fields("username", "created_at"),
	}
}

func (LoginAttempt) Policy() ent.Policy {
	return access.Policy{}
}

func (LoginAttempt) Annotations() []schema.Annotation {
	return exposure.None()
}
