package server_test

import (
	"fmt"
	"net/url"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"theke/domain/viewer"
	. "theke/server/apitest"
)

func TestFindingOnesWayThroughAMenu(t *testing.T) {
	Run(t, func(t *testing.T, shop *Shop) {
		branch := shop.Branch("mitte")
		none := []string{}
		cheese := branch.Product("Bergkäse", 0.28, JSON{"unit": "decagram", "allergens": []string{"G"}})
		apples := branch.Product("Äpfel", 3.2, JSON{"unit": "kilogram", "allergens": none})
		jam := branch.Product("Marmelade", 5.9, JSON{"description": "Süß", "netContent": 250, "netContentUnit": "gram"})
		branch.Product("Salat", 6, JSON{"type": "configurable", "allergens": none, "parts": []JSON{
			{"name": "Dressing", "type": "select", "options": []JSON{
				{"name": "Öl", "allergens": none}, {"name": "Joghurt", "allergens": []string{"G"}},
			}},
		}})
		for _, bundle := range []struct {
			name string
			with int
		}{{"Jause", cheese}, {"Korb", jam}} {
			branch.Product(bundle.name, 9, JSON{"type": "bundle", "allergens": none, "components": []JSON{
				{"product": apples, "amount": 1}, {"product": bundle.with, "amount": 1},
			}})
		}
		branch.Product("Käsefondue", 18, JSON{"isEnabled": false})
		search := func(query string) *Response { return shop.Guest.Get("/menu-search?branch=mitte&" + query) }
		names := func(term string) string {
			return search("search=" + url.QueryEscape(term)).Data().Get("#.product.name").Raw
		}

		assert.JSONEq(t, `["Bergkäse", "Jause"]`, names("KAESE"))
		assert.JSONEq(t, `["Marmelade"]`, names("speisen suess"))
		assert.JSONEq(t, `[]`, names("joghurt"))
		assert.JSONEq(t, `[["Äpfel", "free"], ["Marmelade", "unknown"], ["Salat", "dependsOnChoice"], ["Korb", "unknown"]]`,
			search("withoutAllergens=A,G").Data().Get("#.[product.name,allergenVerdict]").Raw)
		found := shop.Guest.GraphQL(`{
			storeMenuSearch(branch: "mitte", search: "apfel", withoutAllergens: [G]) { product { name } allergenVerdict }
		}`, nil)
		assert.JSONEq(t, `[["Äpfel", "FREE"], ["Korb", "UNKNOWN"]]`,
			found.Data().Get("storeMenuSearch.#.[product.name,allergenVerdict]").Raw)

		search("withoutAllergens=Z").Refused(422, "withoutAllergens.0")
		assert.Contains(t, search("search="+strings.Repeat("a", 201)).Refused(422, "search"), "200 Zeichen")
		shop.Guest.Get("/menu-search?branch=nirgends").Refused(404, "")

		basePrice := func(id int) string { return shop.Guest.Get(fmt.Sprint("/products/", id)).Data().Get("basePrice").Raw }
		assert.JSONEq(t, `{"price": 28, "unit": "kilogram", "pricingModel": "fixed"}`, basePrice(cheese))
		assert.JSONEq(t, `{"price": 23.6, "unit": "kilogram", "pricingModel": "fixed"}`, basePrice(jam))
		assert.JSONEq(t, `null`, basePrice(apples))

		shop.Admin.Put(fmt.Sprint("/products/", jam), withBranchPrices(JSON{"branch": branch.ID, "price": 5})).Data()
		assert.EqualValues(t, 20, search("search=suess").Data().Get("0.product.basePrice.price").Num)

		table := fmt.Sprint("/tables/", shop.Admin.Create("/tables", JSON{"branch": branch.ID, "identifier": "Laube & Co"}))
		for _, caller := range []*Client{shop.Guest, shop.Staff(viewer.Employee, branch.ID)} {
			assert.Regexp(t, `^http://[^/]+/store/mitte\?table=Laube\+%26\+Co$`, caller.Get(table).Data().Get("url").String())
		}
	})
}
