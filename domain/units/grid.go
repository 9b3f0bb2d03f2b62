package units

import (
	"github.com/shopspring/decimal"

	"theke/domain/exact"
	"theke/domain/fault"
)

// MaxAmount bounds a line whose product sets no maximum.
var MaxAmount = decimal.NewFromInt(100_000)

// Grid is the amounts that can be ordered: the minimum, every step above it, and the maximum.
type Grid struct {
	Minimum decimal.Decimal  `json:"minimum"`
	Maximum *decimal.Decimal `json:"maximum,omitempty"`
	Step    decimal.Decimal  `json:"step"`
}

// NewGrid fills in what an owner left out: a step of 1, a minimum of one step, and no maximum.
func NewGrid(minimum, maximum, step *decimal.Decimal) Grid {
	grid := Grid{Step: decimal.NewFromInt(1)}
	if isSet(step) {
		grid.Step = *step
	}
	grid.Minimum = grid.Step
	if isSet(minimum) {
		grid.Minimum = *minimum
	}
	if isSet(maximum) {
		grid.Maximum = maximum
	}
	return grid
}

func isSet(limit *decimal.Decimal) bool { return limit != nil && limit.IsPositive() }

// Scale is the same grid in a unit of which factor many make one of the current unit.
func (g Grid) Scale(factor decimal.Decimal) Grid {
	scaled := Grid{Minimum: g.Minimum.Mul(factor), Step: g.Step.Mul(factor)}
	if g.Maximum != nil {
		scaled.Maximum = new(g.Maximum.Mul(factor))
	}
	return scaled
}

// Snap moves an amount onto the grid: down when it is less than half a step above the minimum,
// otherwise up, and never past the maximum.
func (g Grid) Snap(amount decimal.Decimal) decimal.Decimal {
	if g.Maximum != nil && amount.GreaterThanOrEqual(*g.Maximum) {
		return *g.Maximum
	}
	above := amount.Sub(g.Minimum)
	if above.Add(above).LessThan(g.Step) {
		return g.Minimum
	}
	if rest := above.Mod(g.Step); !rest.IsZero() {
		amount = amount.Sub(rest).Add(g.Step)
	}
	if g.Maximum != nil {
		return decimal.Min(amount, *g.Maximum)
	}
	return amount
}

// Check refuses an amount that is not on the grid, and says which would be.
func (g Grid) Check(amount decimal.Decimal, unit Unit) error {
	show := func(value decimal.Decimal) string { return exact.German(value) + " " + unit.Label() }
	switch {
	case !amount.IsPositive():
		return fault.Invalidf("Die Menge muss größer als 0 sein.")
	case amount.LessThan(g.Minimum):
		return fault.Invalidf("Die Mindestmenge ist %s.", show(g.Minimum))
	case g.Maximum != nil && amount.GreaterThan(*g.Maximum):
		return fault.Invalidf("Die Höchstmenge ist %s.", show(*g.Maximum))
	case g.Maximum == nil && amount.GreaterThan(MaxAmount):
		return fault.Invalidf("Die Höchstmenge ist %s.", show(MaxAmount))
	case !g.Snap(amount).Equal(amount):
		return fault.Invalidf("Die Menge ist ab %s nur in Schritten von %s möglich.", show(g.Minimum), show(g.Step))
	}
	return nil
}
