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

// BasePrice goes by the net content, or else by the first unit that is a measure. It reports false
// where there is neither, or the price is hidden.
func (t Terms) BasePrice() (BasePrice, bool) {
	if t.Price == nil {
		return BasePrice{}, false
	}
	if content := t.NetContent; content != nil {
		reference, _ := content.Unit.Reference()
		amount, _ := reference.In(content.Unit)
		price := t.Price.Decimal().Mul(amount).DivRound(content.Amount, 2)
		return BasePrice{Price: money.Round(price), Unit: reference, Model: Fixed}, true
	}
	for i, sold := range t.Units {
		reference, isMeasure := sold.Unit.Reference()
		if !isMeasure {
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
