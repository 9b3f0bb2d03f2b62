package production

import (
	"slices"
	"time"

	"theke/domain/goods"
	"theke/domain/orders"
	"theke/domain/text"
	"theke/ent"
	"theke/internal/catalog"
	"theke/internal/routing"
)

// Branch is one branch's part of a list.
type Branch struct {
	BranchID              int
	Name                  string
	TimeZone              string
	ConfirmedOrderCount   int
	UnconfirmedOrderCount int
	Departments           []*Department
}

// Department is what one work area makes. Without an id it holds what no department is set to make.
type Department struct {
	DepartmentID *int
	Name         *string
	Products     []*Product
}

// sheet hands a branch's lines to its departments.
type sheet struct {
	sums        *Branch
	departments routing.Departments
	snapshot    *catalog.Snapshot
	menu        *catalog.Menu
	products    map[int]productSums
}

const noDepartment = 0

func newSheet(at *ent.Branch, departments routing.Departments, snapshot *catalog.Snapshot, now time.Time) *sheet {
	s := &sheet{
		sums:        &Branch{BranchID: at.ID, Name: at.Name, TimeZone: at.TimeZone},
		departments: departments,
		snapshot:    snapshot,
		products:    map[int]productSums{},
	}
	if public := snapshot.BranchByID(at.ID); public != nil {
		s.menu = public.ActiveMenu(now)
	}
	return s
}

func (s *sheet) addOrder(preorder *ent.Order) {
	isConfirmed := preorder.State != orders.AwaitingConfirmation
	if isConfirmed {
		s.sums.ConfirmedOrderCount++
	} else {
		s.sums.UnconfirmedOrderCount++
	}
	for _, item := range preorder.Edges.Items {
		line := demandOf(item, preorder.DueAt, isConfirmed)
		makers := s.departments.Making(item)
		s.add(line, makers)
		for _, content := range item.Components {
			s.add(line.component(content), s.makersOf(content, makers))
		}
	}
}

// makersOf routes a bundle's component as if it had been ordered by itself, so that the bakehouse
// learns of the rolls in a breakfast. One that nobody makes stays with the bundle's departments.
func (s *sheet) makersOf(content goods.Content, bundleMakers []int) []int {
	var alone ent.OrderItem
	if listing := s.menu.Listing(content.ProductID); listing != nil {
		alone.CategoryID = new(listing.HomeCategoryID())
	} else if product := s.snapshot.Product(content.ProductID); product != nil {
		alone.CategoryID = product.CategoryID
	}
	if makers := s.departments.Making(&alone); len(makers) > 0 {
		return makers
	}
	return bundleMakers
}

func (s *sheet) add(wanted demand, departmentIDs []int) {
	if len(departmentIDs) == 0 {
		departmentIDs = []int{noDepartment}
	}
	for _, id := range departmentIDs {
		if s.products[id] == nil {
			s.products[id] = productSums{}
		}
		s.products[id].add(wanted)
	}
}

// finish lists the departments that have something to make by name, and then the rest.
func (s *sheet) finish() *Branch {
	byName := func(a, b *ent.Department) int { return text.NaturalCompare(a.Name, b.Name) }
	for _, stored := range slices.SortedStableFunc(slices.Values(s.departments), byName) {
		if products := s.products[stored.ID]; products != nil {
			department := &Department{DepartmentID: &stored.ID, Name: &stored.Name, Products: products.sorted()}
			s.sums.Departments = append(s.sums.Departments, department)
		}
	}
	if products := s.products[noDepartment]; products != nil {
		s.sums.Departments = append(s.sums.Departments, &Department{Products: products.sorted()})
	}
	return s.sums
}
