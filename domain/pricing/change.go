package pricing

import (
	"io"

	"github.com/shopspring/decimal"

	"theke/domain/enum"
	"theke/domain/fault"
	"theke/domain/money"
)

// ChangeType is what the value of a price change means.
type ChangeType string

// The types of a price change.
const (
	ByPercent ChangeType = "percent"
	ByAmount  ChangeType = "amount"
	ToFixed   ChangeType = "fixed"
)

// Values lists the stored spellings.
func (ChangeType) Values() []string { return enum.Strings(ByPercent, ByAmount, ToFixed) }

// MarshalGQL writes the GraphQL enum value.
func (t ChangeType) MarshalGQL(w io.Writer) { enum.Write(w, t) }

// UnmarshalGQL reads the GraphQL enum value.
func (t *ChangeType) UnmarshalGQL(input any) error { return enum.Read(t, input) }

// Rounding is which prices a change may end at.
type Rounding string

// The roundings.
const (
	ToCent       Rounding = "cent"
	ToFiveCents  Rounding = "fiveCents"
	ToTenCents   Rounding = "tenCents"
	ToFiftyCents Rounding = "fiftyCents"
	ToWhole      Rounding = "whole"
	ToNinety     Rounding = "ninety"
)

// Values lists the stored spellings.
func (Rounding) Values() []string {
	return enum.Strings(ToCent, ToFiveCents, ToTenCents, ToFiftyCents, ToWhole, ToNinety)
}

// MarshalGQL writes the GraphQL enum value.
func (r Rounding) MarshalGQL(w io.Writer) { enum.Write(w, r) }

// UnmarshalGQL reads the GraphQL enum value.
func (r *Rounding) UnmarshalGQL(input any) error { return enum.Read(r, input) }

var priceGrids = map[Rounding]struct{ start, step money.Cents }{
	ToCent: {1, 1}, ToFiveCents: {5, 5}, ToTenCents: {10, 10}, ToFiftyCents: {50, 50},
	ToWhole: {100, 100}, ToNinety: {90, 100},
}

// nearest rounds an exact price once, half up. It never makes something free that has a price.
func (r Rounding) nearest(price decimal.Decimal) money.Cents {
	if price.IsZero() {
		return 0
	}
	grid := priceGrids[r]
	steps := price.Sub(grid.start.Decimal()).DivRound(grid.step.Decimal(), 0).IntPart()
	return grid.start + grid.step*money.Cents(max(steps, 0))
}

// Change is a rule that makes new prices of old ones.
type Change struct {
	Type     ChangeType
	Value    decimal.Decimal
	Rounding Rounding
}

// Apply works out a new price, and refuses one below zero or beyond money.Max.
func (c Change) Apply(price money.Cents) (money.Cents, error) {
	exact := c.Value
	switch c.Type {
	case ByPercent:
		exact = price.Decimal().Mul(hundred.Add(c.Value)).Shift(-2)
	case ByAmount:
		exact = price.Decimal().Add(c.Value)
	case ToFixed:
	}
	switch {
	case exact.IsNegative():
		return 0, fault.Invalidf("Der Preis würde unter 0 fallen.")
	case exact.GreaterThanOrEqual(money.Max.Decimal()):
		return 0, fault.Invalidf("Der Preis würde zu groß.")
	}
	return c.Rounding.nearest(exact), nil
}
