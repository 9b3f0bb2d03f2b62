package catalog

import (
	"slices"
	"time"

	"theke/domain/civil"
	"theke/ent"
)

// The flat lists serve clients that put a menu together themselves.

// Menus lists the menus of public branches that have started.
func (s *Snapshot) Menus(now time.Time) []*Menu {
	return slices.DeleteFunc(slices.Clone(s.menus), func(menu *Menu) bool { return !menu.isPublic(now) })
}

func (m *Menu) isPublic(now time.Time) bool { return len(m.BranchIDs) > 0 && m.start().HasStarted(now) }

// Categories lists what the public may see, with availability in the first branch's zone.
func (s *Snapshot) Categories(now time.Time) []*CategoryView {
	withheld := s.withheld(now, func(g group) []int { return []int{g.category.ID} })
	var views []*CategoryView
	for _, category := range s.categories.all {
		if !withheld[category.ID] && (category.IsEnabled || category.IsVisibleWhenUnavailable) {
			views = append(views, &CategoryView{Category: category, IsAvailable: category.calendar.IsOpen(now, s.Zone())})
		}
	}
	return views
}

// Products lists what the public may see, with availability in the first branch's zone.
func (s *Snapshot) Products(now time.Time) []*ProductView {
	withheld := s.withheld(now, func(g group) []int {
		ids := make([]int, len(g.products))
		for i, product := range g.products {
			ids[i] = product.ID
		}
		return ids
	})
	var views []*ProductView
	for _, product := range s.products.all {
		if !withheld[product.ID] && (product.IsEnabled || product.IsVisibleWhenUnavailable) {
			views = append(views, &ProductView{Product: product, IsAvailable: product.calendar.IsOpen(now, s.Zone())})
		}
	}
	return views
}

// withheld marks the ids that stand only on menus which the public cannot see.
func (s *Snapshot) withheld(now time.Time, idsOf func(group) []int) map[int]bool {
	withheld := map[int]bool{}
	for _, menu := range s.menus {
		for _, group := range menu.groups {
			for _, id := range idsOf(group) {
				soFar, seen := withheld[id]
				withheld[id] = (soFar || !seen) && !menu.isPublic(now)
			}
		}
	}
	return withheld
}

// Tables lists the tables of all public branches.
func (s *Snapshot) Tables() []*ent.DiningTable {
	var tables []*ent.DiningTable
	for _, branch := range s.Branches {
		tables = append(tables, branch.Tables...)
	}
	return tables
}

// Zone is the first branch's time zone, which stands for the whole shop.
func (s *Snapshot) Zone() *time.Location {
	if len(s.Branches) == 0 {
		return civil.Zone(civil.DefaultZone)
	}
	return s.Branches[0].Zone()
}
