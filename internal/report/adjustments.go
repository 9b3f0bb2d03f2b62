package report

import (
	"cmp"
	"slices"
	"strconv"

	"theke/domain/text"
	"theke/internal/statistics"
)

// What stands beside the revenue: tips are no part of it, discounts are already off it, and donations
// are the shop's own expense.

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

func (r *Report) addDonations(donations []statistics.Donation) {
	r.Donations = slices.SortedFunc(slices.Values(donations), func(a, b statistics.Donation) int {
		return cmp.Or(cmp.Compare(text.Fold(a.Name), text.Fold(b.Name)), cmp.Compare(a.DonateeID, b.DonateeID))
	})
	for _, donation := range donations {
		r.DonationTotal += donation.Amount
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

func (r *Report) donationTable() table {
	t := table{title: "Spenden", headings: []string{"Empfänger", "Bestellungen", "Betrag"}}
	allOrders := 0
	for _, donation := range r.Donations {
		t.add(donation.Amount, donation.Name, strconv.Itoa(donation.Orders))
		allOrders += donation.Orders
	}
	t.add(r.DonationTotal, totalLabel, strconv.Itoa(allOrders))
	return t
}
