package catalog

import (
	"time"

	"theke/ent"
)

// What TVs and image templates look up.

// Images finds the images with these ids, and passes over unknown ones.
func (s *Snapshot) Images(ids []int) []*ent.Image { return s.images.list(ids) }

// AnyProduct finds a product whether or not the public may see it, or returns nil.
func (s *Snapshot) AnyProduct(id int, branchID *int, now time.Time) *ProductView {
	product := s.ProductAt(id, branchID)
	if product == nil {
		return nil
	}
	return &ProductView{Product: product, IsAvailable: product.calendar.IsOpen(now, s.Zone())}
}

// Category finds one of the menu's visible categories, or returns nil.
func (m *MenuView) Category(id int) *CategoryView {
	return find(m.Categories, func(category *CategoryView) bool { return category.ID == id })
}

// AvailableProduct finds a product that can be ordered from the menu, or returns nil.
func (m *MenuView) AvailableProduct(id int) *ProductView {
	for _, category := range m.Categories {
		if product := find(category.Products, func(p *ProductView) bool { return p.ID == id && p.IsAvailable }); product != nil {
			return product
		}
	}
	return nil
}
