package catalog

import "time"

// ProductsAt lists each product of the menu that is active now once, whether available or not.
func (b *Branch) ProductsAt(now, at time.Time) []*ProductView {
	menu := b.ActiveMenu(now)
	if menu == nil {
		return nil
	}
	var views []*ProductView
	seen := map[int]bool{}
	for _, group := range menu.groups {
		for _, product := range group.products {
			if !seen[product.ID] {
				seen[product.ID] = true
				views = append(views, b.view(product, menu.Listing(product.ID).Calendar().IsOpen(at, b.Zone()), at))
			}
		}
	}
	return views
}
