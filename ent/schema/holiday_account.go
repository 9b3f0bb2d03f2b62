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

// HolidayAccount is an employee's leave entitlement for one year.
type HolidayAccount struct{ ent.Schema }

func (HolidayAccount) Mixin() []ent.Mixin {
	return []ent.Mixin{Revised{}}
}

func (HolidayAccount) Fields() []ent.Field {
	return []ent.Field{
		column.Ref("userId", "The employee.").Filter(),
		column.Int("year", "Calendar year.").Between(2000, 2200).Filter(),
		column.Decimal("entitlement", "Working days."),
		column.Decimal("carryOver", "Working days brought in; null for whatever the year before left.").Optional(),
	}
}

func (HolidayAccount) Edges() []ent.Edge {
	return []ent.Edge{
		belongsTo("user", User.Type, "The employee."),
	}
}

func (HolidayAccount) Indexes() []ent.Index {
	return []ent.Index{
		index.Fields("user_id", "year").Unique(),
	}
}

func (HolidayAccount) Policy() ent.Policy {
	return access.Policy{
		Read: access.To(access.Own("user_id"), access.Colleagues("user_id", viewer.Manager)),
	}
}

func (HolidayAccount) Annotations() []schema.Annotation {
	return exposure.None()
}
