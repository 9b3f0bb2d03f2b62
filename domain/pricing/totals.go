package pricing

import "theke/domain/money"

// Line is one line as far as the totals are concerned.
type Line struct {
	// Gross is nil while the line has no price.
	Gross         *money.Cents
	Weights       []TaxWeight
	IsApproximate bool
}

// Totals is the sums of a cart or an order.
type Totals struct {
	Net           money.Cents `json:"net"`
	Tax           money.Cents `json:"tax"`
	Gross         money.Cents `json:"gross"`
	DeliveryNet   money.Cents `json:"deliveryNet"`
	DeliveryTax   money.Cents `json:"deliveryTax"`
	DeliveryGross money.Cents `json:"deliveryGross"`
	TotalNet      money.Cents `json:"totalNet"`
	TotalTax      money.Cents `json:"totalTax"`
	TotalGross    money.Cents `json:"totalGross"`
	Taxes         []TaxShare  `json:"taxes"`
	IsApproximate bool        `json:"isApproximate,omitempty"`
	IsProvisional bool        `json:"isProvisional,omitempty"`
}

// Total sums the goods per rate, derives each rate's net once and takes tax as the difference, then
// does the same for the fee on its own. Every figure is a sum of those, so they always add up.
// The area is nil unless the order is delivered to one.
func Total(lines []Line, area *DeliveryArea) Totals {
	var totals Totals
	var goods []TaxShare
	for _, line := range lines {
		totals.IsApproximate = totals.IsApproximate || line.IsApproximate
		if line.Gross == nil {
			totals.IsProvisional = true
			continue
		}
		for i, gross := range Split(*line.Gross, line.Weights) {
			goods = addShare(goods, TaxShare{Rate: line.Weights[i].Rate, Gross: gross})
		}
	}

	for _, sum := range goods {
		share := taxOn(sum.Gross, sum.Rate)
		totals.Net += share.Net
		totals.Tax += share.Tax
		totals.Gross += share.Gross
		totals.Taxes = addShare(totals.Taxes, share)
	}
	if area != nil {
		fee := taxOn(area.Fee(totals.Gross), area.Tax)
		totals.DeliveryNet, totals.DeliveryTax, totals.DeliveryGross = fee.Net, fee.Tax, fee.Gross
		totals.Taxes = addShare(totals.Taxes, fee)
	}

	totals.TotalNet = totals.Net + totals.DeliveryNet
	totals.TotalTax = totals.Tax + totals.DeliveryTax
	totals.TotalGross = totals.Gross + totals.DeliveryGross
	return totals
}
