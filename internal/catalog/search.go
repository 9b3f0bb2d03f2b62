package catalog

import (
	"theke/domain/fault"
	"theke/domain/goods"
	"theke/domain/text"
)

const maxSearchLength = 200

// Match is a product that a search found in one of a menu's categories.
type Match struct {
	Category *CategoryView
	Product  *ProductView
	// AllergenVerdict is nil unless the search avoids allergens.
	AllergenVerdict *goods.AllergenVerdict
}

// Search lists, in the menu's order, what has every word and can be had without the avoided allergens.
func (m *MenuView) Search(term string, avoided []goods.Allergen) ([]*Match, error) {
	var failures fault.List
	failures.Add("search", text.MaxLength(maxSearchLength)(term))
	failures.Add("withoutAllergens", fault.AtMost(len(goods.Allergens), len(avoided)))
	if len(failures) > 0 {
		return nil, failures
	}

	words, matches := text.NewSearch(term), []*Match{}
	for _, category := range m.Categories {
		for _, product := range category.Products {
			match := &Match{Category: category, Product: product}
			if len(avoided) > 0 {
				match.AllergenVerdict = new(goods.CheckAllergens(avoided, product.Allergens, product.Parts))
				if *match.AllergenVerdict == goods.AllergenContained {
					continue
				}
			}
			if words.Finds(match.texts()...) {
				matches = append(matches, match)
			}
		}
	}
	return matches, nil
}

// texts leaves the options out, or a search for salami would find every pizza that can have it added.
func (m *Match) texts() []string {
	texts := []string{m.Category.Name, m.Product.Name, m.Product.Description}
	for _, component := range m.Product.Components {
		texts = append(texts, component.Name)
	}
	return texts
}
