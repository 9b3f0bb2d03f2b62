package server_test

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"

	. "theke/server/apitest"
)

func TestLinePrices(t *testing.T) {
	Run(t, func(t *testing.T, shop *Shop) {
		branch := shop.Branch("mitte")
		bread := branch.Product("Brot", 3.8, JSON{"unit": "kilogram", "alternativeUnits": []JSON{{"unit": "gram", "quantityStepSize": 25}}})
		ham := branch.Product("Schinken", 24.9, JSON{"unit": "kilogram", "quantityStepSize": 0.05})
		schnitzel := branch.Product("Schnitzel", 14.5, JSON{
			"unit": "kilogram", "alternativeUnits": []JSON{{"unit": "piece", "ratio": 0.18, "calculationModel": "approximate"}},
		})

		order := branch.Order(Item(bread, 575, JSON{"unit": "gram"}), Item(ham, 15, JSON{"unit": "decagram"}))
		assert.Equal(t, "[2.19,3.74]", order.Get("items.#.gross").Raw)
		assert.False(t, order.Get("pricing.isApproximate").Bool())

		order = branch.Order(Item(schnitzel, 3, JSON{"unit": "piece"}))
		assert.Equal(t, "[7.83,true]", order.Get("pricing.[totalGross,isApproximate]").Raw)
	})
}

func TestOptionsApplyInTheProductsOrder(t *testing.T) {
	Run(t, func(t *testing.T, shop *Shop) {
		branch := shop.Branch("mitte")
		pizza := branch.Product("Pizza", 10, JSON{"type": "configurable", "config": JSON{"parts": []JSON{
			{"name": "Extras", "type": "multiselect", "options": []JSON{
				{"name": "Käse", "modifier": "add", "value": 2},
				{"name": "Familie", "modifier": "overwrite", "value": 15},
				{"name": "Oliven", "modifier": "add", "value": 1},
			}},
			{"name": "Wunsch", "type": "text", "isOptional": true},
		}}})

		line := branch.Order(Item(pizza, 1, JSON{"parts": []any{[]string{"Oliven", "Familie", "Käse"}, nil}})).Get("items.0")
		assert.Equal(t, "16", line.Get("gross").Raw)
		assert.Equal(t, `[["Käse","Familie","Oliven"],[]]`, line.Get("parts.#.values").Raw)

		for _, parts := range [][]any{nil, {"Ananas"}, {[]string{"Käse", "Käse"}}, {JSON{"id": 1, "publicHash": "x"}}} {
			message := shop.Guest.Post("/orders", branch.Draft(Item(pizza, 1, JSON{"parts": parts}))).Refused(422, "items.0.parts.0")
			assert.Contains(t, message, "Extras")
		}
	})
}

func TestTaxes(t *testing.T) {
	Run(t, func(t *testing.T, shop *Shop) {
		branch := shop.Branch("mitte", JSON{"deliveryAreas": []JSON{{"area": "1070", "price": 2, "tax": 20}}})
		pricing := func(draft JSON) string {
			return shop.Guest.Post("/orders", draft).Data().Get("pricing.[totalGross,totalNet,taxes]").Raw
		}

		goulash := branch.Product("Gulasch", 11, JSON{"tax": 0, "dineInTax": 20, "takeawayTax": 10})
		assert.Equal(t, `[11,9.17,{"20":1.83}]`, pricing(Merge(branch.Draft(Item(goulash, 1)), JSON{"isDineIn": true})))
		assert.Equal(t, `[11,10,{"10":1}]`, pricing(branch.Draft(Item(goulash, 1))))

		euro := Item(branch.Product("Kaugummi", 1, JSON{"tax": 20}), 1)
		assert.Equal(t, `[3,2.5,{"20":0.5}]`, pricing(branch.Draft(euro, euro, euro)))

		bread := branch.Product("Brot", 4.2, JSON{"tax": 4.9})
		assert.Equal(t, `[4.2,4,{"4.9":0.2}]`, pricing(branch.Draft(Item(bread, 1))))

		soup := branch.Draft(Item(branch.Product("Suppe", 10.25), 1))
		assert.Equal(t, `[12.25,10.99,{"10":0.93,"20":0.33}]`, pricing(Merge(soup, JSON{"isDelivery": true, "deliveryArea": "1070"})))

		dish, drink := branch.Product("Gericht", 10), branch.Product("Getränk", 4, JSON{"tax": 20})
		bundle := branch.Product("Menü", 12, JSON{"type": "bundle", "components": []JSON{{"product": dish}, {"product": drink}}})
		assert.Equal(t, `[12,10.65,{"10":0.78,"20":0.57}]`, pricing(branch.Draft(Item(bundle, 1))))

		shop.Admin.Put(fmt.Sprint("/products/", drink), JSON{"isEnabled": false}).Data()
		assert.Contains(t, shop.Guest.Post("/orders", branch.Draft(Item(bundle, 1))).Refused(422, "items.0.product"), "Menü")
		assert.Contains(t, shop.Admin.Delete(fmt.Sprint("/products/", drink)).Refused(409, ""), "Menü")
	})
}

const cartQuote = `query($input: CartInput!) { cartQuote(input: $input) {
	itemCount missingForMinimum missingForFreeDelivery submitAction isAppointmentRequired
	pricing { totalGross isProvisional } lines { gross } errors { field code }
} }`

func TestDeliveryThresholds(t *testing.T) {
	Run(t, func(t *testing.T, shop *Shop) {
		branch := shop.Branch("mitte", JSON{"deliveryAreas": []JSON{
			{"area": "1070", "price": 3, "tax": 20, "minimumOrderValue": 15, "freeFromOrderValue": 30},
		}})
		cent := branch.Product("Zuckerl", 0.01)
		deliver := func(cents int, area string) *Response {
			return shop.Guest.Post("/orders", Merge(branch.Draft(Item(cent, cents)), JSON{"isDelivery": true, "deliveryArea": area}))
		}

		assert.Equal(t, "Sie haben den Mindestbestellwert in Höhe von 15,00 € leider noch nicht erreicht.",
			deliver(1499, "1070").Refused(422, "deliveryArea"))
		for cents, total := range map[int]string{1500: "18", 3000: "33", 3001: "30.01"} {
			assert.Equal(t, total, deliver(cents, "1070").Data().Get("pricing.totalGross").Raw)
		}
		deliver(2000, "").Refused(422, "deliveryArea")
		deliver(2000, "8010").Refused(422, "deliveryArea")

		quote := shop.Guest.GraphQL(cartQuote, JSON{"input": JSON{
			"branch": "mitte", "type": "DELIVERY", "deliveryArea": "1070", "items": []JSON{{"productId": cent, "amount": "3000"}},
		}}).Data().Get("cartQuote")
		assert.Equal(t, `[null,"0.01"]`, quote.Get("[missingForMinimum,missingForFreeDelivery]").Raw)
	})
}

func TestItemCount(t *testing.T) {
	Run(t, func(t *testing.T, shop *Shop) {
		branch := shop.Branch("mitte")
		var items []JSON
		for unit, amount := range map[string]string{"piece": "2", "person": "3", "serving": "4", "gram": "500"} {
			items = append(items, JSON{"productId": branch.Product(unit, 1, JSON{"unit": unit}), "amount": amount})
		}
		quote := shop.Guest.GraphQL(cartQuote, JSON{"input": JSON{"branch": "mitte", "type": "TAKEAWAY", "items": items}})
		assert.EqualValues(t, 7, quote.Data().Get("cartQuote.itemCount").Int())
	})
}

func TestHiddenPriceStaysHidden(t *testing.T) {
	Run(t, func(t *testing.T, shop *Shop) {
		branch := shop.Branch("mitte")
		hidden := branch.Product("Trüffel", 987.65, JSON{"isPriceHidden": true, "type": "configurable", "config": JSON{"parts": []JSON{
			{"name": "Sorte", "type": "select", "options": []JSON{{"name": "Weiß", "value": 543.21}}},
		}}})
		order := branch.Order(Item(hidden, 1, JSON{"parts": []string{"Weiß"}}), Item(branch.Product("Semmel", 1), 1))
		assert.Equal(t, "[[null,1],1,true]", order.Get("[items.#.gross,pricing.totalGross,pricing.isProvisional]").Raw)

		menu := shop.Guest.GraphQL(`{ storeMenu(branch: "mitte") { categories { products { name price parts { options { value } } } } } }`, nil)
		for _, public := range []string{order.Raw, menu.Data().Raw, shop.Guest.Get("/init").Data().Raw} {
			assert.Contains(t, public, "Trüffel")
			assert.NotRegexp(t, `987\.65|543\.21|1530\.86`, public)
		}
	})
}

func TestTheServerPricesTheOrder(t *testing.T) {
	Run(t, func(t *testing.T, shop *Shop) {
		branch := shop.Branch("mitte")
		item := JSON{"product": JSON{"id": branch.Product("Pizza", 8), "price": 0.01}, "amount": 1, "gross": 0.01}
		order := shop.Guest.Post("/orders", Merge(branch.Draft(item), JSON{"isPaid": true, "state": "completed"})).Data()
		assert.Equal(t, `[8,false,"awaitingConfirmation"]`, order.Get("[pricing.totalGross,isPaid,state]").Raw)

		assert.Contains(t, shop.Guest.Post("/orders", Merge(branch.Draft(item), JSON{"expectedTotal": 7.5})).Refused(409, "expectedTotal"), "8,00 €")
		shop.Guest.Post("/orders", Merge(branch.Draft(item), JSON{"expectedTotal": 8})).Data()
	})
}
