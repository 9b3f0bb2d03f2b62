package pricing

import "theke/domain/money"

// Line is one line as far as the totals are concerned.
type Line struct {
	// Gross is nil while the line has no price.
	Gross         *money.Cents
	Weights       []TaxWeight
	IsApproximate bool
}

// Bill is all that an order's sums are worked out from.
type Bill struct {
	Lines []Line
	// Area is nil unless the order is delivered to one.
	Area   *DeliveryArea
	Coupon *Coupon
	Tip    money.Cents
}

// Totals is the sums of a cart or an order. Goods and fee stand at their full price, and the total is
// those two less the discount. The tip is no part of it and is not taxed.
type Totals struct {
	Net           money.Cents `json:"net"`
	Tax           money.Cents `json:"tax"`
	Gross         money.Cents `json:"gross"`
	DeliveryNet   money.Cents `json:"deliveryNet"`
	DeliveryTax   money.Cents `json:"deliveryTax"`
	DeliveryGross money.Cents `json:"deliveryGross"`
	CouponCode    *string     `json:"couponCode,omitempty"`
	DiscountNet   money.Cents `json:"discountNet,omitempty"`
	DiscountTax   money.Cents `json:"discountTax,omitempty"`
	DiscountGross money.Cents `json:"discountGross,omitempty"`
	TotalNet      money.Cents `json:"totalNet"`
	TotalTax      money.Cents `json:"totalTax"`
	TotalGross    money.Cents `json:"totalGross"`
	Taxes         []TaxShare  `json:"taxes"`
	Tip           money.Cents `json:"tip,omitempty"`
	IsApproximate bool        `json:"isApproximate,omitempty"`
	IsProvisional bool        `json:"isProvisional,omitempty"`
}

// Payable is what the customer pays: the total and the tip.
func (t Totals) Payable() money.Cents { return t.TotalGross + t.Tip }

// IsCoveredByCoupon reports whether a coupon leaves nothing to pay, and no weighing can change that.
func (t Totals) IsCoveredByCoupon() bool {
	return t.DiscountGross > 0 && t.Payable() == 0 && !t.IsApproximate && !t.IsProvisional
}

// Total sums the goods per rate, takes each rate's part of the discount off, derives its net once and
// takes tax as the difference, then does the same for the fee on its own. Every figure is a sum of
// those, so they always add up.
func (b Bill) Total() Totals {
	totals := Totals{Tip: b.Tip}
	var goods []TaxShare
	for _, line := range b.Lines {
		totals.IsApproximate = totals.IsApproximate || line.IsApproximate
		if line.Gross == nil {
			totals.IsProvisional = true
			continue
		}
		totals.Gross += *line.Gross
		for i, gross := range Split(*line.Gross, line.Weights) {
			goods = addShare(goods, TaxShare{Rate: line.Weights[i].Rate, Gross: gross})
		}
	}

	for i, discount := range spread(b.Coupon.offGoods(totals.Gross), goods) {
		share := taxOn(goods[i].Gross, goods[i].Rate)
		totals.Net += share.Net
		totals.Tax += share.Tax
		totals.charge(share, discount)
	}
	if b.Area != nil {
		fee := taxOn(b.Area.Fee(totals.Gross), b.Area.Tax)
		totals.DeliveryNet, totals.DeliveryTax, totals.DeliveryGross = fee.Net, fee.Tax, fee.Gross
		var discount money.Cents
		if b.Coupon.waivesFee() {
			discount = fee.Gross
		}
		totals.charge(fee, discount)
	}
	if b.Coupon != nil {
		totals.CouponCode = &b.Coupon.Code
	}
	return totals
}

// charge adds what is left of a share after its discount to the total.
func (t *Totals) charge(full TaxShare, discount money.Cents) {
	charged := full
	if discount > 0 {
		charged = taxOn(full.Gross-discount, full.Rate)
	}
	t.DiscountNet += full.Net - charged.Net
	t.DiscountTax += full.Tax - charged.Tax
	t.DiscountGross += discount
	t.TotalNet += charged.Net
	t.TotalTax += charged.Tax
	t.TotalGross += charged.Gross
	t.Taxes = addShare(t.Taxes, charged)
}
