package catalog

import (
	"slices"

	"theke/domain/goods"
	"theke/ent"
)

// At is the product as a branch sells it: at the branch's price, and with its contents at theirs.
// Where that makes no difference, it is the product itself.
func (p *Product) At(branchID int) *Product {
	if !p.differsAt(branchID) {
		return p
	}
	local := *p
	if own := p.branchPrice(branchID); own != nil {
		local.Price = &own.Price
	}
	local.contents = allAt(p.contents, branchID)
	return &local
}

func allAt(products []*Product, branchID int) []*Product {
	local := make([]*Product, len(products))
	for i, product := range products {
		local[i] = product.At(branchID)
	}
	return local
}

func (p *Product) differsAt(branchID int) bool {
	return p.branchPrice(branchID) != nil || anyDiffersAt(p.contents, branchID)
}

func anyDiffersAt(products []*Product, branchID int) bool {
	return slices.ContainsFunc(products, func(product *Product) bool { return product.differsAt(branchID) })
}

// branchPrice is nil for a hidden price, which is hidden in every branch.
func (p *Product) branchPrice(branchID int) *goods.BranchPrice {
	stored := p.Product.BranchPrices
	i := slices.IndexFunc(stored, func(entry goods.BranchPrice) bool { return entry.BranchID == branchID })
	if i < 0 || p.IsPriceHidden {
		return nil
	}
	return &stored[i]
}

// publishBranchPrices lists those of the public branches.
func (p *Product) publishBranchPrices(public []*ent.Branch) {
	for _, branch := range public {
		if own := p.branchPrice(branch.ID); own != nil {
			p.BranchPrices = append(p.BranchPrices, *own)
		}
	}
}

// at is the menu with a branch's prices. Branches without prices of their own share one menu.
func (m *Menu) at(branchID int) *Menu {
	if !slices.ContainsFunc(m.groups, func(g group) bool { return anyDiffersAt(g.products, branchID) }) {
		return m
	}
	local := &Menu{Menu: m.Menu, BranchIDs: m.BranchIDs, listings: map[int]*Listing{}}
	for _, g := range m.groups {
		local.add(g.category, allAt(g.products, branchID))
	}
	return local
}
