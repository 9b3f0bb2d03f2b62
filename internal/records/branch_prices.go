package records

import (
	"context"
	"slices"

	"theke/domain/fault"
	"theke/domain/goods"
	"theke/ent/product"
)

func (r rules) checkBranchPrices(ctx context.Context, prices []goods.BranchPrice) error {
	if err := goods.ValidateBranchPrices(prices); err != nil || len(prices) == 0 {
		return err
	}
	branchIDs, err := r.db.Branch.Query().IDs(ctx)
	if err != nil {
		return err
	}
	return fault.Each(prices, func(entry goods.BranchPrice) error {
		if !slices.Contains(branchIDs, entry.BranchID) {
			return fault.ErrUnknownRecord.At("branchId")
		}
		return nil
	})
}

// dropBranchPrices takes a branch that is being deleted out of all products.
func (r rules) dropBranchPrices(ctx context.Context, branchID int) error {
	products, err := r.db.Product.Query().Select(product.FieldBranchPrices).All(ctx)
	if err != nil {
		return err
	}
	for _, p := range products {
		before := len(p.BranchPrices)
		kept := slices.DeleteFunc(p.BranchPrices, func(entry goods.BranchPrice) bool { return entry.BranchID == branchID })
		if len(kept) == before {
			continue
		}
		if err := r.db.Product.UpdateOneID(p.ID).SetBranchPrices(kept).Exec(ctx); err != nil {
			return err
		}
	}
	return nil
}
