package goods

import (
	"theke/domain/money"
	"theke/domain/units"
)

// BasePrice is the gross price per kilogram, litre, metre, square or cubic metre, which goods sold
// by measure must show.
type BasePrice struct {
	Price money.Cents
	Unit  units.Unit
	// Model is approximate where a piece only weighs about so much.
	Model PriceModel
}

// BasePrice goes by the first unit that is a measure. It reports false where there is none, or the
// price is hidden.
func (t Terms) BasePrice() (BasePrice, bool) {
	for i, sold := range t.Units {
		reference, isMeasure := sold.Unit.Reference()
		if !isMeasure || t.Price == nil {
			continue
		}
		amount, _ := reference.In(sold.Unit)
		base := BasePrice{Price: money.Round(t.Price.Decimal().Mul(sold.Ratio).Mul(amount)), Unit: reference, Model: Fixed}
		if i > 0 {
			base.Model = sold.CalculationModel
		}
		return base, true
	}
	return BasePrice{}, false
}
