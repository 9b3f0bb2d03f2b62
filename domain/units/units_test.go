package units_test

import (
	"strings"
	"testing"

	"github.com/shopspring/decimal"
	"pgregory.net/rapid"

	. "theke/domain/domaintest"
	"theke/domain/exact"
	"theke/domain/units"
)

func TestSnappingVectors(t *testing.T) {
	type vector struct {
		Minimum, Maximum, Step *decimal.Decimal
		Typed, Snapped         string
	}
	for _, v := range Vectors[vector](t, "snapping.json") {
		// The browser reads a comma as the decimal point, and a non-number as 0.
		typed, _ := exact.Parse(strings.ReplaceAll(strings.TrimSpace(v.Typed), ",", "."))
		Equal(t, v.Typed, units.NewGrid(v.Minimum, v.Maximum, v.Step).Snap(typed).String(), v.Snapped)
	}
}

func TestGridDefaults(t *testing.T) {
	plain := units.NewGrid(nil, new(decimal.Zero), nil)
	Equal(t, "step", plain.Step.String(), "1")
	Equal(t, "minimum", plain.Minimum.String(), "1")
	Equal(t, "a maximum of zero", plain.Maximum, nil)
	Equal(t, "the minimum is one step", units.NewGrid(nil, nil, new(Number("0.25"))).Minimum.String(), "0.25")
}

func TestCheckSaysWhatIsPossible(t *testing.T) {
	grid := units.NewGrid(new(Number("100")), new(Number("480")), new(Number("50")))
	for amount, want := range map[string]string{
		"-100": "Die Menge muss größer als 0 sein.",
		"0":    "Die Menge muss größer als 0 sein.",
		"50":   "Die Mindestmenge ist 100 g.",
		"110":  "Die Menge ist ab 100 g nur in Schritten von 50 g möglich.",
		"470":  "Die Menge ist ab 100 g nur in Schritten von 50 g möglich.",
		"500":  "Die Höchstmenge ist 480 g.",
	} {
		Equal(t, amount, grid.Check(Number(amount), units.Gram).Error(), want)
	}
	Refused(t, grid.Check(Number("480"), units.Gram))
	Refused(t, units.NewGrid(nil, nil, nil).Check(Number("100001"), units.Piece), "")
}

func TestSnappingLandsOnTheGrid(t *testing.T) {
	thousandths := func(low, high int64) *rapid.Generator[decimal.Decimal] {
		return rapid.Map(rapid.Int64Range(low, high), func(n int64) decimal.Decimal { return decimal.New(n, -3) })
	}
	Property(t, func(t *rapid.T) {
		minimum, step := thousandths(1, 50_000).Draw(t, "minimum"), thousandths(1, 50_000).Draw(t, "step")
		grid := units.NewGrid(&minimum, nil, &step)
		if rapid.Bool().Draw(t, "hasMaximum") {
			grid.Maximum = new(minimum.Add(thousandths(0, 500_000).Draw(t, "range")))
		}
		amount := thousandths(-1000, 1_000_000).Draw(t, "amount")
		snapped := grid.Snap(amount)

		isMaximum := grid.Maximum != nil && snapped.Equal(*grid.Maximum)
		Equal(t, "on a step or the maximum", isMaximum || snapped.Sub(minimum).Mod(step).IsZero(), true)
		Refused(t, grid.Check(snapped, units.Gram))
		Equal(t, "only the result is accepted", grid.Check(amount, units.Gram) == nil, amount.Equal(snapped))
		if !isMaximum && amount.GreaterThan(minimum) {
			Equal(t, "moved less than a step", snapped.Sub(amount).Abs().LessThan(step), true)
		}
	})
}

func TestConversion(t *testing.T) {
	for _, c := range []struct {
		from, to units.Unit
		factor   string
	}{
		{units.Decagram, units.Gram, "10"},
		{units.Gram, units.Kilogram, "0.001"},
		{units.Centiliter, units.Milliliter, "10"},
		{units.Liter, units.Deciliter, "10"},
		{units.Decimeter, units.Centimeter, "10"},
		{units.Kilometer, units.Millimeter, "1000000"},
		{units.Meter, units.Millimeter, "1000"},
		{units.SquareDecimeter, units.SquareCentimeter, "100"},
		{units.SquareMeter, units.SquareMillimeter, "1000000"},
		{units.CubicDecimeter, units.CubicCentimeter, "1000"},
		{units.CubicMeter, units.CubicMillimeter, "1000000000"},
	} {
		factor, _ := c.from.In(c.to)
		Equal(t, string(c.from+" in "+c.to), factor.String(), c.factor)
	}
	for from, to := range map[units.Unit]units.Unit{units.Pair: units.Piece, units.Liter: units.Kilogram, "dozen": "dozen"} {
		_, converts := from.In(to)
		Equal(t, string(from+" in "+to), converts, false)
	}
}

func TestEveryUnitHasALabel(t *testing.T) {
	for _, name := range units.Piece.Values() {
		Equal(t, name, units.Unit(name).Label() != "", true)
	}
}

func TestCartCount(t *testing.T) {
	count := units.Piece.Count(Number("2")) + units.Person.Count(Number("3")) +
		units.Serving.Count(Number("4")) + units.Gram.Count(Number("500"))
	Equal(t, "products in the cart", count, 7)
	Equal(t, "pairs", units.Pair.Count(Number("2")), 2)
}
