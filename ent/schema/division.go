package schema

import (
	"entgo.io/ent"
	"entgo.io/ent/schema"

	"theke/ent/access"
	"theke/ent/column"
	"theke/ent/schema/exposure"
)

// Division is an organisation that groups branches. It is no boundary between tenants.
type Division struct{ ent.Schema }

func (Division) Mixin() []ent.Mixin {
	return []ent.Mixin{Revised{}, searched("name", "identifier")}
}

func (Division) Fields() []ent.Field {
	return []ent.Field{
		column.Identifier("Short name."),
		column.Line("name", "Name."),
		column.Line("title", "Heading of the branch overview."),
		column.Text("description", 20_000, "HTML below the heading; sanitised when stored."),
	}
}

func (Division) Policy() ent.Policy {
	return access.Policy{
		Read:  access.To(access.Staff),
		Write: access.To(access.Admins),
	}
}

func (Division) Annotations() []schema.Annotation {
	return exposure.Resource("An organisation that groups branches. It is no boundary between tenants.")
}
