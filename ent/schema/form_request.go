package schema

import (
	"entgo.io/ent"
	"entgo.io/ent/schema"

	"theke/ent/access"
	"theke/ent/column"
	"theke/ent/schema/exposure"
)

// FormRequest is a message sent with the contact form.
type FormRequest struct{ ent.Schema }

func (FormRequest) Mixin() []ent.Mixin {
	return []ent.Mixin{Revised{}, Personal{}, searched("last_name", "first_name", "email", "phone", "subject")}
}

func (FormRequest) Fields() []ent.Field {
	return []ent.Field{
		column.Line("subject", "What it is about.").Required().Filter(),
		column.Line("firstName", "First name."),
		column.Line("lastName", "Last name."),
		column.Line("phone", "Phone number."),
		column.Line("email", "Email address."),
		column.Date("date", "The day of an event.").Optional(),
		column.Text("comment", 10_000, "The message."),
		column.Flag("isDone", "Whether staff have dealt with it.").Filter(),
	}
}

func (FormRequest) Policy() ent.Policy {
	return access.Policy{
		Read:  access.To(access.Admins),
		Write: access.To(access.Admins),
	}
}

func (FormRequest) Annotations() []schema.Annotation {
	return exposure.Listed("A message sent with the contact form.")
}
