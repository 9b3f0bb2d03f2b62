package schema

import (
	"entgo.io/ent"
	"entgo.io/ent/schema"

	"theke/ent/access"
	"theke/ent/column"
	"theke/ent/schema/exposure"
)

// SignagePairing is a TV that shows a code and waits for staff to enter it.
type SignagePairing struct{ ent.Schema }

func (SignagePairing) Fields() []ent.Field {
	return []ent.Field{
		column.Line("code", "What the TV shows.").Required().Unique(),
		column.Line("secretHash", "SHA-256 of the TV's token.").Required().Unique().Secret(),
		column.Time("expiresAt", "When the code stops working."),
	}
}

func (SignagePairing) Policy() ent.Policy { return access.Policy{} }

func (SignagePairing) Annotations() []schema.Annotation { return exposure.None() }
