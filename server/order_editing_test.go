package server_test

import (
	"encoding/base64"
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"theke/domain/orders"
	"theke/domain/viewer"
	. "theke/server/apitest"
)

var editingSizes = JSON{"type": "configurable", "parts": []JSON{{"name": "Größe", "type": "select", "options": []JSON{
	{"name": "Klein", "modifier": "add"}, {"name": "Groß", "modifier": "overwrite", "value": 12},
}}}}

func TestEditingItems(t *testing.T) {
	Run(t, func(t *testing.T, shop *Shop) {
		area := JSON{"area": "1070", "price": 3, "tax": 20, "freeFromOrderValue": 30}
		branch := shop.Branch("mitte", JSON{"deliveryAreas": []JSON{area}})
		staff := shop.Staff(viewer.Employee, branch.ID)
		soup, pizza := branch.Product("Suppe", 8), branch.Product("Pizza", 9, editingSizes)
		total := func(answer *Response) string { return answer.Data().Get("pricing.totalGross").Raw }

		// An edit goes by the snapshot, an added line by the catalogue.
		path := StaffPath(branch.Order(Item(soup, 2)))
		shop.Admin.Put(fmt.Sprint("/products/", soup), JSON{"price": 9}).Data()
		assert.Equal(t, "16", total(staff.Put(path, JSON{"comment": "Heiß"})))
		line := staff.Get(path).Data().Get("items.0").Value().(JSON)
		for range 2 {
			assert.Equal(t, "24", total(staff.Put(path+"/items/0", Merge(line, JSON{"amount": 3}))))
		}
		assert.Equal(t, "33", total(staff.Post(path+"/items", Item(soup, 1))))
		staff.Post(path+"/items", Item(pizza, 1)).Refused(422, "parts.0")
		assert.Equal(t, "42", total(staff.Post(path+"/items", Item(pizza, 1, JSON{"parts": []any{"Klein"}}))))
		assert.Equal(t, "18", total(staff.Delete(path+"/items/0")))
		assert.Equal(t, "21", total(staff.Put(path+"/items/1", JSON{"parts": []any{"Groß"}})))
		assert.Equal(t, "19", total(staff.Put(path+"/items/1", JSON{"price": 10})), "a set price includes the options")
		assert.Equal(t, "34", total(staff.Put(path+"/items/1", JSON{"amount": 3, "total": 25})))
		assert.Equal(t, "34", total(staff.Put(path+"/items/1", JSON{"parts": []any{"Klein"}})))

		staff.Put(path+"/items/0", JSON{"amount": 1.5}).Refused(422, "amount")
		staff.Put(path+"/items/0", JSON{"amount": 0, "total": 1}).Refused(422, "amount")
		staff.Put(path+"/items/0", JSON{"unit": "gram"}).Refused(422, "unit")
		staff.Put(path+"/items/0", JSON{"price": -1}).Refused(422, "price")
		staff.Put(path+"/items/0", JSON{"amount": 2, "revision": 1}).Refused(409, "")
		staff.Put(path+"/items/2", JSON{"amount": 2}).Refused(404, "")
		staff.Post(path+"/items", Item(9999, 1)).Refused(422, "product")
		staff.Delete(path + "/items/1").Data()
		staff.Delete(path+"/items/0").Refused(409, "")

		// Fee and taxes follow.
		draft := Merge(branch.Draft(Item(soup, 2)), JSON{"isDelivery": true, "deliveryArea": "1070"})
		path = StaffPath(shop.Guest.Post("/orders", draft).Data())
		pricing := staff.Put(path+"/items/0", JSON{"amount": 4}).Data().Get("pricing.[totalGross,deliveryGross,taxes]")
		assert.Equal(t, `[36,0,{"10":3.27}]`, pricing.Raw)

		// The customer's details change one at a time, and the search follows.
		changed := staff.Put(path, JSON{"lastName": "Neuhold", "phone": "0664 765 43 21"}).Data()
		assert.Equal(t, `["Anna","Neuhold","+436647654321"]`, changed.Get("[firstName,lastName,phone]").Raw)
		assert.Len(t, staff.Get("/orders?q=neuhold").Data().Array(), 1)
		staff.Put(path, JSON{"email": "keine"}).Refused(422, "email")

		stranger := shop.Staff(viewer.Manager, shop.Branch("nord").ID)
		for caller, status := range map[*Client]int{shop.Guest: 401, stranger: 404} {
			caller.Put(path+"/items/0", JSON{"amount": 1}).Refused(status, "")
			caller.Delete(path+"/items/0").Refused(status, "")
			for _, action := range []string{"/items", "/send-offer", "/confirm-offer", "/anonymize"} {
				caller.Post(path+action, Item(soup, 1)).Refused(status, "")
			}
		}
	})
}

func TestWeighingAndHiddenPrices(t *testing.T) {
	Run(t, func(t *testing.T, shop *Shop) {
		branch := shop.Branch("mitte")
		schnitzel := branch.Product("Schnitzel", 14.5, JSON{
			"unit": "kilogram", "alternativeUnits": []JSON{{"unit": "piece", "ratio": 0.18, "calculationModel": "approximate"}},
		})
		lobster := branch.Product("Hummer", 77, JSON{"isPriceHidden": true})
		order := branch.Order(Item(schnitzel, 3, JSON{"unit": "piece"}), Item(lobster, 2))
		path := StaffPath(order)
		seen := func() string {
			return shop.Guest.Get(PublicPath(order)).Data().Get("pricing.[totalGross,isApproximate,isProvisional]").Raw
		}

		shop.Admin.Put(path+"/items/0", JSON{"amount": 4}).Data()
		assert.Equal(t, "[10.44,true,true]", seen())
		shop.Admin.Put(path+"/items/0", JSON{"amount": 0.737, "unit": "kilogram", "isMeasured": false}).Refused(422, "amount")
		shop.Admin.Put(path+"/items/0", JSON{"amount": 737, "unit": "gram"}).Data()
		assert.Equal(t, "[10.69,false,true]", seen())

		shop.Admin.Post(path+"/status/confirm", nil).Data()
		assert.Contains(t, shop.Admin.Post(path+"/status/completed", nil).Refused(409, ""), "fehlt noch der Preis")
		shop.Admin.Put(path+"/items/1", JSON{"price": 40}).Data()
		assert.Equal(t, "[90.69,false,false]", seen())
		shop.Admin.Put(path+"/items/1", JSON{"amount": 1}).Data()
		assert.Equal(t, "[50.69,false,false]", seen())
		assert.Equal(t, "null", branch.Order(Item(lobster, 1)).Get("items.0.gross").Raw, "no other customer sees it")

		events := shop.Admin.GraphQL(`query($id: ID!) { order(id: $id) { events { detail } } }`, JSON{"id": order.Get("id").String()})
		assert.Contains(t, events.Body, "Schnitzel: 4 × → 737 g, ca. 10,44")
	})
}

func TestQuotations(t *testing.T) {
	Run(t, func(t *testing.T, shop *Shop) {
		branch := shop.Branch("mitte", JSON{"isQuotationRequired": true})
		buffet := branch.Product("Buffet", 1, JSON{"isPriceHidden": true})
		order := branch.Order(Item(buffet, 10))
		path, public, tomorrow := StaffPath(order), PublicPath(order), Instant("2027-02-09 18:00")
		offer := func() string { return shop.Guest.Get(public).Data().Get("[hasOpenOffer,offerMessage]").Raw }

		assert.Equal(t, `["rejected","canceled"]`, shop.Admin.Get(path).Data().Get("nextStates").Raw)
		shop.Admin.Post(path+"/status/confirm", nil).Refused(409, "")
		shop.Admin.Put(path, JSON{"counterAppointment": tomorrow}).Refused(409, "")
		shop.Admin.Post(path+"/send-offer", nil).Refused(409, "")
		shop.Guest.Post(public+"/accept-offer", nil).Refused(409, "")

		for _, change := range []struct {
			path string
			body JSON
		}{{"/items/0", JSON{"price": 20}}, {"/items/0", JSON{"price": 22}}, {"", JSON{"appointment": tomorrow}}} {
			shop.Admin.Put(path+change.path, change.body).Data()
			assert.Equal(t, "[false,null]", offer())
			shop.Guest.Post(public+"/accept-offer", nil).Refused(409, "")
			shop.Admin.Post(path+"/send-offer", JSON{"message": "Gerne!"}).Data()
			assert.Equal(t, `[true,"Gerne!"]`, offer())
		}

		shop.Guest.Post(public+"/accept-offer", JSON{"expectedTotal": 200}).Refused(409, "expectedTotal")
		shop.SetTime("2027-02-09 19:00")
		assert.Contains(t, shop.Guest.Post(public+"/accept-offer", nil).Refused(409, ""), "verstrichen")
		shop.SetTime("2027-02-09 09:00")
		for range 2 {
			accepted := shop.Guest.Post(public+"/accept-offer", JSON{"expectedTotal": 220}).Data()
			assert.Equal(t, `["confirmed",false]`, accepted.Get("[state,isPaid]").Raw)
		}
		shop.Guest.Post(public+"/decline-offer", nil).Refused(409, "")
	})
}

func TestEveryStateAndEdit(t *testing.T) {
	const current, final = "awaitingConfirmation confirmed inDelivery", "completed rejected canceled failed"
	actions := []struct{ method, path, allowedIn string }{
		{"PUT", "/items/0", current},
		{"POST", "/items", current},
		{"DELETE", "/items/0", current},
		{"POST", "/send-offer", "awaitingConfirmation"},
		{"POST", "/confirm-offer", "awaitingConfirmation confirmed"},
		{"POST", "/accept-offer", "awaitingConfirmation"},
		{"POST", "/decline-offer", "awaitingConfirmation"},
		{"POST", "/anonymize", final},
		{"DELETE", "", current + " rejected canceled failed"},
	}
	Run(t, func(t *testing.T, shop *Shop) {
		branch := shop.Branch("mitte", JSON{"isQuotationRequired": true})
		roll := branch.Product("Semmel", 1)
		for _, state := range orders.State("").Values() {
			for _, action := range actions {
				order := branch.Order(Item(roll, 1), Item(roll, 2))
				update := shop.App.DB.Order.UpdateOneID(int(order.Get("id").Int())).
					SetOfferSentAt(shop.App.Clock.Now()).SetState(orders.State(state))
				require.NoError(t, shop.App.DB.Write(shop.Unrestricted(), update.Exec))
				path := StaffPath(order)
				if action.path == "/accept-offer" || action.path == "/decline-offer" {
					path = PublicPath(order)
				}

				answer := shop.Admin.Do(action.method, "/api"+path+action.path, Item(roll, 5))
				if strings.Contains(action.allowedIn, state) {
					assert.Less(t, answer.Status, 300, "%v in %s: %s", action, state, answer.Body)
				} else {
					assert.Equal(t, 409, answer.Status, "%v in %s", action, state)
				}
			}
		}
	})
}

func TestAnonymizing(t *testing.T) {
	Run(t, func(t *testing.T, shop *Shop) {
		branch := shop.Branch("mitte")
		cake := branch.Product("Torte", 30, JSON{"type": "configurable", "parts": []JSON{
			{"name": "Sorte", "type": "select", "options": []JSON{{"name": "Nuss", "modifier": "add"}}},
			{"name": "Aufschrift", "type": "text"},
			{"name": "Vorlage", "type": "file"},
		}})
		content := "data:text/plain;base64," + base64.StdEncoding.EncodeToString([]byte("Skizze"))
		file := shop.Guest.Post("/uploads", JSON{"data": content, "name": "geheim.txt"}).Data().Value()
		draft := branch.Draft(Item(cake, 1, JSON{"parts": []any{"Nuss", "Für Geheim", file}}))
		order := shop.Guest.Post("/orders", Merge(draft, JSON{"lastName": "Geheim", "comment": "Geheim"})).Data()
		path, address := StaffPath(order), order.Get("items.0.parts.2.uploads.0.url").String()
		shop.Admin.Post(path+"/status/cancel", JSON{"rejectionMessage": "Frau Geheim ist krank"}).Data()
		require.Equal(t, 200, shop.Guest.Do("GET", address, nil).Status)

		shop.Staff(viewer.Employee, branch.ID).Post(path+"/anonymize", nil).Refused(403, "")
		manager := shop.Staff(viewer.Manager, branch.ID)
		left := manager.Post(path+"/anonymize", nil).Data()
		assert.JSONEq(t, left.Raw, manager.Post(path+"/anonymize", nil).Data().Raw)
		assert.Equal(t, `[30,[["Nuss"],[],[]]]`, left.Get("[pricing.totalGross,items.0.parts.#.values]").Raw)

		events := manager.GraphQL(`query($id: ID!) { order(id: $id) { events { type detail } } }`, JSON{"id": order.Get("id").String()})
		assert.Contains(t, events.Body, "ANONYMIZED")
		assert.NotRegexp(t, `(?i)geheim|anna|1234567`, left.Raw+events.Body+shop.Admin.Get("/logs").Body)
		assert.Empty(t, manager.Get("/orders?q=geheim").Data().Array())
		assert.Equal(t, 404, shop.Guest.Do("GET", address, nil).Status)
		manager.Put(path, JSON{"lastName": "Wieder"}).Refused(409, "")
	})
}
