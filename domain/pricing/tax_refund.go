package pricing

import "theke/domain/money"

// RefundedTaxes spreads a refund over an order's rates in proportion to their gross. The shares add
// up to the refund, none exceeds what was sold at its rate, and a full refund reverses each exactly.
func RefundedTaxes(taxes []TaxShare, refund money.Cents) []TaxShare {
	refunded, _ := DivideTaxes(taxes, refund)
	return refunded
}

// DivideTaxes parts an order's rates into those of an amount and those of the rest, each in proportion.
func DivideTaxes(taxes []TaxShare, amount money.Cents) (part, rest []TaxShare) {
	for i, gross := range spread(amount, taxes) {
		sold, taken := taxes[i], TaxShare{Rate: taxes[i].Rate, Gross: gross}
		if gross > 0 {
			taken.Net = sold.Net.Share(gross.Decimal(), sold.Gross.Decimal())
			taken.Tax = gross - taken.Net
		}
		part = addShare(part, taken)
		rest = addShare(rest, TaxShare{
			Rate: sold.Rate, Net: sold.Net - taken.Net, Tax: sold.Tax - taken.Tax, Gross: sold.Gross - gross,
		})
	}
	return part, rest
}
