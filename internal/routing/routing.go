// Package routing decides which of a branch's departments an order's line goes to. Screens, printers
// and notification devices that are narrowed to departments all go by it.
package routing

import (
	"context"
	"slices"

	"theke/domain/viewer"
	"theke/ent"
	"theke/ent/category"
	"theke/ent/department"
	"theke/internal/database"
)

// Departments are work areas, loaded WithCategories.
type Departments []*ent.Department

// WithCategories makes a query load what routing needs.
func WithCategories(query *ent.DepartmentQuery) {
	query.Order(department.ByID()).
		WithCategories(func(categories *ent.CategoryQuery) { categories.Select(category.FieldID) })
}

// Of loads all departments of these branches. It checks no rights.
func Of(ctx context.Context, db *database.DB, branchIDs ...int) (Departments, error) {
	query := db.Department.Query().Where(department.BranchIDIn(branchIDs...))
	WithCategories(query)
	return query.All(viewer.Unrestricted(ctx))
}

// Making lists the ids of those that make a line.
func (all Departments) Making(item *ent.OrderItem) (ids []int) {
	isItsCategory := func(c *ent.Category) bool { return item.CategoryID != nil && c.ID == *item.CategoryID }
	for _, d := range all {
		if slices.ContainsFunc(d.Edges.Categories, isItsCategory) {
			ids = append(ids, d.ID)
		}
	}
	return ids
}

// Asks reports whether a line is among what a device with these departments has asked for. One
// without any asks for everything.
func Asks(chosen Departments, item *ent.OrderItem) bool {
	return len(chosen) == 0 || len(chosen.Making(item)) > 0
}

// Share picks the lines for some of a branch's departments. A line that none of the branch's makes
// is in every share, so that it cannot be overlooked.
func (all Departments) Share(chosen Departments, items []*ent.OrderItem) []*ent.OrderItem {
	return slices.DeleteFunc(slices.Clone(items), func(item *ent.OrderItem) bool {
		return !Asks(chosen, item) && len(all.Making(item)) > 0
	})
}
