package server_test

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"

	. "theke/server/apitest"
)

func TestOrderingAgain(t *testing.T) {
	Run(t, func(t *testing.T, shop *Shop) {
		shop.SetTime("2027-02-08 12:00")
		branch := shop.Branch("mitte")
		size := func(options ...JSON) JSON { return JSON{"name": "Größe", "type": "select", "options": options} }
		large, small := JSON{"name": "Groß", "modifier": "add", "value": 2}, JSON{"name": "Klein"}
		wish := JSON{"name": "Wunsch", "type": "text", "isOptional": true}
		pizza := branch.Product("Pizza", 9, JSON{"type": "configurable", "parts": []JSON{size(large, small), wish}})
		ham := branch.Product("Schinken", 20, JSON{"unit": "kilogram", "quantityStepSize": 0.05})
		lunch := branch.Product("Mittagsteller", 9, JSON{"schedule": Daily("11:00", "14:00")})
		soup := branch.Product("Suppe", 5)
		order := branch.Order(
			Item(ham, 0.5), Item(ham, 250, JSON{"unit": "gram"}), Item(lunch, 1), Item(soup, 1),
			Item(pizza, 2, JSON{"parts": []any{"Groß", "Geschnitten"}}), Item(pizza, 1, JSON{"parts": []any{"Klein"}}),
		)
		shop.Admin.Put(StaffPath(order)+"/items/0", JSON{"amount": 0.537}).Data()
		shop.Admin.Put(fmt.Sprint("/products/", pizza), JSON{"price": 10, "parts": []JSON{wish, size(large)}}).Data()
		shop.Admin.Delete(fmt.Sprint("/products/", soup)).Data()
		shop.SetTime("2027-02-08 18:00")

		path := PublicPath(order) + "/reorder"
		again := shop.Guest.Get(path).Data()
		assert.JSONEq(t, `[
			["Schinken", 0.55, "kilogram", true, 11, []],
			["Schinken", 0.25, "kilogram", false, 5, []],
			["Pizza", 2, "piece", false, 24, [["Geschnitten"], ["Groß"]]]
		]`, again.Get("lines.#.[product.name,amount,unit,isAmountAdjusted,gross,parts.#.values]").Raw)
		assert.JSONEq(t, `[
			{"name": "Mittagsteller", "reason": "Derzeit ausverkauft oder nicht verfügbar."},
			{"name": "Suppe", "reason": "Wird nicht mehr angeboten."},
			{"name": "Pizza", "reason": "Die Option „Klein“ gibt es bei „Größe“ nicht."}
		]`, again.Get("omissions").Raw)

		forLunch := shop.Guest.GraphQL(`query($uid: String!, $hash: String!, $at: Time) {
			storeReorder(uid: $uid, hash: $hash, at: $at) { omissions { name } }
		}`, JSON{"uid": order.Get("uid").String(), "hash": order.Get("hash").String(), "at": Instant("2027-02-09 12:00")})
		assert.JSONEq(t, `["Suppe", "Pizza"]`, forLunch.Data().Get("storeReorder.omissions.#.name").Raw)

		shop.Admin.Put(fmt.Sprint("/products/", ham), withBranchPrices(JSON{"branch": branch.ID, "price": 16})).Data()
		shop.Admin.Post(soldOutPath, JSON{"branch": branch.ID, "product": pizza, "part": "Größe", "option": "Groß"}).Data()
		again = shop.Guest.Get(path).Data()
		assert.JSONEq(t, `[8.8, 4]`, again.Get("lines.#.gross").Raw)
		assert.Contains(t, again.Get(`omissions.#(name=="Pizza").reason`).Str, "ausverkauft")

		shop.Guest.Get(PublicPath(order)+"x/reorder").Refused(404, "")
		shop.Admin.Put(fmt.Sprint("/branches/", branch.ID), JSON{"isPublic": false}).Data()
		assert.JSONEq(t, `[null, 0, 6]`, shop.Guest.Get(path).Data().Get("[branch,lines.#,omissions.#]").Raw)
	})
}
