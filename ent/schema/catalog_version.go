package schema

import (
	"entgo.io/ent"
	"entgo.io/ent/schema"

	"theke/ent/access"
	"theke/ent/column"
	"theke/ent/schema/exposure"
)

// CatalogVersion is one row that counts changes to anything the storefront shows, so that every
// node knows when its snapshot is out of date.
type CatalogVersion struct{ ent.Schema }

func (CatalogVersion) Fields() []ent.Field {
	return []ent.Field{
		column.Int("version", "Rises in each transaction that makes such a change."),
	}
}

func (CatalogVersion) Policy() ent.Policy {
	return access.Policy{}
}

func (CatalogVersion) Annotations() []schema.Annotation {
	return exposure.None()
}
