package server_test

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"

	. "theke/server/apitest"
)

func TestZipCodesPickTheArea(t *testing.T) {
	Run(t, func(t *testing.T, shop *Shop) {
		near := JSON{"area": "Nah", "price": 1, "zipCodes": []string{"1070"}}
		far := JSON{"area": "Fern", "price": 5, "minimumOrderValue": 10, "zipCodes": []string{"1010-1060", "12*"}}
		branch := shop.Branch("mitte", JSON{"deliveryAreas": []JSON{near, far}, "isDeliveryAddressRequired": true})
		toGraz := JSON{"deliveryAreas": []JSON{{"area": "Graz", "zipCodes": []string{"80*"}}}}
		shop.Branch("graz", toGraz)
		shop.Branch("geplant", toGraz, JSON{"isPublic": false})
		shop.Branch("theke", toGraz, JSON{"isDeliveryEnabled": false})
		soup := branch.Product("Suppe", 5)
		change := func(fields JSON) *Response { return shop.Admin.Put(fmt.Sprint("/branches/", branch.ID), fields) }
		draft := Merge(branch.Draft(Item(soup, 2)), JSON{"isDelivery": true, "street": "Gasse 1", "city": "Wien"})
		deliver := func(fields ...JSON) *Response { return shop.Guest.Post("/orders", Merge(draft, fields...)) }
		charged := func(answer *Response) string { return answer.Data().Get("[deliveryArea,pricing.deliveryGross]").Raw }
		elsewhere := func(zipCode string) JSON {
			return JSON{
				"zipCode": "1070", "deliveryZipCode": zipCode, "isDeliveryAddressDifferent": true,
				"deliveryFirstName": "Bert", "deliveryLastName": "Beispiel", "deliveryStreet": "Weg 2", "deliveryCity": "Wien",
			}
		}

		assert.Equal(t, `["Nah",1]`, charged(deliver(JSON{"zipCode": "A-1070"})))
		assert.Equal(t, `["Fern",5]`, charged(deliver(JSON{"zipCode": "1220", "deliveryArea": "Nah"})))
		assert.Equal(t, `["Fern",5]`, charged(deliver(elsewhere("1030"))))
		assert.Equal(t, `["Fern",5]`, charged(deliver(JSON{"zipCode": "1030", "deliveryZipCode": "1070"})))
		deliver(JSON{"zipCode": "1030", "items": []JSON{Item(soup, 1)}}).Refused(422, "deliveryArea")
		deliver(JSON{"zipCode": "Wien", "deliveryArea": "Nah"}).Refused(422, "zipCode")
		assert.Equal(t, `["zipCode"]`, deliver(JSON{"deliveryArea": "Nah"}).Get("errors.#.field").Raw)
		assert.Equal(t, "An die Postleitzahl 8010 liefern wir leider nicht. Dorthin liefert unser Standort „Filiale graz“. "+
			"Sie können Ihre Bestellung gerne bei uns abholen.",
			deliver(elsewhere("8010"), JSON{"deliveryArea": "Nah"}).Refused(422, "deliveryZipCode"))
		assert.Equal(t, `[null,0]`, charged(deliver(JSON{"zipCode": "8010", "isDelivery": false})))

		quote := func(zipCode string) string {
			return shop.Guest.GraphQL(`query($id: ID!, $zipCode: String) {
				cartQuote(input: {branch: "mitte", type: DELIVERY, zipCode: $zipCode, items: [{productId: $id, amount: "2"}]}) {
					deliveryArea errors { code } alternativeBranches { identifier }
				}
			}`, JSON{"id": fmt.Sprint(soup), "zipCode": zipCode}).
				Get("data.cartQuote.[deliveryArea,errors.#.code,alternativeBranches.#.identifier]").Raw
		}
		assert.Equal(t, `["Fern",[],[]]`, quote("1060"))
		assert.Equal(t, `[null,["OUT_OF_AREA"],["graz"]]`, quote("8010"))
		assert.Equal(t, `[null,["REQUIRED"],[]]`, quote(""))

		// Staff may deliver further, but only by naming the area to charge for.
		enter := func(fields JSON) *Response { return shop.Admin.Post("/orders/enter", Merge(draft, fields)) }
		assert.Equal(t, `["Fern",5]`, charged(enter(JSON{"zipCode": "1030", "deliveryArea": "Nah"})))
		enter(JSON{"zipCode": "2340"}).Refused(422, "zipCode")
		assert.Equal(t, `["Fern",5]`, charged(enter(JSON{"zipCode": "2340", "deliveryArea": "Fern"})))

		assert.Equal(t, "Die Postleitzahl 1070 gehört schon zum Gebiet „Nah“.",
			change(JSON{"deliveryAreas": []JSON{near, Merge(far, JSON{"zipCodes": []string{"10*"}})}}).
				Refused(422, "deliveryAreas.1.zipCodes"))

		// An area without a list is open to the postcodes that no list has.
		change(JSON{"deliveryAreas": []JSON{near, far, {"area": "Umland", "price": 3}}, "isDeliveryAddressRequired": false}).Data()
		assert.Equal(t, `["Umland",3]`, charged(deliver(JSON{"zipCode": "2340", "deliveryArea": "Umland"})))
		assert.Equal(t, `["Fern",5]`, charged(deliver(JSON{"zipCode": "1030", "deliveryArea": "Umland"})))
		deliver(JSON{"zipCode": "2340"}).Refused(422, "deliveryArea")
		deliver(JSON{"zipCode": "2340", "deliveryArea": "Nah"}).Refused(422, "zipCode")
		deliver(JSON{"deliveryArea": "Umland"}).Refused(422, "zipCode")
	})
}

func TestCorrectedZipCodePicksTheAreaAgain(t *testing.T) {
	Run(t, func(t *testing.T, shop *Shop) {
		branch := shop.Branch("mitte", JSON{"isTipEnabled": true, "deliveryAreas": []JSON{
			{"area": "Nah", "price": 1, "zipCodes": []string{"1070", "1080"}},
			{"area": "Fern", "price": 5, "minimumOrderValue": 50, "zipCodes": []string{"12*"}},
		}})
		address := JSON{"isDelivery": true, "street": "Gasse 1", "zipCode": "1070", "city": "Wien"}
		placed := shop.Guest.Post("/orders", Merge(branch.Draft(Item(branch.Product("Suppe", 5), 2)), address)).Data()
		correct := func(fields JSON) string {
			return shop.Admin.Put(StaffPath(placed), fields).Data().Get("[deliveryArea,pricing.totalGross,pricing.tip]").Raw
		}
		lastEntry := func() string {
			return shop.Admin.GraphQL(`query($id: ID!) { order(id: $id) { events { detail } } }`, JSON{"id": placed.Get("id").String()}).
				Data().Get("order.events|@reverse|0.detail").String()
		}

		assert.Equal(t, `["Nah",11,0]`, correct(JSON{"zipCode": "1080"}))
		assert.Equal(t, "Kontaktdaten geändert", lastEntry())
		assert.Equal(t, `["Fern",15,2]`, correct(JSON{"zipCode": "1220", "tip": 2}))
		assert.Contains(t, lastEntry(), "Neues Liefergebiet: Fern; Summe 17,00")
		assert.Equal(t, `["Fern",15,2]`, correct(JSON{"zipCode": "8010"}))
		assert.Contains(t, lastEntry(), "in keinem Liefergebiet")
		assert.Equal(t, `["Nah",11,2]`, correct(JSON{
			"isDeliveryAddressDifferent": true, "deliveryFirstName": "Bert", "deliveryLastName": "Beispiel",
			"deliveryStreet": "Weg 2", "deliveryZipCode": "A-1070", "deliveryCity": "Wien",
		}))

		shop.Admin.Post(StaffPath(placed)+"/status/confirm", nil).Data()
		shop.Admin.Post(StaffPath(placed)+"/status/completed", nil).Data()
		assert.Equal(t, `["Nah",11,2]`, correct(JSON{"deliveryZipCode": "1220"}), "the books stay as they are")
	})
}
