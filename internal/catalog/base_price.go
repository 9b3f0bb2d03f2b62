package catalog

import "theke/domain/goods"

// BasePrice is the price per kilogram or the like. It is nil without a measure, for a hidden price,
// and where the price says that already.
func (p *Product) BasePrice() *goods.BasePrice {
	base, hasOne := p.Terms().BasePrice()
	if !hasOne || base.Unit == p.Unit {
		return nil
	}
	if p.PricingModel != goods.Fixed {
		base.Model = p.PricingModel
	}
	return &base
}
