package goods

import "theke/domain/money"

// BranchPrice is what one branch charges for a product in place of the product's own price.
type BranchPrice struct {
	BranchID int         `json:"branchId"`
	Price    money.Cents `json:"price"`
}
