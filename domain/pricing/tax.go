// Package pricing adds priced lines, a delivery fee, a coupon and a tip up to totals and taxes.
package pricing

import (
	"slices"

	"github.com/shopspring/decimal"

	"theke/domain/fault"
	"theke/domain/money"
)

var hundred = decimal.NewFromInt(100)

// CheckRate refuses a tax rate outside 0 to 100 per cent.
func CheckRate(rate decimal.Decimal) error {
	if rate.IsNegative() || rate.GreaterThan(hundred) {
		return fault.Invalidf("Ein Steuersatz muss zwischen 0 und 100 liegen.")
	}
	return nil
}

// TaxWeight says how much of a line is taxed at a rate. A plain product has one; a bundle has one
// per component, weighted by its list price.
type TaxWeight struct {
	Rate   decimal.Decimal `json:"rate"`
	Weight money.Cents     `json:"weight,omitempty"`
}

// Split divides an amount by weights. The last share takes the rounding rest, and weights that are
// all zero share equally.
func Split(amount money.Cents, weights []TaxWeight) []money.Cents {
	var total money.Cents
	for _, weight := range weights {
		total += weight.Weight
	}

	shares := make([]money.Cents, len(weights))
	rest := amount
	for i, weight := range weights {
		switch {
		case i == len(weights)-1:
			shares[i] = rest
		case total == 0:
			shares[i] = min(rest, amount/money.Cents(len(weights)))
		default:
			shares[i] = min(rest, amount.Share(weight.Weight.Decimal(), total.Decimal()))
		}
		rest -= shares[i]
	}
	return shares
}

// TaxShare is an amount taxed at one rate.
type TaxShare struct {
	Rate  decimal.Decimal `json:"rate"`
	Net   money.Cents     `json:"net"`
	Tax   money.Cents     `json:"tax"`
	Gross money.Cents     `json:"gross"`
}

func taxOn(gross money.Cents, rate decimal.Decimal) TaxShare {
	net := gross.Share(hundred, hundred.Add(rate))
	return TaxShare{Rate: rate, Net: net, Tax: gross - net, Gross: gross}
}

// addShare adds to the share of the same rate, keeping the list sorted by rate.
func addShare(shares []TaxShare, added TaxShare) []TaxShare {
	if added.Gross == 0 {
		return shares
	}
	i, found := slices.BinarySearchFunc(shares, added.Rate, func(share TaxShare, rate decimal.Decimal) int {
		return share.Rate.Cmp(rate)
	})
	if !found {
		return slices.Insert(shares, i, added)
	}
	shares[i].Net += added.Net
	shares[i].Tax += added.Tax
	shares[i].Gross += added.Gross
	return shares
}

// spread divides an amount over rates in proportion to their gross. No rate gets more than its gross,
// and the parts add up to the amount unless that is more than all of them.
func spread(amount money.Cents, shares []TaxShare) []money.Cents {
	var unspread money.Cents
	for _, share := range shares {
		unspread += share.Gross
	}
	amount = min(amount, unspread)

	parts := make([]money.Cents, len(shares))
	for i, share := range shares {
		if amount > 0 {
			parts[i] = amount.Share(share.Gross.Decimal(), unspread.Decimal())
		}
		amount, unspread = amount-parts[i], unspread-share.Gross
	}
	return parts
}
