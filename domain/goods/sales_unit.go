package goods

import (
	"cmp"
	"slices"

	"github.com/shopspring/decimal"

	"theke/domain/fault"
	"theke/domain/units"
)

// AlternativeUnit is a further unit that a product is sold in, as an owner enters it.
type AlternativeUnit struct {
	Unit             units.Unit       `json:"unit"`
	Ratio            *decimal.Decimal `json:"ratio,omitempty"`
	MinimumQuantity  *decimal.Decimal `json:"minimumQuantity,omitempty"`
	MaximumQuantity  *decimal.Decimal `json:"maximumQuantity,omitempty"`
	QuantityStepSize *decimal.Decimal `json:"quantityStepSize,omitempty"`
	CalculationModel PriceModel       `json:"calculationModel"`
}

// SalesUnit is a unit that a product can be ordered in, with every default filled in.
type SalesUnit struct {
	units.Grid

	Unit units.Unit `json:"unit"`
	// Ratio is product units per one of this unit.
	Ratio            decimal.Decimal `json:"ratio"`
	CalculationModel PriceModel      `json:"calculationModel"`
}

// SalesUnits lists the units of a product, its own first.
type SalesUnits []SalesUnit

// NewSalesUnits combines a product's own unit with its alternatives.
func NewSalesUnits(own units.Unit, grid units.Grid, model PriceModel, alternatives []AlternativeUnit) SalesUnits {
	all := SalesUnits{{Unit: own, Grid: grid, Ratio: decimal.NewFromInt(1), CalculationModel: model}}
	for _, alternative := range alternatives {
		ratio, _ := alternative.ratioTo(own)
		all = append(all, SalesUnit{
			Unit:             alternative.Unit,
			Grid:             units.NewGrid(alternative.MinimumQuantity, alternative.MaximumQuantity, alternative.QuantityStepSize),
			Ratio:            ratio,
			CalculationModel: cmp.Or(alternative.CalculationModel, Fixed),
		})
	}
	return all
}

// Find returns a listed unit. Any other unit of the product's group works too, on the product's
// own grid.
func (s SalesUnits) Find(unit units.Unit) (SalesUnit, bool) {
	if i := slices.IndexFunc(s, func(listed SalesUnit) bool { return listed.Unit == unit }); i >= 0 {
		return s[i], true
	}
	own := s[0]
	ratio, sameGroup := unit.In(own.Unit)
	if !sameGroup {
		return SalesUnit{}, false
	}
	factor, _ := own.Unit.In(unit)
	return SalesUnit{Unit: unit, Grid: own.Scale(factor), Ratio: ratio, CalculationModel: own.CalculationModel}, true
}

func (a AlternativeUnit) ratioTo(own units.Unit) (decimal.Decimal, bool) {
	if factor, sameGroup := a.Unit.In(own); sameGroup {
		return factor, true
	}
	if a.Ratio == nil || !a.Ratio.IsPositive() {
		return decimal.Zero, false
	}
	return *a.Ratio, true
}

// ValidateAlternativeUnits checks the further units of a product that is sold in own.
func ValidateAlternativeUnits(own units.Unit, alternatives []AlternativeUnit) error {
	seen := map[units.Unit]bool{own: true}
	return fault.Each(alternatives, func(alternative AlternativeUnit) error {
		var failures fault.List
		if seen[alternative.Unit] {
			failures.Add("unit", fault.Invalidf("Diese Einheit wird bereits verwendet."))
		}
		seen[alternative.Unit] = true
		if _, ok := alternative.ratioTo(own); !ok {
			failures.Add("ratio", fault.Invalidf("Bitte geben Sie an, wie viel %s 1 %s entspricht.",
				own.Label(), alternative.Unit.Label()))
		}
		failures.Add("", ValidateLimits(alternative.MinimumQuantity, alternative.MaximumQuantity, alternative.QuantityStepSize))
		return failures.Err()
	})
}

// ValidateLimits checks a minimum, a maximum and a step as an owner enters them.
func ValidateLimits(minimum, maximum, step *decimal.Decimal) error {
	var failures fault.List
	check := func(field string, limit *decimal.Decimal) {
		if limit != nil && limit.IsNegative() {
			failures.Add(field, fault.ErrNegative)
		}
	}
	check("minimumQuantity", minimum)
	check("maximumQuantity", maximum)
	check("quantityStepSize", step)

	if grid := units.NewGrid(minimum, maximum, step); grid.Maximum != nil && grid.Maximum.LessThan(grid.Minimum) {
		failures.Add("maximumQuantity", fault.Invalidf("Die Höchstmenge darf nicht unter der Mindestmenge liegen."))
	}
	return failures.Err()
}
