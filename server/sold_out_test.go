package server_test

import (
	"fmt"
	"net/http"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/tidwall/gjson"

	"theke/domain/viewer"
	. "theke/server/apitest"
)

const soldOutPath = "/sold-out-marks"

// soldOutOnMenu is a product as a branch's menu shows it, now or at a local time.
func soldOutOnMenu(shop *Shop, branch string, productID int, local ...string) gjson.Result {
	variables := JSON{"branch": branch}
	for _, at := range local {
		variables["at"] = Instant(at)
	}
	return shop.Guest.GraphQL(`query($branch: String!, $at: Time) { storeMenu(branch: $branch, at: $at) { categories {
		products { id isAvailable isSoldOut soldOutUntil soldOutOptions { option } }
	} } }`, variables).Data().Get(fmt.Sprintf(`storeMenu.categories.0.products.#(id=="%d")`, productID))
}

func soldOutPizza() JSON {
	return JSON{"type": "configurable", "parts": []JSON{
		{"name": "Größe", "type": "select", "options": []JSON{{"name": "Klein"}, {"name": "Groß"}}},
		{"name": "Extras", "type": "multiselect", "isOptional": true, "options": []JSON{{"name": "Oliven"}}},
	}}
}

func TestSoldOutUntilTomorrow(t *testing.T) {
	Run(t, func(t *testing.T, shop *Shop) {
		shop.SetTime("2027-02-08 22:00")
		bar := shop.Branch("mitte", JSON{"isPreorderEnabled": true, "openingHours": Daily("18:00", "02:00")})
		soup, bread := bar.Product("Suppe", 5), bar.Product("Brot", 1)
		meal := bar.Product("Menü", 5, JSON{"type": "bundle", "components": []JSON{{"product": soup, "amount": 1}}})
		other := shop.Branch("nord")
		shop.Admin.Create("/menus", JSON{
			"name": "Nord", "branches": []int{other.ID}, "catalog": []JSON{{"category": bar.CategoryID, "products": []int{soup}}},
		})
		version := func() string { return shop.Guest.GraphQL(`{ storeVersion }`, nil).Data().Get("storeVersion").String() }
		storefront := shop.Guest.Subscribe(`subscription { storeChanged }`, nil)
		assert.Equal(t, version(), storefront.Next().Get("storeChanged").String())
		assert.True(t, soldOutOnMenu(shop, "mitte", soup).Get("isAvailable").Bool())

		mark := bar.Key("BACKOFFICE").Post(soldOutPath, JSON{"branch": bar.ID, "product": soup}).Data()
		assert.Equal(t, Instant("2027-02-09 02:00"), mark.Get("endsAt").String(), "it lasts through the shift")
		marked := storefront.Next().Get("storeChanged").String()
		assert.Equal(t, version(), marked)
		assert.Equal(t, "„Suppe“ in „"+shop.Admin.Get(fmt.Sprint("/branches/", bar.ID)).Data().Get("name").String()+
			"“ bis 09.02.2027 02:00 Uhr ausverkauft", shop.Admin.Get("/logs").Data().Get("0.message").String())

		for _, id := range []int{soup, meal} {
			shown := soldOutOnMenu(shop, "mitte", id)
			assert.Equal(t, "[false,true]", shown.Get("[isAvailable,isSoldOut]").Raw)
			assert.Equal(t, Instant("2027-02-09 02:00"), shown.Get("soldOutUntil").String())
			assert.True(t, soldOutOnMenu(shop, "mitte", id, "2027-02-09 18:00").Get("isAvailable").Bool())
		}
		assert.True(t, soldOutOnMenu(shop, "mitte", bread).Get("isAvailable").Bool())
		assert.True(t, soldOutOnMenu(shop, "nord", soup).Get("isAvailable").Bool())

		const refusal = "„Menü“ ist für heute leider ausverkauft."
		draft := bar.Draft(Item(meal, 1))
		orderFor := func(local string) *Response {
			return shop.Guest.Post("/orders", Merge(draft, JSON{"appointmentDate": Instant(local)}))
		}
		assert.Equal(t, refusal, shop.Guest.Post("/orders", draft).Get("errors.0.message").String())
		assert.Equal(t, refusal, orderFor("2027-02-09 01:55").Get("errors.0.message").String())
		assert.Equal(t, Instant("2027-02-09 18:00"), shop.Guest.GraphQL(`query($id: ID!) {
			appointmentSlots(input: { branch: "mitte", type: TAKEAWAY, productIds: [$id] }, date: "2027-02-09") { slots }
		}`, JSON{"id": meal}).Data().Get("appointmentSlots.slots.0").String())
		orderFor("2027-02-09 18:00").Data()

		byPhone := shop.Admin.GraphQL(`query($id: ID!) {
			quote: orderEntryQuote(input: { branch: "mitte", type: TAKEAWAY, items: [{ productId: $id, amount: "1" }] }) {
				warnings { message } errors { message }
			}
		}`, JSON{"id": meal}).Data()
		assert.JSONEq(t, `{"warnings": [{"message": "`+refusal+`"}], "errors": []}`, byPhone.Get("quote").Raw)

		shop.SetTime("2027-02-09 02:00")
		assert.NotEqual(t, marked, version(), "open menus learn that it has ended")
		assert.True(t, soldOutOnMenu(shop, "mitte", meal).Get("isAvailable").Bool())
		assert.Empty(t, shop.Admin.Get(soldOutPath).Data().Array())
	})
}

func TestSoldOutOptions(t *testing.T) {
	Run(t, func(t *testing.T, shop *Shop) {
		own, other := shop.Branch("mitte"), shop.Branch("nord")
		pizza, calzone := own.Product("Pizza", 9, soldOutPizza()), own.Product("Calzone", 9, soldOutPizza())
		cook := shop.Staff(viewer.Employee, own.ID)
		set := func(fields JSON) *Response { return cook.Post(soldOutPath, Merge(JSON{"branch": own.ID}, fields)) }
		order := func(parts ...any) *Response {
			return shop.Guest.Post("/orders", own.Draft(Item(pizza, 1, JSON{"parts": parts})))
		}

		olives := set(JSON{"part": "Extras", "option": "Oliven", "isIndefinite": true}).Data()
		large := JSON{"product": pizza, "part": "Größe", "option": "Groß"}
		first := set(large).Data()
		again := set(Merge(large, JSON{"endsAt": Vienna("2027-02-08 14:59").Add(time.Second)})).Data()
		assert.Equal(t, first.Get("id").Int(), again.Get("id").Int())
		assert.Equal(t, Instant("2027-02-08 15:00"), again.Get("endsAt").String())
		assert.Equal(t, `["Oliven (Extras)","Pizza: Groß"]`, cook.Get(soldOutPath).Data().Get("#.name").Raw)
		assert.Equal(t, `[true,["Oliven","Groß"]]`, soldOutOnMenu(shop, "mitte", pizza).Get("[isAvailable,soldOutOptions.#.option]").Raw)
		assert.Equal(t, `["Oliven"]`, soldOutOnMenu(shop, "mitte", calzone).Get("soldOutOptions.#.option").Raw)
		assert.Equal(t, "Pizza: „Oliven“ ist leider ausverkauft.", order("Klein", []string{"Oliven"}).Get("errors.0.message").String())
		assert.Equal(t, "Pizza: „Groß“ ist leider ausverkauft und ab 08.02.2027 15:00 Uhr wieder erhältlich.",
			order("Groß").Refused(422, "items.0.parts.0"))
		order("Klein").Data()
		assert.Equal(t, Instant("2027-02-08 15:00"), shop.Guest.GraphQL(`query($id: ID!) {
			appointmentSlots(date: "2027-02-08", input: {
				branch: "mitte", type: TAKEAWAY, productIds: [$id], options: [{ productId: $id, part: "Größe", option: "Groß" }]
			}) { slots }
		}`, JSON{"id": pizza}).Data().Get("appointmentSlots.slots.0").String())

		set(Merge(large, JSON{"option": "Klein", "isIndefinite": true})).Data()
		assert.Equal(t, Instant("2027-02-08 15:00"), soldOutOnMenu(shop, "mitte", pizza).Get("soldOutUntil").String(),
			"no size is left until the first comes back")
		assert.Equal(t, fmt.Sprintf(`[true,%q,["Oliven","Groß","Klein"]]`, Instant("2027-02-08 15:00")),
			shop.Guest.Get("/menu-search?branch=mitte&q=pizza").Data().Get("@reverse|0.product.[isSoldOut,soldOutUntil,soldOutOptions.#.option]").Raw)

		set(JSON{}).Refused(422, "product")
		set(JSON{"product": 999}).Refused(422, "product")
		set(JSON{"option": "Oliven"}).Refused(422, "part")
		set(Merge(large, JSON{"option": "Riesig"})).Refused(422, "option")
		set(Merge(large, JSON{"endsAt": Instant("2027-02-08 08:00")})).Refused(422, "endsAt")
		set(Merge(large, JSON{"endsAt": Instant("2029-02-08 08:00")})).Refused(422, "endsAt")
		set(Merge(large, JSON{"endsAt": Instant("2027-02-09 08:00"), "isIndefinite": true})).Refused(422, "endsAt")

		undo := soldOutPath + "/" + olives.Get("id").String()
		for _, stranger := range []*Client{shop.Staff(viewer.Manager, other.ID), other.Key("FRONTDESK").Client} {
			assert.Empty(t, stranger.Get(soldOutPath).Data().Array())
			assert.Equal(t, http.StatusForbidden, stranger.Post(soldOutPath, Merge(large, JSON{"branch": own.ID})).Status)
			stranger.Delete(undo).Refused(http.StatusNotFound, "")
		}
		cook.Delete(undo).Data()
		assert.Empty(t, soldOutOnMenu(shop, "mitte", calzone).Get("soldOutOptions").Array())
		shop.Admin.Delete(fmt.Sprint("/products/", pizza)).Data()
		assert.Empty(t, cook.Get(soldOutPath).Data().Array())
	})
}

func TestKitchenIsToldOfACancellation(t *testing.T) {
	Run(t, func(t *testing.T, shop *Shop) {
		own, other := shop.Branch("mitte"), shop.Branch("nord")
		roll := Item(own.Product("Semmel", 1), 1)
		canceled, forgotten, rejected := own.Order(roll), own.Order(roll), own.Order(roll)
		kitchen, id := own.Key("BACKOFFICE"), canceled.Get("id").String()
		waiting := func(key *Key) string {
			return key.GraphQL(`{ desk { canceledOrders { id } } }`, nil).Data().Get("desk.canceledOrders.#.id").Raw
		}
		shop.Admin.Post(StaffPath(canceled)+"/status/confirm", nil).Data()
		shop.Admin.Post(StaffPath(rejected)+"/status/reject", nil).Data()
		screen := kitchen.Subscribe(`subscription { deskChanged { desk { canceledOrders { id customer { name } } } } }`, nil)
		next := func() string { return screen.Next().Get("deskChanged.desk.canceledOrders").Raw }
		assert.Equal(t, "[]", next())

		shop.Admin.Post(StaffPath(canceled)+"/status/cancel", nil).Data()
		assert.JSONEq(t, `[{"id": "`+id+`", "customer": null}]`, next())
		acknowledge := StaffPath(canceled) + "/acknowledge-cancellation"
		own.Key("FRONTDESK").Post(acknowledge, nil).Refused(http.StatusForbidden, "")
		elsewhere := other.Key("BACKOFFICE")
		elsewhere.Post(acknowledge, nil).Data()
		assert.Equal(t, "[]", waiting(elsewhere))
		assert.Equal(t, `["`+id+`"]`, waiting(own.Key("BACKOFFICE")), "a screen that was off finds it too")

		kitchen.Post(acknowledge, nil).Data()
		assert.Equal(t, "[]", next())
		kitchen.Post(acknowledge, nil).Data()

		shop.Admin.Post(StaffPath(forgotten)+"/status/cancel", nil).Data()
		assert.NotEqual(t, "[]", waiting(kitchen))
		shop.Advance(24 * time.Hour)
		assert.Equal(t, "[]", waiting(kitchen))
	})
}

func TestSoldOutOnTVsAndPages(t *testing.T) {
	Run(t, func(t *testing.T, shop *Shop) {
		branch := shop.Branch("mitte")
		roll := branch.Product("Semmel", 1)
		template := shop.Admin.Create("/image-templates", JSON{"identifier": "preis", "layers": []JSON{{"binding": "productPrice"}}})
		board := shop.Admin.Create(signageSegments, JSON{"name": "Tafel", "type": "menuBoard", "category": branch.CategoryID})
		offer := shop.Admin.Create(signageSegments, JSON{"name": "Angebot", "type": "imageTemplate", "template": template, "product": roll})
		stream := shop.Admin.Create(signageStreams, JSON{"name": "Tag", "entries": []JSON{{"segment": board}, {"segment": offer}}})
		tv := newSignageTV(shop)
		shop.Admin.Create(signageDevices, JSON{"name": "Theke", "branch": branch.ID, "stream": stream, "pairingCode": tv.code()})
		shop.Admin.Create("/blocks", JSON{"identifier": "tipp", "name": "Tipp", "content": JSON{
			"body": []JSON{{"type": "sectionProducts", "value": JSON{"products": []int{roll}}}},
		}})
		onTV := func() string { return tv.screen().Get("program.slides.[#,0.category.products.0.isAvailable]").Raw }
		onPage := func() string {
			block := shop.Guest.GraphQL(`{ storeBlock(identifier: "tipp") { content { body { value } } } }`, nil).Data()
			return block.Get("storeBlock.content.body.0.value.products.0.[isAvailable,isSoldOut]").Raw
		}
		assert.Equal(t, "[2,true]", onTV())
		assert.Equal(t, "[true,false]", onPage())

		shop.Admin.Post(soldOutPath, JSON{"branch": branch.ID, "product": roll}).Data()
		assert.Equal(t, "[1,false]", onTV(), "the board stays, and the offer is skipped")
		assert.Equal(t, "[false,true]", onPage())
	})
}
