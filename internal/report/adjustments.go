package report

import (
	"cmp"
	"slices"
	"strconv"

	"theke/domain/money"
	"theke/domain/text"
	"theke/internal/statistics"
)

// Tips and discounts stand beside the revenue: the first are no part of it, the second are already off it.

// Tip is the tips of one branch and payment method.
type Tip struct {
	statistics.Tip

	BranchName string
}

func (r *Report) addTips(tips []statistics.Tip, branchNames map[int]string) {
	for _, tip := range tips {
		r.Tips = append(r.Tips, Tip{Tip: tip, BranchName: branchNames[tip.BranchID]})
		r.TipTotal += tip.Amount
	}
	slices.SortFunc(r.Tips, func(a, b Tip) int {
		return cmp.Or(
			cmp.Compare(text.Fold(a.BranchName), text.Fold(b.BranchName)), cmp.Compare(a.BranchID, b.BranchID),
			cmp.Compare(a.PaymentMethod.Label(), b.PaymentMethod.Label()),
		)
	})
}

func (r *Report) addDiscounts(discounts []statistics.Discount) {
	r.Discounts = slices.SortedFunc(slices.Values(discounts), func(a, b statistics.Discount) int {
		return cmp.Compare(a.Code, b.Code)
	})
	for _, discount := range discounts {
		r.DiscountTotal += discount.Amount
	}
}

func (r *Report) tipTable() table {
	t := table{title: "Trinkgeld", headings: []string{"Filiale", "Zahlungsart", "Nicht im Umsatz"}}
	for _, tip := range r.Tips {
		t.add(tip.Amount, tip.BranchName, tip.PaymentMethod.Label())
	}
	t.add(r.TipTotal, totalLabel, "")
	return t
}

func (r *Report) discountTable() table {
	t := table{title: "Gutscheine", headings: []string{"Code", "Bestellungen", "Schon abgezogen"}}
	allOrders := 0
	for _, discount := range r.Discounts {
		t.add(discount.Amount, discount.Code, strconv.Itoa(discount.Orders))
		allOrders += discount.Orders
	}
	t.add(r.DiscountTotal, totalLabel, strconv.Itoa(allOrders))
	return t
}

// add appends a row with one amount.
func (t *table) add(amount money.Cents, labels ...string) {
	t.rows = append(t.rows, tableRow{labels: labels, amounts: []money.Cents{amount}})
}
