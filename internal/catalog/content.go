package catalog

import (
	"cmp"
	"strconv"
	"sync"
	"time"

	"theke/domain/content"
	"theke/domain/enum"
	"theke/ent"
)

// Show prepares cleaned content for display, with only what the public may see at that instant.
func (s *Snapshot) Show(c content.Content, now time.Time) content.Content {
	return content.Show(c, &contentSource{
		snapshot:   s,
		now:        now,
		products:   sync.OnceValue(func() []*ProductView { return s.Products(now) }),
		categories: sync.OnceValue(func() []*CategoryView { return s.Categories(now) }),
	})
}

// contentSource describes records in the shapes of web/src/sections/schema/shown.ts.
type contentSource struct {
	snapshot   *Snapshot
	now        time.Time
	products   func() []*ProductView
	categories func() []*CategoryView
}

type object = map[string]any

func (c *contentSource) Block(id int) (content.Content, bool) {
	if block := find(c.snapshot.Blocks, func(block *ent.Block) bool { return block.ID == id }); block != nil {
		return block.Content, true
	}
	return content.Content{}, false
}

func (c *contentSource) Show(reference content.Reference) any {
	id := reference.ID
	switch reference.Kind {
	case content.ImageKind:
		return shown(c.snapshot.Image(id), showImage)
	case content.FileKind:
		return shown(c.snapshot.files.byID[id], showFile)
	case content.SiteKind:
		return shown(c.snapshot.SiteByID(id), showSite)
	case content.ProductKind:
		return shown(find(c.products(), func(product *ProductView) bool { return product.ID == id }), c.showProduct)
	case content.CategoryKind:
		return shown(find(c.categories(), func(category *CategoryView) bool { return category.ID == id }), c.showCategory)
	default:
		return nil
	}
}

// shown describes a record, and is an untyped nil for a missing one.
func shown[T any](record *T, describe func(*T) object) any {
	if record == nil {
		return nil
	}
	return describe(record)
}

func showImage(image *ent.Image) object {
	return object{
		"id": strconv.Itoa(image.ID), "version": image.Version, "extension": image.Extension,
		"alt": image.Alt, "width": image.Width, "height": image.Height,
	}
}

func showFile(file *ent.Upload) object {
	return object{
		"id": strconv.Itoa(file.ID), "name": file.Name, "extension": file.Extension, "size": file.Size,
		"url": file.URL(),
	}
}

func showSite(site *ent.Site) object {
	return object{"id": strconv.Itoa(site.ID), "name": site.Name, "url": "/" + site.Path}
}

// showProduct names the price that a customer finds behind its link.
func (c *contentSource) showProduct(view *ProductView) object {
	product, branch := view.Product, c.seller(view.Product)
	if branch != nil {
		product = product.At(branch.ID)
	}
	described := object{
		"id": strconv.Itoa(product.ID), "name": product.Name, "description": product.Description,
		"unit": enum.Name(string(product.Unit)), "pricingModel": enum.Name(string(product.PricingModel)),
		"isAvailable": view.IsAvailable, "isSoldOut": false, "image": nil, "price": nil, "basePrice": nil, "url": nil,
	}
	if len(product.Images) > 0 {
		described["image"] = showImage(product.Images[0])
	}
	if product.Price != nil {
		described["price"] = product.Price.String()
	}
	if base := product.BasePrice(); base != nil {
		described["basePrice"] = object{
			"price": base.Price.String(), "unit": enum.Name(string(base.Unit)), "pricingModel": enum.Name(string(base.Model)),
		}
	}
	if branch != nil {
		described["url"] = "/store/" + branch.Identifier
		if branch.Shortage(product.ID).Until.After(c.now) {
			described["isAvailable"], described["isSoldOut"] = false, true
		}
	}
	return described
}

// seller finds the first branch that has a product on its menu. It prefers one that has not run out
// of it, and of those one that charges the general price.
func (c *contentSource) seller(product *Product) *Branch {
	sells := func(branch *Branch) bool { return branch.ActiveMenu(c.now).Listing(product.ID) != nil }
	hasStock := func(branch *Branch) bool { return sells(branch) && !branch.Shortage(product.ID).Until.After(c.now) }
	isTypical := func(branch *Branch) bool { return hasStock(branch) && product.branchPrice(branch.ID) == nil }
	branches := c.snapshot.Branches
	return cmp.Or(find(branches, isTypical), find(branches, hasStock), find(branches, sells))
}

func (c *contentSource) showCategory(category *CategoryView) object {
	described := object{
		"id": strconv.Itoa(category.ID), "name": category.Name, "description": category.Description,
		"image": shown(category.Image, showImage), "url": nil,
	}
	products := []any{}
	if branch, listed := c.firstListing(category.ID); branch != nil {
		described["url"] = "/store/" + branch.Identifier
		for _, product := range listed {
			if product := c.Show(content.Reference{Kind: content.ProductKind, ID: product.ID}); product != nil {
				products = append(products, product)
			}
		}
	}
	described["products"] = products
	return described
}

// firstListing finds the first branch that sells from a category now, and its products there.
func (c *contentSource) firstListing(categoryID int) (*Branch, []*Product) {
	for _, branch := range c.snapshot.Branches {
		menu := branch.ActiveMenu(c.now)
		if menu == nil {
			continue
		}
		for _, group := range menu.groups {
			if group.category.ID == categoryID {
				return branch, group.products
			}
		}
	}
	return nil, nil
}
