package pricing

import (
	"theke/domain/exact"
	"theke/domain/money"
)

// Row is a line of the sums beneath an order's items, worded for people.
type Row struct {
	Label   string
	Value   string
	IsTotal bool
	IsTax   bool
}

// Label names the tax with its rate, as in "Mehrwertsteuer (4,9%)".
func (s TaxShare) Label() string { return "Mehrwertsteuer (" + exact.German(s.Rate) + "%)" }

// Rows lists the sums as mails and tickets show them.
func (t Totals) Rows(isDelivery bool, currency string) []Row {
	var rows []Row
	if isDelivery || t.CouponCode != nil || t.Tip > 0 {
		rows = append(rows, Row{Label: "Zwischensumme", Value: t.SumText(t.Gross, currency)})
	}
	if isDelivery {
		fee := "Kostenlos"
		if t.DeliveryGross > 0 {
			fee = t.DeliveryGross.Format(currency)
		}
		rows = append(rows, Row{Label: "Liefergebühr", Value: fee})
	}
	if t.CouponCode != nil {
		rows = append(rows, Row{Label: "Gutschein " + *t.CouponCode, Value: (-t.DiscountGross).Format(currency)})
	}
	if t.Tip > 0 {
		rows = append(rows, Row{Label: "Trinkgeld", Value: t.Tip.Format(currency)})
	}
	rows = append(rows, Row{Label: "Gesamt", Value: t.TotalText(currency), IsTotal: true})
	for _, share := range t.Taxes {
		rows = append(rows, Row{Label: "inkl. " + share.Label(), Value: share.Tax.Format(currency), IsTax: true})
	}
	return rows
}

// TotalText is what the customer pays, worded by SumText.
func (t Totals) TotalText(currency string) string { return t.SumText(t.Payable(), currency) }

// SumText words a sum with "ca." where the totals hold an estimate and "ab" where a price is missing.
func (t Totals) SumText(sum money.Cents, currency string) string {
	switch {
	case t.IsProvisional && sum == 0:
		return "auf Anfrage"
	case t.IsProvisional:
		return "ab " + sum.Format(currency)
	case t.IsApproximate:
		return "ca. " + sum.Format(currency)
	}
	return sum.Format(currency)
}
