package usage

import (
	"slices"
	"strconv"

	"entgo.io/ent/dialect/sql"

	"theke/domain/content"
	"theke/domain/goods"
	"theke/domain/layers"
	"theke/domain/viewer"
	"theke/ent"
	"theke/ent/branch"
	"theke/ent/category"
	"theke/ent/department"
	"theke/ent/device"
	"theke/ent/menu"
	where "theke/ent/predicate"
	"theke/ent/product"
	"theke/ent/tag"
	"theke/ent/user"
)

var (
	admins       = []viewer.Role{viewer.Admin}
	managers     = []viewer.Role{viewer.Manager}
	editors      = []viewer.Role{viewer.Editor}
	mediaKeepers = []viewer.Role{viewer.Manager, viewer.Editor}
)

// targets says, for each API type, where references to it can be.
var targets = map[string]target{
	"Division": {admins, []source{branches.in("division_id")}},
	"Branch": {admins, []source{
		orders.in("branch_id"),
		menus.where(func(ids []int) where.Menu { return menu.HasBranchesWith(branch.IDIn(ids...)) }),
		tables.in("branch_id"),
		departments.in("branch_id"),
		devices.in("branch_id"),
		screens.in("branch_id"),
		users.where(func(ids []int) where.User { return user.HasBranchesWith(branch.IDIn(ids...)) }),
		activities.in("branch_id"),
		shifts.in("branch_id"),
		projects.in("branch_id"),
		tasks.in("branch_id"),
		linksTo(content.LinkBranch),
	}},
	"Department": {admins, []source{
		devices.where(func(ids []int) where.Device { return device.HasDepartmentsWith(department.IDIn(ids...)) }),
		activities.in("department_id"),
		shifts.in("department_id"),
	}},
	"User":    {admins, []source{activities.in("user_id"), shifts.in("user_id"), tasks.in("assignee_id")}},
	"Donatee": {admins, []source{orders.in("donatee_id")}},
	"Project": {managers, []source{tasks.in("project_id"), activities.in("project_id")}},
	"Task":    {managers, []source{activities.in("task_id")}},
	"Tag": {managers, []source{
		branches.where(func(ids []int) where.Branch { return branch.HasTagsWith(tag.IDIn(ids...)) }),
	}},
	"Category": {managers, andPages(content.CategoryKind,
		products.in("category_id"),
		onMenus(func(entry goods.MenuEntry) []int { return []int{entry.CategoryID} }),
		departments.where(func(ids []int) where.Department {
			return department.HasCategoriesWith(category.IDIn(ids...))
		}),
		segments.in("category_id"),
	)},
	"Product": {managers, andPages(content.ProductKind,
		onMenus(func(entry goods.MenuEntry) []int { return entry.ProductIDs }),
		products.within(componentsOf, product.TypeEQ(goods.Bundle)),
		segments.in("product_id"),
	)},
	"Image": {mediaKeepers, andPages(content.ImageKind,
		products.where(func(ids []int) where.Product { return inList(product.FieldImageIds, ids) }),
		categories.in("image_id"),
		tags.in("image_id"),
		branches.where(func(ids []int) where.Branch {
			return sql.OrPredicates(inList(branch.FieldImageIds, ids), sql.FieldIn(branch.FieldLogoID, ids...))
		}),
		shopSettings.in("logo_id", "favicon_id", "og_image_id"),
		templates.within(func(t *ent.ImageTemplate) []int { return layers.ImageIDs(t.Layers) }),
		segments.in("image_id"),
	)},
	"File": {mediaKeepers, andPages(content.FileKind, segments.in("video_id"))},
	"Site": {editors, andPages(content.SiteKind, linksTo(content.LinkSite))},
	"Block": {editors, andPages(content.BlockKind,
		shopSettings.in("header_block_id", "footer_block_id", "branch_intro_block_id", "thank_you_block_id"),
	)},
	"ImageTemplate":  {mediaKeepers, []source{segments.in("template_id")}},
	"SignageSegment": {mediaKeepers, []source{streams.within(segmentsOf)}},
	"SignageStream":  {mediaKeepers, []source{screens.in("stream_id")}},
}

// andPages adds the pages, drafts included, and the blocks whose content refers to a kind of record.
func andPages(kind content.Kind, others ...source) []source {
	return append(others,
		sites.within(func(site *ent.Site) []int {
			if site.Draft == nil {
				return site.Content.IDs(kind)
			}
			return slices.Concat(site.Content.IDs(kind), site.Draft.Content.IDs(kind))
		}),
		blocks.within(func(block *ent.Block) []int { return block.Content.IDs(kind) }),
	)
}

func onMenus(references func(goods.MenuEntry) []int) source {
	return menus.within(func(m *ent.Menu) []int { return flatMap(m.Catalog, references) })
}

func linksTo(linkType content.LinkType) source {
	var targetsOf func(content.NavigationItem) []int
	targetsOf = func(item content.NavigationItem) []int {
		ids := flatMap(item.Children, targetsOf)
		if id, err := strconv.Atoi(item.Target); err == nil && item.Type == linkType {
			ids = append(ids, id)
		}
		return ids
	}
	return navigations.within(func(n *ent.Navigation) []int { return flatMap(n.Items, targetsOf) })
}

func componentsOf(bundle *ent.Product) []int {
	return flatMap(bundle.Components, func(c goods.Component) []int { return []int{c.ProductID} })
}

func segmentsOf(stream *ent.SignageStream) []int { return content.SegmentIDs(stream.Entries) }

func flatMap[T any](items []T, ids func(T) []int) []int {
	var all []int
	for _, item := range items {
		all = append(all, ids(item)...)
	}
	return all
}
