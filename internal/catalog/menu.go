package catalog

import (
	"time"

	"theke/domain/goods"
	"theke/domain/hours"
	"theke/ent"
)

// Category is a group of products.
type Category struct {
	*ent.Category

	Image    *ent.Image
	calendar hours.Calendar
}

func (s *Snapshot) newCategory(stored *ent.Category) *Category {
	return &Category{
		Category: stored,
		Image:    s.images.optional(stored.ImageID),
		calendar: hours.Schedule(stored.IsEnabled, stored.Schedule),
	}
}

// Menu is an arrangement of products.
type Menu struct {
	*ent.Menu

	// BranchIDs are the public branches that use it.
	BranchIDs []int

	groups   []group
	listings map[int]*Listing
}

type group struct {
	category *Category
	products []*Product
}

// Listing is a product on a menu, where it may stand in several categories.
type Listing struct {
	*Product

	categories []*Category
}

func (s *Snapshot) newMenu(stored *ent.Menu) *Menu {
	m := &Menu{Menu: stored, listings: map[int]*Listing{}}
	for _, branch := range stored.Edges.Branches {
		m.BranchIDs = append(m.BranchIDs, branch.ID)
	}
	for _, entry := range stored.Catalog {
		if category, found := s.categories.byID[entry.CategoryID]; found {
			m.add(category, s.products.list(entry.ProductIDs))
		}
	}
	return m
}

func (m *Menu) add(category *Category, products []*Product) {
	m.groups = append(m.groups, group{category: category, products: products})
	for _, product := range products {
		if m.listings[product.ID] == nil {
			m.listings[product.ID] = &Listing{Product: product}
		}
		m.listings[product.ID].categories = append(m.listings[product.ID].categories, category)
	}
}

// HasProducts reports whether anything is on the menu.
func (m *Menu) HasProducts() bool { return len(m.listings) > 0 }

func (m *Menu) start() goods.MenuStart {
	return goods.MenuStart{ID: m.ID, AvailableFrom: m.AvailableFrom}
}

// Listing finds a product on the menu. It returns nil for any other, and on a nil menu.
func (m *Menu) Listing(productID int) *Listing {
	if m == nil {
		return nil
	}
	return m.listings[productID]
}

// Calendar is when the product can be ordered: while it and one of its categories are available.
func (l *Listing) Calendar() hours.Calendar {
	calendars := make([]hours.Calendar, len(l.categories))
	for i, category := range l.categories {
		calendars[i] = category.calendar
	}
	return hours.All(l.calendar, hours.Any(calendars...))
}

// HomeCategoryID is the category that the product is filed under, else its first on the menu.
func (l *Listing) HomeCategoryID() int {
	if l.CategoryID != nil {
		return *l.CategoryID
	}
	return l.categories[0].ID
}

// MenuView is a branch's menu at one instant.
type MenuView struct {
	Branch     *Branch
	Name       *string
	Categories []*CategoryView
}

// CategoryView is a category at one instant.
type CategoryView struct {
	*Category

	IsAvailable bool
	Products    []*ProductView
}

// ProductView is a product at one instant.
type ProductView struct {
	*Product

	IsAvailable bool
	IsSoldOut   bool
	// SoldOutUntil is nil while the product is sold out until further notice.
	SoldOutUntil   *time.Time
	SoldOutOptions []goods.OptionName
}

// MenuAt shows the menu that is active now, with schedules checked at another instant. What is
// unavailable is left out unless it is marked to show greyed out. What is merely sold out stays.
func (b *Branch) MenuAt(now, at time.Time) *MenuView {
	view := &MenuView{Branch: b}
	menu := b.ActiveMenu(now)
	if menu == nil {
		return view
	}
	view.Name = &menu.Name

	zone := b.Zone()
	for _, group := range menu.groups {
		category := &CategoryView{Category: group.category, IsAvailable: group.category.calendar.IsOpen(at, zone)}
		if !category.IsAvailable && !category.IsVisibleWhenUnavailable {
			continue
		}
		for _, product := range group.products {
			isOpen := product.calendar.IsOpen(at, zone)
			if isOpen || product.IsVisibleWhenUnavailable {
				category.Products = append(category.Products, b.view(product, isOpen && category.IsAvailable, at))
			}
		}
		if len(category.Products) > 0 {
			view.Categories = append(view.Categories, category)
		}
	}
	return view
}
