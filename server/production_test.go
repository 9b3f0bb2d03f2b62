package server_test

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"

	"theke/domain/viewer"
	. "theke/server/apitest"
)

func TestProductionList(t *testing.T) {
	Run(t, func(t *testing.T, shop *Shop) {
		shop.SetTime("2027-02-08 12:00")
		mitte, nord := shop.Branch("mitte", JSON{"isPreorderEnabled": true}), shop.Branch("nord")
		filedIn := func(department string) JSON {
			category := shop.Admin.Create("/categories", JSON{"name": department})
			shop.Admin.Create("/departments", JSON{"name": department, "branch": mitte.ID, "categories": []int{category}})
			return JSON{"category": category}
		}
		bakehouse, counter := filedIn("Backstube"), filedIn("Theke")
		roll := mitte.Product("Semmel", 1, bakehouse)
		cake := mitte.Product("Torte", 30, bakehouse, JSON{"type": "configurable", "parts": []JSON{
			{"name": "Sorte", "type": "select", "options": []JSON{{"name": "Mohn"}, {"name": "Nuss"}}},
		}})
		cheese := mitte.Product("Käse", 20, counter, JSON{
			"unit": "kilogram", "quantityStepSize": 0.05,
			"alternativeUnits": []JSON{{"unit": "piece", "ratio": 0.18, "calculationModel": "approximate"}},
		})
		candle := mitte.Product("Kerze", 1)
		breakfast := mitte.Product("Frühstück", 8, counter, JSON{"type": "bundle", "components": []JSON{
			{"product": roll, "amount": 2}, {"product": candle, "amount": 1},
		}})
		preorder := func(at, action string, items ...JSON) string {
			path := StaffPath(shop.Guest.Post("/orders", Merge(mitte.Draft(items...), JSON{"appointmentDate": Instant(at)})).Data())
			if action != "" {
				shop.Admin.Post(path+"/status/"+action, JSON{}).Data()
			}
			return path
		}
		sort := func(name string) JSON { return JSON{"parts": []any{name}} }
		preorder("2027-02-10 09:00", "confirm", Item(roll, 10), Item(cheese, 0.5), Item(cake, 1, sort("Nuss")), Item(candle, 6))
		handedOver := preorder("2027-02-10 00:30", "confirm",
			Item(breakfast, 3), Item(cheese, 250, JSON{"unit": "gram"}), Item(cheese, 2, JSON{"unit": "piece"}),
			Item(cake, 2, sort("Nuss")))
		shop.Admin.Post(handedOver+"/status/completed", JSON{}).Data()
		preorder("2027-02-10 10:00", "", Item(roll, 5), Item(cake, 1, sort("Mohn")))
		preorder("2027-02-10 10:00", "reject", Item(roll, 100))
		preorder("2027-02-12 10:00", "", Item(roll, 200))
		forNow := StaffPath(mitte.Order(Item(roll, 300)))
		shop.Admin.Post(forNow+"/status/confirm", JSON{"appointment": Instant("2027-02-08 12:20")}).Data()

		baker := shop.Staff(viewer.Employee, mitte.ID)
		list := baker.Get("/production-list?day=2027-02-10").Data()
		assert.JSONEq(t, `["2027-02-12", [["Filiale mitte", 2, 1]]]`,
			list.Get("[nextDay,branches.#.[name,confirmedOrderCount,unconfirmedOrderCount]]").Raw)
		departments := list.Get("branches.0.departments")
		assert.JSONEq(t, `[
			["Backstube", [["Semmel", 16, 5, "piece", false], ["Torte", 3, 1, "piece", false]]],
			["Theke", [["Frühstück", 3, 0, "piece", false], ["Käse", 1.11, 0, "kilogram", true], ["Kerze", 3, 0, "piece", false]]],
			[null, [["Kerze", 6, 0, "piece", false]]]
		]`, departments.Get("#.[name,products.#.[name,quantity.confirmed,quantity.unconfirmed,quantity.unit,isApproximate]]").Raw)
		variants := func(path string) string {
			return departments.Get(path + ".variants.#.[bundleName,parts.#.values.0,quantity.confirmed,quantity.unit]").Raw
		}
		assert.JSONEq(t, `[[null, [], 10, "piece"], ["Frühstück", [], 6, "piece"]]`, variants("0.products.0"))
		assert.JSONEq(t, `[[null, ["Mohn"], 0, "piece"], [null, ["Nuss"], 3, "piece"]]`, variants("0.products.1"))
		assert.JSONEq(t, `[[null, [], 0.75, "kilogram"], [null, [], 2, "piece"]]`, variants("1.products.1"))
		assert.Equal(t, Instant("2027-02-10 00:30"), departments.Get("0.products.0.firstDueAt").String())

		today := baker.GraphQL(`{ productionList(day: "2027-02-08") { nextDay branches { name } } }`, nil)
		assert.JSONEq(t, `{"nextDay": "2027-02-10", "branches": []}`, today.Data().Get("productionList").Raw)

		stranger := shop.Staff(viewer.Manager, nord.ID)
		assert.JSONEq(t, `[null, []]`, stranger.Get("/production-list?day=2027-02-10").Data().Get("[nextDay,branches]").Raw)
		stranger.Get(fmt.Sprint("/production-list?day=2027-02-10&branch=", mitte.ID)).Refused(403, "")
		shop.Staff(viewer.Editor, mitte.ID).Get("/production-list?day=2027-02-10").Refused(403, "")
		shop.Admin.Get("/production-list?day=2027-02-10&branch=999").Refused(404, "")
		assert.Contains(t, baker.Get("/production-list?day=morgen").Refused(422, "day"), "Datum")
	})
}
