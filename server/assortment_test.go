package server_test

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/tidwall/gjson"

	"theke/domain/viewer"
	"theke/server/apitest"
)

func sizeQuestion(surcharge float64) apitest.JSON {
	return apitest.JSON{"type": "configurable", "config": apitest.JSON{"parts": []apitest.JSON{
		{"name": "Größe", "type": "select", "options": []apitest.JSON{{"name": "Groß", "modifier": "add", "value": surcharge}}},
	}}}
}

func TestACopyOfAProductHasEverythingButItsIdentity(t *testing.T) {
	apitest.Run(t, func(t *testing.T, shop *apitest.Shop) {
		branch := shop.Branch("mitte")
		id := branch.Product("Torte", 38, sizeQuestion(9), apitest.JSON{
			"uid": "T1", "description": "Mit Obers", "allergens": []string{}, "category": branch.CategoryID,
			"takeawayTax": 4.9, "dineInTax": 20, "isStepByStep": true, "isPriceHidden": true, "isEnabled": false,
			"pricingModel": "minimum", "calculationModel": "approximate", "unit": "kilogram", "defaultUnit": "piece",
			"minimumQuantity": 1, "maximumQuantity": 5, "quantityStepSize": 0.5, "defaultQuantity": 2,
			"alternativeUnits": []apitest.JSON{{"unit": "piece", "ratio": 1.5}}, "schedule": apitest.Daily("08:00", "12:00"),
			"isVisibleWhenUnavailable": true, "isLeadTimeEnabled": true, "leadTimeType": "days", "leadTimeValue": 2,
		})
		path := fmt.Sprint("/products/", id)
		original, copied := shop.Admin.Get(path).Data(), shop.Admin.Post(path+"/duplicate", nil).Data()

		var different []string
		for field, value := range original.Map() {
			if copied.Get(field).Raw != value.Raw {
				different = append(different, field)
			}
		}
		assert.ElementsMatch(t, []string{"id", "uid", "name"}, different)
		assert.Equal(t, "Torte (Kopie)", copied.Get("name").String())
		shop.Staff(viewer.Employee).Post(path+"/duplicate", nil).Refused(403, "")
	})
}

func TestACopyOfAMenuTakesOverOnlyWhenItIsDated(t *testing.T) {
	apitest.Run(t, func(t *testing.T, shop *apitest.Shop) {
		branch := shop.Branch("mitte")
		branch.Product("Suppe", 4)
		states := func() string {
			answer := shop.Admin.GraphQL(`{ menus { edges { node { name productCount activeBranches { identifier } } } } }`, nil)
			return answer.Data().Get("menus.edges.#.node.[name,productCount,activeBranches.#.identifier]").Raw
		}

		copied := shop.Admin.Post(fmt.Sprint("/menus/", branch.MenuID, "/duplicate"), nil).Data()
		shop.Admin.Put("/menus/"+copied.Get("id").String(), apitest.JSON{
			"branches": []int{branch.ID}, "availableFrom": apitest.Instant("2027-03-01 00:00"),
		}).Data()
		assert.JSONEq(t, `[["Karte", 1, ["mitte"]], ["Karte (Kopie)", 1, []]]`, states())
		shop.SetTime("2027-03-01 00:00")
		assert.JSONEq(t, `[["Karte", 1, []], ["Karte (Kopie)", 1, ["mitte"]]]`, states())
	})
}

func TestAProductIsSavedTogetherWithItsMenus(t *testing.T) {
	apitest.Run(t, func(t *testing.T, shop *apitest.Shop) {
		first, second := shop.Branch("mitte"), shop.Branch("nord")
		id := first.Product("Suppe", 4, apitest.JSON{"category": first.CategoryID})
		save := func(name string, menuIDs any) gjson.Result {
			return shop.Admin.GraphQL(`mutation($id: ID!, $name: String, $menuIds: [ID!]) {
				productUpdate(id: $id, input: {name: $name}, menuIds: $menuIds) { product { menus { id } } errors { field } }
			}`, apitest.JSON{"id": id, "name": name, "menuIds": menuIDs}).Data().Get("productUpdate")
		}
		onlySecond := fmt.Sprintf(`[{"id": "%d"}]`, second.MenuID)

		assert.JSONEq(t, onlySecond, save("Suppe", []int{second.MenuID}).Get("product.menus").Raw)
		assert.JSONEq(t, onlySecond, save("Suppe", nil).Get("product.menus").Raw)
		assert.Equal(t, "menuIds", save("Eintopf", []int{999}).Get("errors.0.field").String())
		assert.Equal(t, "Suppe", shop.Admin.Get(fmt.Sprint("/products/", id)).Data().Get("name").String())
		assert.JSONEq(t, `[]`, save("Suppe", []int{}).Get("product.menus").Raw)
	})
}

func TestPricesChangeTogetherAndAsPreviewed(t *testing.T) {
	apitest.Run(t, func(t *testing.T, shop *apitest.Shop) {
		branch := shop.Branch("mitte")
		ids := []int{branch.Product("Pizza", 9.5, sizeQuestion(2.5)), branch.Product("Semmel", 0.95)}
		branch.Product("Saft", 3)
		prices := func() string {
			menu := shop.Guest.GraphQL(`{ storeMenu(branch: "mitte") { categories { products { price parts { options { value } } } } } }`, nil)
			return menu.Data().Get("storeMenu.categories.0.products.[#.price,0.parts.0.options.0.value]").Raw
		}
		reprice := func(as *apitest.Client, input apitest.JSON, checksum any) *apitest.Response {
			return as.GraphQL(`mutation($input: RepricingInput!, $checksum: String) {
				productsReprice(input: $input, checksum: $checksum) { errors { code message } }
			}`, apitest.JSON{"input": input, "checksum": checksum})
		}
		raise := apitest.JSON{"filter": apitest.JSON{"ids": ids}, "type": "PERCENT", "value": "10", "includesOptions": true}

		preview := shop.Admin.GraphQL(`query($input: RepricingInput!) {
			repricingPreview(input: $input) { checksum changes { name before after } }
		}`, apitest.JSON{"input": raise}).Data().Get("repricingPreview")
		assert.JSONEq(t, `[["Pizza", "9.50", "10.45"], ["Semmel", "0.95", "1.05"]]`, preview.Get("changes.#.[name,before,after]").Raw)

		assert.Equal(t, "FORBIDDEN", reprice(shop.Staff(viewer.Editor), raise, nil).ErrorCode())
		tooLow := reprice(shop.Admin, apitest.JSON{"filter": apitest.JSON{}, "type": "AMOUNT", "value": "-1"}, nil)
		assert.Contains(t, tooLow.Body, "„Semmel“: Der Preis würde unter 0 fallen.")
		assert.JSONEq(t, `[["9.50", "0.95", "3.00"], "2.50"]`, prices())

		checksum := preview.Get("checksum").String()
		assert.Empty(t, reprice(shop.Admin, raise, checksum).Data().Get("productsReprice.errors").Array())
		assert.Equal(t, "CONFLICT", reprice(shop.Admin, raise, checksum).Data().Get("productsReprice.errors.0.code").String())
		assert.JSONEq(t, `[["10.45", "1.05", "3.00"], "2.75"]`, prices())
	})
}
