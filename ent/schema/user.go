package schema

import (
	"entgo.io/ent"
	"entgo.io/ent/schema"
	"entgo.io/ent/schema/edge"

	"theke/domain/hours"
	"theke/domain/text"
	"theke/domain/viewer"
	"theke/ent/access"
	"theke/ent/column"
	"theke/ent/schema/exposure"
)

// User is a member of staff.
type User struct{ ent.Schema }

func (User) Mixin() []ent.Mixin {
	return []ent.Mixin{Revised{}, searched("username", "first_name", "last_name", "email")}
}

func (User) Fields() []ent.Field {
	return []ent.Field{
		column.Text("username", 100, "Login name, stored in lower case.").Required().Unique(),
		column.Line("firstName", "First name."),
		column.Line("lastName", "Last name."),
		column.Line("email", "Where invitations and password links go.").Check(text.Email),
		column.Line("phone", "Phone number."),
		column.Values[viewer.Role]("roles", "Role", "What the user may do."),
		column.Flag("isEnabled", "Whether the user can sign in.").Default(true).Filter(),
		column.Date("expiresOn", "The last day on which the user can sign in.").Optional(),
		column.Flag("isPasswordExpired", "Whether the next login must choose a new password."),
		column.Line("passwordHash", "Argon2id hash; empty until a password is set.").Internal().Secret(),
		column.Int("failedLogins", "Wrong passwords since the last login.").Internal(),
		column.Time("lastLoginAt", "When the user last signed in.").Optional().ReadOnly(),
		column.Line("personnelNumber", "Number for payroll."),
		column.Date("employedFrom", "The first day of employment. No hours are due before it.").Optional(),
		column.Decimal("weeklyHours", "Hours per week by contract.").Optional(),
		column.Values[hours.Type]("workingDays", "HoursType", "The weekdays that leave is counted on; empty for Monday to Friday."),
	}
}

func (User) Edges() []ent.Edge {
	return []ent.Edge{
		edge.To("branches", Branch.Type).Comment("The branches that the user works in."),
	}
}

func (User) Policy() ent.Policy {
	return access.Policy{
		Read:  access.To(access.Admins, access.Own("id"), access.Colleagues("id", viewer.Manager)),
		Write: access.To(access.Admins),
	}
}

func (User) Annotations() []schema.Annotation {
	return exposure.Resource("A member of staff.")
}
