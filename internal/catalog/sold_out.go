package catalog

import (
	"cmp"
	"slices"
	"time"

	"theke/domain/goods"
	"theke/ent"
)

// anyProduct stands for the product of a mark that names an option wherever it occurs.
const anyProduct = 0

// addShortages works out what the marks mean for each product. Those that have ended do no harm.
func (s *Snapshot) addShortages(marks []*ent.SoldOutMark) {
	byBranch := map[int][]*ent.SoldOutMark{}
	for _, mark := range marks {
		byBranch[mark.BranchID] = append(byBranch[mark.BranchID], mark)
		if mark.EndsAt != nil {
			s.expireAt(*mark.EndsAt)
		}
	}
	for _, branch := range s.Branches {
		if own := byBranch[branch.ID]; own != nil {
			branch.shortages = s.shortagesOf(own)
		}
	}
}

func (s *Snapshot) shortagesOf(marks []*ent.SoldOutMark) map[int]goods.Shortage {
	products := map[int]time.Time{}
	options := map[int]map[goods.OptionName]time.Time{}
	for _, mark := range marks {
		id, until := *cmp.Or(mark.ProductID, new(anyProduct)), *cmp.Or(mark.EndsAt, &goods.Forever)
		if mark.Option == "" {
			products[id] = until
			continue
		}
		if options[id] == nil {
			options[id] = map[goods.OptionName]time.Time{}
		}
		options[id][goods.OptionName{Part: mark.Part, Option: mark.Option}] = until
	}

	shortages := map[int]goods.Shortage{}
	for _, product := range s.products.all {
		shortage := goods.Shortage{Until: products[product.ID]}
		for _, content := range product.contents {
			shortage.Extend(products[content.ID])
		}
		shortage.AddOptions(product.Parts, options[anyProduct])
		shortage.AddOptions(product.Parts, options[product.ID])
		if !shortage.Until.IsZero() || shortage.Options != nil {
			shortages[product.ID] = shortage
		}
	}
	return shortages
}

// Shortage says until when the branch has run out of a product or of its options.
func (b *Branch) Shortage(productID int) goods.Shortage { return b.shortages[productID] }

// view shows a product as the branch has it at an instant, given what its schedules say.
func (b *Branch) view(product *Product, isScheduled bool, at time.Time) *ProductView {
	view := &ProductView{Product: product, IsAvailable: isScheduled}
	shortage, isShort := b.shortages[product.ID]
	if !isShort {
		return view
	}
	if shortage.Until.After(at) {
		view.IsAvailable, view.IsSoldOut = false, true
		if !shortage.Until.Equal(goods.Forever) {
			view.SoldOutUntil = new(shortage.Until)
		}
	}
	for name, until := range shortage.Options {
		if until.After(at) {
			view.SoldOutOptions = append(view.SoldOutOptions, name)
		}
	}
	slices.SortFunc(view.SoldOutOptions, func(x, y goods.OptionName) int {
		return cmp.Or(cmp.Compare(x.Part, y.Part), cmp.Compare(x.Option, y.Option))
	})
	return view
}
