package catalog

import (
	"slices"

	"theke/domain/pricing"
)

// AreaCovering finds the delivery area that lists a postcode, or returns nil.
func (b *Branch) AreaCovering(zipCode string) *pricing.DeliveryArea {
	if i := slices.IndexFunc(b.DeliveryAreas, func(a pricing.DeliveryArea) bool { return a.Covers(zipCode) }); i >= 0 {
		return &b.DeliveryAreas[i]
	}
	return nil
}

// BranchesDeliveringTo lists the public branches that deliver, and have a postcode on their lists.
func (s *Snapshot) BranchesDeliveringTo(zipCode string) []*Branch {
	return slices.DeleteFunc(slices.Clone(s.Branches), func(b *Branch) bool {
		return !b.IsDeliveryEnabled || b.AreaCovering(zipCode) == nil
	})
}
