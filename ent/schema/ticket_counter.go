package schema

import (
	"entgo.io/ent"
	"entgo.io/ent/schema"
	"entgo.io/ent/schema/index"

	"theke/ent/access"
	"theke/ent/column"
	"theke/ent/schema/exposure"
)

// TicketCounter is the last ticket number that a branch gave out for a day.
type TicketCounter struct{ ent.Schema }

func (TicketCounter) Fields() []ent.Field {
	return []ent.Field{
		column.Ref("branchId", "The branch."),
		column.Date("day", "The day of fulfilment."),
		column.Int("lastNumber", "The highest number so far."),
	}
}

func (TicketCounter) Edges() []ent.Edge {
	return []ent.Edge{
		belongsTo("branch", Branch.Type, "The branch it belongs to."),
	}
}

func (TicketCounter) Indexes() []ent.Index {
	return []ent.Index{
		index.Fields("branch_id", "day").Unique(),
	}
}

func (TicketCounter) Policy() ent.Policy {
	return access.Policy{}
}

func (TicketCounter) Annotations() []schema.Annotation {
	return exposure.None()
}
