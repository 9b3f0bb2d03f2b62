package goods

import (
	"slices"

	"theke/domain/money"
	"theke/domain/units"
)

// AllUnits lists the product's units, then the others of its own unit's group.
func (t Terms) AllUnits() []SalesUnit {
	all := slices.Clone(t.Units)
	for _, name := range units.Unit("").Values() {
		unit, isPossible := t.Units.Find(units.Unit(name))
		if isPossible && !slices.ContainsFunc(all, func(listed SalesUnit) bool { return listed.Unit == unit.Unit }) {
			all = append(all, unit)
		}
	}
	return all
}

// AtPrice is the terms with a price that staff set. It includes the options, and is firm unless the
// goods have yet to be weighed.
func (t Terms) AtPrice(price money.Cents) Terms {
	agreed := Terms{Price: &price, Units: slices.Clone(t.Units), Parts: WithoutPrices(t.Parts)}
	for _, part := range agreed.Parts {
		for i := range part.Options {
			part.Options[i].Modifier = Add
		}
	}
	for i, unit := range agreed.Units {
		if unit.CalculationModel != Approximate || !t.Units[0].Unit.IsMeasure() {
			agreed.Units[i].CalculationModel = Fixed
		}
	}
	return agreed
}
