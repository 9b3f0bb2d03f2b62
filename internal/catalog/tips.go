package catalog

import "cmp"

// offerTips lets a branch's own switch win over the shop's. A request for a quotation takes no tip.
func (b *Branch) offerTips(shop *Settings) {
	b.IsTipEnabled = *cmp.Or(b.Branch.IsTipEnabled, &shop.EnableTips) && !b.IsQuotationRequired
	if b.IsTipEnabled {
		b.TipPercentages = shop.TipPercentages
	}
}
