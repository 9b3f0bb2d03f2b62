package schema

import (
	"entgo.io/contrib/entgql"
	"entgo.io/ent"
	"entgo.io/ent/schema"
	"entgo.io/ent/schema/index"

	"theke/domain/viewer"
	"theke/ent/access"
	"theke/ent/column"
	"theke/ent/schema/exposure"
)

// DiningTable is a table that dine-in guests can choose. A package named table would clash with
// variables in the generated code.
type DiningTable struct{ ent.Schema }

func (DiningTable) Mixin() []ent.Mixin {
	return []ent.Mixin{Revised{}, searched("identifier")}
}

func (DiningTable) Fields() []ent.Field {
	return []ent.Field{
		column.Text("identifier", 64, "The number on the table, unique within the branch.").Required(),
		column.Ref("branchId", "The branch it belongs to.").Filter(),
	}
}

func (DiningTable) Edges() []ent.Edge {
	return []ent.Edge{
		belongsTo("branch", Branch.Type, "The branch it belongs to."),
	}
}

func (DiningTable) Indexes() []ent.Index {
	return []ent.Index{
		index.Fields("branch_id", "identifier").Unique(),
	}
}

func (DiningTable) Policy() ent.Policy {
	return access.Policy{
		Read:  access.To(access.OwnBranches(viewer.Manager, viewer.Employee)),
		Write: access.To(access.OwnBranches(viewer.Manager)),
	}
}

func (DiningTable) Annotations() []schema.Annotation {
	return append(exposure.Resource("A table that dine-in guests can choose."), entgql.Type("Table"))
}
