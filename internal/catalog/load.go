package catalog

import (
	"context"

	"theke/ent"
	"theke/ent/branch"
	"theke/ent/site"
	"theke/ent/upload"
	"theke/internal/database"
)

// rows is what a snapshot is built from.
type rows struct {
	settings    *ent.Settings
	blocks      []*ent.Block
	branches    []*ent.Branch
	categories  []*ent.Category
	divisions   []*ent.Division
	donatees    []*ent.Donatee
	files       []*ent.Upload
	images      []*ent.Image
	menus       []*ent.Menu
	navigations []*ent.Navigation
	products    []*ent.Product
	redirects   []*ent.Redirect
	sites       []*ent.Site
	soldOut     []*ent.SoldOutMark
	tables      []*ent.DiningTable
	tags        []*ent.Tag
	throttles   []*ent.Throttle
}

// load takes the same number of statements however large the catalogue is.
func load(ctx context.Context, db *database.DB) (rows, error) {
	var r rows
	var err error
	byID, byName := ent.Asc("id"), ent.Asc("search", "id")
	publicBranches := func(q *ent.BranchQuery) { q.Where(branch.IsPublic(true)).Select(branch.FieldID).Order(byID) }
	sortedTags := func(q *ent.TagQuery) { q.Order(byName) }

	fetch(ctx, &err, &r.settings, db.Settings.Query().Only)
	fetch(ctx, &err, &r.blocks, db.Block.Query().Order(byID).All)
	fetch(ctx, &err, &r.branches, db.Branch.Query().Where(branch.IsPublic(true)).WithTags(sortedTags).Order(byID).All)
	fetch(ctx, &err, &r.categories, db.Category.Query().Order(byID).All)
	fetch(ctx, &err, &r.divisions, db.Division.Query().Order(byID).All)
	fetch(ctx, &err, &r.donatees, db.Donatee.Query().Order(byName).All)
	fetch(ctx, &err, &r.files, db.Upload.Query().Where(upload.OriginEQ(upload.OriginLibrary)).All)
	fetch(ctx, &err, &r.images, db.Image.Query().All)
	fetch(ctx, &err, &r.menus, db.Menu.Query().WithBranches(publicBranches).Order(byID).All)
	fetch(ctx, &err, &r.navigations, db.Navigation.Query().Order(byID).All)
	fetch(ctx, &err, &r.products, db.Product.Query().Order(byID).All)
	fetch(ctx, &err, &r.redirects, db.Redirect.Query().All)
	fetch(ctx, &err, &r.soldOut, db.SoldOutMark.Query().All)
	fetch(ctx, &err, &r.sites, db.Site.Query().Where(site.IsPublic(true)).Order(byID).All)
	fetch(ctx, &err, &r.tables, db.DiningTable.Query().All)
	fetch(ctx, &err, &r.tags, db.Tag.Query().Order(byName).All)
	fetch(ctx, &err, &r.throttles, db.Throttle.Query().All)
	return r, err
}

// fetch runs a query unless an earlier one has failed.
func fetch[T any](ctx context.Context, err *error, target *T, query func(context.Context) (T, error)) {
	if *err == nil {
		*target, *err = query(ctx)
	}
}
