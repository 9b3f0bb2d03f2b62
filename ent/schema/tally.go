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

// Tally is one running sum over a branch's orders of one day, such as how often a product was sold.
// It changes in the same transaction as the orders, so that statistics need not read them.
type Tally struct{ ent.Schema }

func (Tally) Fields() []ent.Field {
	return []ent.Field{
		column.Line("measure", "What is summed."),
		column.Date("day", "The orders' day of fulfilment."),
		column.Ref("branchId", "The branch."),
		column.Line("subject", "What the measure is broken down by, such as a product's id."),
		column.Line("name", "What the subject was last called, where it is a record that may be deleted."),
		column.Int("count", "How many."),
		column.Money("gross", "How much money."),
		column.Money("net", "The same without tax, where the measure knows it."),
	}
}

func (Tally) Edges() []ent.Edge {
	return []ent.Edge{
		belongsTo("branch", Branch.Type, "The branch it belongs to."),
	}
}

func (Tally) Indexes() []ent.Index {
	return []ent.Index{
		index.Fields("measure", "day", "branch_id", "subject").Unique(),
	}
}

func (Tally) Policy() ent.Policy {
	return access.Policy{
		Read: access.To(access.OwnBranches(viewer.Manager)),
	}
}

func (Tally) Annotations() []schema.Annotation {
	return exposure.None()
}
