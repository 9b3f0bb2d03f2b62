package catalog

import (
	"slices"
	"time"

	"theke/ent"
)

// Snapshot is the public catalogue at one version. Nothing in it is changed after it is built.
//
// Its types embed the stored records and shadow what the public sees differently. The GraphQL
// types named Store… decide which fields leave the server.
type Snapshot struct {
	Version     int
	Settings    *Settings
	Divisions   []*ent.Division
	Branches    []*Branch
	Tags        []*Tag
	Donatees    []*ent.Donatee
	Sites       []*ent.Site
	Blocks      []*ent.Block
	Navigations []*Navigation

	menus      []*Menu
	redirects  []*ent.Redirect
	categories index[*Category]
	products   index[*Product]
	images     index[*ent.Image]
	files      index[*ent.Upload]
	expiries   []time.Time
}

// Tag is a label for branches.
type Tag struct {
	*ent.Tag

	Image *ent.Image
}

func newSnapshot(version int, stored rows, simulatesPayments bool) *Snapshot {
	s := &Snapshot{
		Version:   version,
		Divisions: stored.divisions,
		Donatees:  stored.donatees,
		Sites:     stored.sites,
		Blocks:    stored.blocks,
		redirects: stored.redirects,
	}
	for _, image := range stored.images {
		s.images.add(image.ID, image)
	}
	for _, file := range stored.files {
		s.files.add(file.ID, file)
	}
	s.Settings = s.newSettings(stored.settings)
	s.Settings.simulatesPayments = simulatesPayments
	for _, tag := range stored.tags {
		s.Tags = append(s.Tags, s.newTag(tag))
	}
	s.addProducts(stored.products, stored.branches)
	for _, category := range stored.categories {
		s.categories.add(category.ID, s.newCategory(category))
	}
	for _, menu := range stored.menus {
		s.menus = append(s.menus, s.newMenu(menu))
	}
	for _, branch := range stored.branches {
		s.Branches = append(s.Branches, s.newBranch(branch, stored.tables))
	}
	s.addThrottles(stored.throttles)
	for _, navigation := range stored.navigations {
		s.Navigations = append(s.Navigations, &Navigation{Navigation: navigation, Items: s.newLinks(navigation.Items)})
	}
	s.addShortages(stored.soldOut)
	return s
}

func (s *Snapshot) newTag(tag *ent.Tag) *Tag {
	return &Tag{Tag: tag, Image: s.images.optional(tag.ImageID)}
}

// Branch finds a public branch by its identifier, or returns nil.
func (s *Snapshot) Branch(identifier string) *Branch {
	return find(s.Branches, func(b *Branch) bool { return b.Identifier == identifier })
}

// BranchByID finds a public branch, or returns nil.
func (s *Snapshot) BranchByID(id int) *Branch {
	return find(s.Branches, func(b *Branch) bool { return b.ID == id })
}

// Donatee finds a donation recipient, or returns nil.
func (s *Snapshot) Donatee(id int) *ent.Donatee {
	return find(s.Donatees, func(d *ent.Donatee) bool { return d.ID == id })
}

// Image finds an image, or returns nil.
func (s *Snapshot) Image(id int) *ent.Image { return s.images.byID[id] }

// Site finds a published page, or returns nil.
func (s *Snapshot) Site(path string) *ent.Site {
	return find(s.Sites, func(site *ent.Site) bool { return site.Path == path })
}

// Block finds a content block, or returns nil.
func (s *Snapshot) Block(identifier string) *ent.Block {
	return find(s.Blocks, func(block *ent.Block) bool { return block.Identifier == identifier })
}

// Navigation finds a navigation, or returns nil.
func (s *Snapshot) Navigation(identifier string) *Navigation {
	return find(s.Navigations, func(n *Navigation) bool { return n.Identifier == identifier })
}

func find[T any](items []*T, matches func(*T) bool) *T {
	if i := slices.IndexFunc(items, matches); i >= 0 {
		return items[i]
	}
	return nil
}

// index is a list that can also be read by id.
type index[T any] struct {
	all  []T
	byID map[int]T
}

func (x *index[T]) add(id int, item T) {
	if x.byID == nil {
		x.byID = map[int]T{}
	}
	x.all = append(x.all, item)
	x.byID[id] = item
}

func (x *index[T]) optional(id *int) (item T) {
	if id != nil {
		item = x.byID[*id]
	}
	return item
}

// list keeps the order of the ids and passes over unknown ones.
func (x *index[T]) list(ids []int) []T {
	items := make([]T, 0, len(ids))
	for _, id := range ids {
		if item, found := x.byID[id]; found {
			items = append(items, item)
		}
	}
	return items
}
