package layers

import (
	"io"

	"theke/domain/enum"
)

// Type is what a layer draws.
type Type string

// The layer types.
const (
	Text  Type = "text"
	Image Type = "image"
	Shape Type = "shape"
)

// Values lists the stored spellings.
func (Type) Values() []string { return enum.Strings(Text, Image, Shape) }

// MarshalGQL writes the GraphQL enum value.
func (t Type) MarshalGQL(w io.Writer) { enum.Write(w, t) }

// UnmarshalGQL reads the GraphQL enum value.
func (t *Type) UnmarshalGQL(input any) error { return enum.Read(t, input) }

// Binding is where a layer's content comes from.
type Binding string

// The bindings.
const (
	Unbound            Binding = "none"
	ProductName        Binding = "productName"
	ProductDescription Binding = "productDescription"
	ProductPrice       Binding = "productPrice"
	ProductBasePrice   Binding = "productBasePrice"
	ProductAllergens   Binding = "productAllergens"
	ProductImage       Binding = "productImage"
	ShopLogo           Binding = "shopLogo"
)

// Values lists the stored spellings.
func (Binding) Values() []string {
	return enum.Strings(
		Unbound, ProductName, ProductDescription, ProductPrice, ProductBasePrice, ProductAllergens, ProductImage, ShopLogo,
	)
}

// MarshalGQL writes the GraphQL enum value.
func (b Binding) MarshalGQL(w io.Writer) { enum.Write(w, b) }

// UnmarshalGQL reads the GraphQL enum value.
func (b *Binding) UnmarshalGQL(input any) error { return enum.Read(b, input) }

// NeedsProduct reports whether the content comes from a product.
func (b Binding) NeedsProduct() bool { return b != Unbound && b != ShopLogo }

func (b Binding) suits(t Type) bool {
	switch b {
	case Unbound:
		return true
	case ProductImage, ShopLogo:
		return t == Image
	default:
		return t == Text
	}
}

// Alignment is where a text sits along one axis of its box.
type Alignment string

// The alignments.
const (
	Start  Alignment = "start"
	Center Alignment = "center"
	End    Alignment = "end"
)

// Values lists the stored spellings.
func (Alignment) Values() []string { return enum.Strings(Start, Center, End) }

// MarshalGQL writes the GraphQL enum value.
func (a Alignment) MarshalGQL(w io.Writer) { enum.Write(w, a) }

// UnmarshalGQL reads the GraphQL enum value.
func (a *Alignment) UnmarshalGQL(input any) error { return enum.Read(a, input) }

// Fit is how a picture meets a box of other proportions.
type Fit string

// The fits.
const (
	Cover   Fit = "cover"
	Contain Fit = "contain"
)

// Values lists the stored spellings.
func (Fit) Values() []string { return enum.Strings(Cover, Contain) }

// MarshalGQL writes the GraphQL enum value.
func (f Fit) MarshalGQL(w io.Writer) { enum.Write(w, f) }

// UnmarshalGQL reads the GraphQL enum value.
func (f *Fit) UnmarshalGQL(input any) error { return enum.Read(f, input) }

// Outline is the form of a shape, or the form that a picture is cut to.
type Outline string

// The outlines.
const (
	Rectangle Outline = "rectangle"
	Ellipse   Outline = "ellipse"
)

// Values lists the stored spellings.
func (Outline) Values() []string { return enum.Strings(Rectangle, Ellipse) }

// MarshalGQL writes the GraphQL enum value.
func (o Outline) MarshalGQL(w io.Writer) { enum.Write(w, o) }

// UnmarshalGQL reads the GraphQL enum value.
func (o *Outline) UnmarshalGQL(input any) error { return enum.Read(o, input) }
