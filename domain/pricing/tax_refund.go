package pricing

import "theke/domain/money"

// RefundedTaxes spreads a refund over an order's rates in proportion to their gross. The shares add
// up to the refund, none exceeds what was sold at its rate, and a full refund reverses each exactly.
func RefundedTaxes(taxes []TaxShare, refund money.Cents) []TaxShare {
	var unspread money.Cents
	for _, sold := range taxes {
		unspread += sold.Gross
	}
	refund = min(refund, unspread)

	var shares []TaxShare
	for _, sold := range taxes {
		if refund <= 0 || sold.Gross == 0 {
			continue
		}
		gross := refund.Share(sold.Gross.Decimal(), unspread.Decimal())
		net := sold.Net.Share(gross.Decimal(), sold.Gross.Decimal())
		shares = addShare(shares, TaxShare{Rate: sold.Rate, Net: net, Tax: gross - net, Gross: gross})
		refund, unspread = refund-gross, unspread-sold.Gross
	}
	return shares
}
