// Package goods has the rules of a single product: its units, its parts, its lead time and the
// price of one line.
package goods

import (
	"io"

	"theke/domain/enum"
)

// Type is how a product is put together.
type Type string

// The product types.
const (
	Normal       Type = "normal"
	Configurable Type = "configurable"
	Bundle       Type = "bundle"
)

// Values lists the stored spellings.
func (Type) Values() []string {
	return enum.Strings(Normal, Configurable, Bundle)
}

// MarshalGQL writes the GraphQL enum value.
func (t Type) MarshalGQL(w io.Writer) { enum.Write(w, t) }

// UnmarshalGQL reads the GraphQL enum value.
func (t *Type) UnmarshalGQL(input any) error { return enum.Read(t, input) }

// PriceModel is how firm a price or a line total is.
type PriceModel string

// The price models.
const (
	Fixed       PriceModel = "fixed"
	Approximate PriceModel = "approximate"
	Minimum     PriceModel = "minimum"
)

// Values lists the stored spellings.
func (PriceModel) Values() []string {
	return enum.Strings(Fixed, Approximate, Minimum)
}

// MarshalGQL writes the GraphQL enum value.
func (m PriceModel) MarshalGQL(w io.Writer) { enum.Write(w, m) }

// UnmarshalGQL reads the GraphQL enum value.
func (m *PriceModel) UnmarshalGQL(input any) error { return enum.Read(m, input) }
