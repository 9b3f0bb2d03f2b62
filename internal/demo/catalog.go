package demo

import (
	"context"
	"slices"
	"strconv"
	"strings"

	"theke/domain/goods"
	"theke/domain/hours"
	"theke/domain/money"
	"theke/ent"
)

// catalog lists a bundle after the products it contains.
var catalog = slices.Concat(kitchenCategories, counterCategories, drinkCategories, bakeryCategories, pizzeriaCategories, setMeals)

type category struct {
	key         string
	name        string
	description string
	schedule    []hours.Entry
	products    []product
}

type product struct {
	// key also names its picture.
	key         string
	name        string
	description string
	price       money.Cents
	// atBakery is its price in the bakery, where that differs.
	atBakery money.Cents
	// allergens is their letters, such as "A C G", or notEntered.
	allergens string
	traits    []trait
	// contents makes it a bundle of one of each.
	contents []string
}

const (
	firstArticleNumber = 1001
	// notEntered shows how the allergen filter marks a product without data.
	notEntered = "?"
)

func (s *shop) addCatalog(ctx context.Context) error {
	for _, group := range catalog {
		saved, err := s.db.Category.Create().
			SetName(group.name).
			SetDescription(group.description).
			SetImageID(s.images[group.products[0].key]).
			SetSchedule(append([]hours.Entry{}, group.schedule...)).
			SetIsVisibleWhenUnavailable(group.schedule != nil).
			Save(ctx)
		if err != nil {
			return err
		}
		s.categories[group.key] = saved.ID

		for _, item := range group.products {
			stored, err := s.newProduct(item).SetCategory(saved).Save(ctx)
			if err != nil {
				return err
			}
			s.products[item.key] = stored.ID
		}
	}
	return nil
}

func (s *shop) newProduct(item product) *ent.ProductCreate {
	create := s.db.Product.Create().
		SetUID(strconv.Itoa(firstArticleNumber + len(s.products))).
		SetName(item.name).
		SetDescription(item.description).
		SetPrice(item.price).
		SetTax(number(foodRate)).
		SetImageIds(idsOf(s.images, item.key))
	if item.allergens != notEntered {
		allergens := []goods.Allergen{}
		for letter := range strings.FieldsSeq(item.allergens) {
			allergens = append(allergens, goods.Allergen(letter))
		}
		create.SetAllergens(allergens)
	}
	for _, apply := range item.traits {
		apply(create)
	}
	if item.atBakery != 0 {
		create.SetBranchPrices([]goods.BranchPrice{{BranchID: s.branches[baeckerei].ID, Price: item.atBakery}})
	}

	if item.contents != nil {
		components := make([]goods.Component, len(item.contents))
		for i, key := range item.contents {
			components[i] = goods.Component{ProductID: s.products[key], Amount: number("1")}
		}
		create.SetType(goods.Bundle).SetComponents(components)
	}
	return create
}

func (s *shop) addMenus(ctx context.Context) error {
	return s.db.Menu.CreateBulk(
		s.newMenu(mitte, "Speisekarte Mitte",
			"wirtshaus", "snacks", "menues", "mittag", "salate", "feinkost", "mehlspeisen", "getraenke", "kaffee"),
		s.newMenu(baeckerei, "Sortiment Bäckerei", "brot", "mehlspeisen", "torten", "feinkost", "catering", "kaffee"),
		s.newMenu(pizzeria, "Speisekarte Pizzeria", "pizza", "pasta", "salate", "dolci", "getraenke"),
	).Exec(ctx)
}

func (s *shop) newMenu(branch, name string, categories ...string) *ent.MenuCreate {
	entries := make([]goods.MenuEntry, len(categories))
	for i, key := range categories {
		entries[i].CategoryID = s.categories[key]
		group := catalog[slices.IndexFunc(catalog, func(group category) bool { return group.key == key })]
		for _, item := range group.products {
			entries[i].ProductIDs = append(entries[i].ProductIDs, s.products[item.key])
		}
	}
	return s.db.Menu.Create().SetName(name).AddBranches(s.branches[branch]).SetCatalog(entries)
}
