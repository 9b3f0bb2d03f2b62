package schema

import (
	"entgo.io/ent"
	"entgo.io/ent/schema"

	"theke/ent/access"
	"theke/ent/column"
	"theke/ent/schema/exposure"
)

// Donatee is an organisation that the shop donates to for an order.
type Donatee struct{ ent.Schema }

func (Donatee) Mixin() []ent.Mixin {
	return []ent.Mixin{Revised{}, searched("name", "identifier", "description")}
}

func (Donatee) Fields() []ent.Field {
	return []ent.Field{
		column.Line("identifier", "Short name."),
		column.Line("name", "Name.").Required(),
		column.Text("description", 2000, "What it does."),
	}
}

func (Donatee) Policy() ent.Policy {
	return access.Policy{
		Read:  access.To(access.Staff),
		Write: access.To(access.Admins),
	}
}

func (Donatee) Annotations() []schema.Annotation {
	return exposure.Resource("An organisation that the shop donates to for an order.")
}
