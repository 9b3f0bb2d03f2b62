// Package units has the catalogue of units that products are sold in, and the grid of amounts.
package units

import (
	"io"

	"github.com/shopspring/decimal"

	"theke/domain/enum"
)

// Unit is a unit of sale.
type Unit string

// The catalogue.
const (
	Piece            Unit = "piece"
	Serving          Unit = "serving"
	Pair             Unit = "pair"
	Person           Unit = "person"
	Package          Unit = "package"
	Gram             Unit = "gram"
	Decagram         Unit = "decagram"
	Kilogram         Unit = "kilogram"
	Milliliter       Unit = "milliliter"
	Centiliter       Unit = "centiliter"
	Deciliter        Unit = "deciliter"
	Liter            Unit = "liter"
	Millimeter       Unit = "millimeter"
	Centimeter       Unit = "centimeter"
	Decimeter        Unit = "decimeter"
	Meter            Unit = "meter"
	Kilometer        Unit = "kilometer"
	SquareMillimeter Unit = "squareMillimeter"
	SquareCentimeter Unit = "squareCentimeter"
	SquareDecimeter  Unit = "squareDecimeter"
	SquareMeter      Unit = "squareMeter"
	CubicMillimeter  Unit = "cubicMillimeter"
	CubicCentimeter  Unit = "cubicCentimeter"
	CubicDecimeter   Unit = "cubicDecimeter"
	CubicMeter       Unit = "cubicMeter"
)

type definition struct {
	base     Unit  // the smallest unit of its group
	exponent int32 // one of this unit is 10^exponent of the base
	label    string
}

var catalogue = map[Unit]definition{
	Piece:            {Piece, 0, "Stück"},
	Serving:          {Serving, 0, "Portion"},
	Pair:             {Pair, 0, "Paar"},
	Person:           {Person, 0, "Person"},
	Package:          {Package, 0, "Packung"},
	Gram:             {Gram, 0, "g"},
	Decagram:         {Gram, 1, "dag"},
	Kilogram:         {Gram, 3, "kg"},
	Milliliter:       {Milliliter, 0, "ml"},
	Centiliter:       {Milliliter, 1, "cl"},
	Deciliter:        {Milliliter, 2, "dl"},
	Liter:            {Milliliter, 3, "l"},
	Millimeter:       {Millimeter, 0, "mm"},
	Centimeter:       {Millimeter, 1, "cm"},
	Decimeter:        {Millimeter, 2, "dm"},
	Meter:            {Millimeter, 3, "m"},
	Kilometer:        {Millimeter, 6, "km"},
	SquareMillimeter: {SquareMillimeter, 0, "mm²"},
	SquareCentimeter: {SquareMillimeter, 2, "cm²"},
	SquareDecimeter:  {SquareMillimeter, 4, "dm²"},
	SquareMeter:      {SquareMillimeter, 6, "m²"},
	CubicMillimeter:  {CubicMillimeter, 0, "mm³"},
	CubicCentimeter:  {CubicMillimeter, 3, "cm³"},
	CubicDecimeter:   {CubicMillimeter, 6, "dm³"},
	CubicMeter:       {CubicMillimeter, 9, "m³"},
}

// Label is the unit's short German name.
func (u Unit) Label() string { return catalogue[u].label }

// In is how many of another unit make one of this. It reports false across groups.
func (u Unit) In(other Unit) (decimal.Decimal, bool) {
	from, to := catalogue[u], catalogue[other]
	if from.base == "" || from.base != to.base {
		return decimal.Zero, false
	}
	return decimal.New(1, from.exponent-to.exponent), true
}

// Count is what an amount adds to the number on the cart button: pieces, pairs and persons count
// singly, anything else is one item.
func (u Unit) Count(amount decimal.Decimal) int {
	if u == Piece || u == Pair || u == Person {
		return int(amount.Ceil().IntPart())
	}
	return 1
}

// Values lists the stored spellings.
func (Unit) Values() []string {
	return enum.Strings(
		Piece, Serving, Pair, Person, Package,
		Gram, Decagram, Kilogram,
		Milliliter, Centiliter, Deciliter, Liter,
		Millimeter, Centimeter, Decimeter, Meter, Kilometer,
		SquareMillimeter, SquareCentimeter, SquareDecimeter, SquareMeter,
		CubicMillimeter, CubicCentimeter, CubicDecimeter, CubicMeter,
	)
}

// MarshalGQL writes the GraphQL enum value.
func (u Unit) MarshalGQL(w io.Writer) { enum.Write(w, u) }

// UnmarshalGQL reads the GraphQL enum value.
func (u *Unit) UnmarshalGQL(input any) error { return enum.Read(u, input) }
