package ent

import (
	"theke/domain/goods"
	"theke/domain/orders"
	"theke/domain/units"
)

// Hand-written: what follows from a product's columns.

// SalesUnits lists the product's own unit and its alternatives, with every default filled in.
func (p *Product) SalesUnits() goods.SalesUnits {
	grid := units.NewGrid(p.MinimumQuantity, p.MaximumQuantity, p.QuantityStepSize)
	return goods.NewSalesUnits(p.Unit, grid, p.CalculationModel, p.AlternativeUnits)
}

// NetQuantity is the net content together with its unit, or nil where the product has none.
func (p *Product) NetQuantity() *goods.NetContent {
	if p.NetContent == nil || p.NetContentUnit == nil {
		return nil
	}
	return &goods.NetContent{Amount: *p.NetContent, Unit: *p.NetContentUnit}
}

// TaxRates is the product's rate for each order type.
func (p *Product) TaxRates() orders.TaxRates {
	return orders.TaxRates{Delivery: p.Tax, Takeaway: p.TakeawayTax, DineIn: p.DineInTax}
}
