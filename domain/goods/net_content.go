package goods

import (
	"github.com/shopspring/decimal"

	"theke/domain/exact"
	"theke/domain/fault"
	"theke/domain/units"
)

var minNetContent = decimal.New(1, -3)

// NetContent is how much one piece, package or the like contains, such as the 250 g of a jar.
type NetContent struct {
	Amount decimal.Decimal `json:"amount"`
	Unit   units.Unit      `json:"unit"`
}

// ValidateNetContent checks the net content of a product that is sold in own. Without an amount
// there is none, whatever the unit.
func ValidateNetContent(own units.Unit, amount *decimal.Decimal, unit *units.Unit) error {
	if amount == nil {
		return nil
	}
	if own.IsMeasure() {
		return fault.Invalidf("Ein Produkt mit einem Preis pro %s hat keine Füllmenge.", own.Label()).At("netContent")
	}

	var failures fault.List
	if amount.LessThan(minNetContent) || amount.GreaterThan(units.MaxAmount) {
		failures.Add("netContent", fault.Invalidf("Die Füllmenge muss zwischen %s und %s liegen.",
			exact.German(minNetContent), exact.German(units.MaxAmount)))
	}
	if unit == nil || !unit.IsMeasure() {
		failures.Add("netContentUnit", fault.Invalidf("Die Füllmenge braucht eine Maßeinheit wie g, kg, ml oder l."))
	}
	return failures.Err()
}
