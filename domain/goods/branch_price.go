package goods

import (
	"theke/domain/fault"
	"theke/domain/money"
)

const maxBranchPrices = 500

// BranchPrice is what one branch charges for a product in place of the product's own price.
type BranchPrice struct {
	BranchID int         `json:"branchId"`
	Price    money.Cents `json:"price"`
}

// ValidateBranchPrices checks all about a product's branch prices but that the branches exist.
func ValidateBranchPrices(prices []BranchPrice) error {
	if err := fault.AtMost(maxBranchPrices, len(prices)); err != nil {
		return err
	}
	seen := map[int]bool{}
	return fault.Each(prices, func(entry BranchPrice) error {
		var failures fault.List
		if seen[entry.BranchID] {
			failures.Add("branchId", fault.Invalidf("Für diese Filiale gibt es schon einen Preis."))
		}
		seen[entry.BranchID] = true
		failures.Add("price", money.CheckPrice(entry.Price))
		return failures.Err()
	})
}
