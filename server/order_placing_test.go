package server_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	. "theke/server/apitest"
)

func TestOrderFromTheContract(t *testing.T) {
	Run(t, func(t *testing.T, shop *Shop) {
		id := shop.Branch("mitte").Product("Semmel", 0.95)
		menu := shop.Guest.GraphQL(`query { storeMenu(branch: "mitte") { categories { name products { id name description price } } } }`, nil)
		assert.JSONEq(t, fmt.Sprintf(`[{"name": "Speisen", "products": [{"id": "%d", "name": "Semmel", "description": "", "price": "0.95"}]}]`, id),
			menu.Data().Get("storeMenu.categories").Raw)

		placed := shop.Guest.GraphQL(fmt.Sprintf(`mutation { orderPlace(input: {
			branch: "mitte", type: TAKEAWAY, paymentMethod: CASH, idempotencyKey: "k",
			firstName: "Anna", lastName: "Muster", email: "anna@example.com", legalInstructions: true, privacyPolicy: true,
			items: [{ productId: "%d", amount: "2" }]
		}) { order { uid hash state pricing { totalGross } } errors { field code message } } }`, id), nil).Data().Get("orderPlace")
		assert.Equal(t, `["AWAITING_CONFIRMATION","1.90",[]]`, placed.Get("[order.state,order.pricing.totalGross,errors]").Raw)
	})
}

func TestBadOrdersStoreNothing(t *testing.T) {
	Run(t, func(t *testing.T, shop *Shop) {
		branch := shop.Branch("mitte", JSON{
			"isDineInEnabled": false, "isDeliveryAddressRequired": true, "isDeliveryPhoneRequired": true,
		})
		ham := branch.Product("Schinken", 0.03, JSON{"unit": "gram", "minimumQuantity": 100, "quantityStepSize": 50, "maximumQuantity": 480})
		roll := branch.Product("Semmel", 1)
		elsewhere := shop.Branch("nord").Product("Krapfen", 2)
		hidden := shop.Branch("geheim", JSON{"isPublic": false})
		items := func(items ...JSON) JSON { return JSON{"items": items} }

		for _, body := range []string{`{"branch": 1,`, `[]`, `null`, `"x"`, `{} {}`} {
			shop.Guest.Post("/orders", body).Refused(400, "")
		}
		tooMany := make([]JSON, 201)
		for i := range tooMany {
			tooMany[i] = Item(roll, 1)
		}
		for _, c := range []struct {
			field  string
			change JSON
		}{
			{"branch", JSON{"branch": 999}},
			{"branch", JSON{"branch": hidden.ID}},
			{"branch", JSON{"branch": nil}},
			{"items", JSON{"items": []JSON{}}},
			{"items", items(tooMany...)},
			{"items.0.product", items(Item(999, 1))},
			{"items.0.product", items(Item(elsewhere, 1))},
			{"items.0.product", items(JSON{"product": "abc", "amount": 1})},
			{"items.1.amount", items(Item(roll, 1), Item(roll, -1))},
			{"items.0.amount", items(Item(roll, 0))},
			{"items.0.amount", items(Item(roll, 1.5))},
			{"items.0.amount", items(Item(roll, 1e9))},
			{"items.0.amount", items(Item(roll, 1e300))},
			{"items.0.amount", items(Item(roll, "viel"))},
			{"items.0.amount", items(Item(roll, nil))},
			{"items.0.amount", items(Item(ham, 125))},
			{"items.0.amount", items(Item(ham, 500))},
			{"items.0.unit", items(Item(roll, 1, JSON{"unit": "liter"}))},
			{"items.0.unit", items(Item(roll, 1, JSON{"unit": "fass"}))},
			{"isDelivery", JSON{"isDineIn": true}},
			{"isDelivery", JSON{"isDelivery": "ja"}},
			{"street", JSON{"isDelivery": true}},
			{"street", JSON{"isDelivery": "true"}},
			{"phone", JSON{"isDelivery": true, "phone": ""}},
			{"phone", JSON{"phone": "0664 1234567"}},
			{"email", JSON{"email": "anna@"}},
			{"firstName", JSON{"firstName": "  "}},
			{"country", JSON{"country": "FR"}},
			{"comment", JSON{"comment": strings.Repeat("ä", 2001)}},
			{"paymentMethod", JSON{"paymentMethod": "atm-card"}},
			{"legalInstructions", JSON{"legalInstructions": false}},
			{"privacyPolicy", JSON{"privacyPolicy": nil}},
			{"appointmentDate", JSON{"appointmentDate": "morgen"}},
		} {
			message := shop.Guest.Post("/orders", Merge(branch.Draft(Item(roll, 1)), c.change)).Refused(422, c.field)
			assert.NotRegexp(t, `(?i)\b(must|cannot|invalid|strconv|sql)\b`, message)
		}
		shop.Guest.Post("/orders", Merge(branch.Draft(Item(roll, 1)), JSON{"comment": strings.Repeat("x", 3<<20)})).Refused(413, "")
		assert.Equal(t, "[]", shop.Admin.Get("/orders").Data().Raw)

		fine := Merge(branch.Draft(Item(ham, 480)), JSON{"phone": "0043 664 123-4567", "comment": "Bitte\x00 läuten"})
		stored := shop.Admin.Get(StaffPath(shop.Guest.Post("/orders", fine).Data())).Data()
		assert.Equal(t, `[1,"+436641234567","Bitte läuten"]`, stored.Get("[ticketNumber,phone,comment]").Raw)
	})
}

func TestDineInAtATable(t *testing.T) {
	Run(t, func(t *testing.T, shop *Shop) {
		branch := shop.Branch("mitte", JSON{"isTableSelectionEnabled": true})
		own := shop.Admin.Create("/tables", JSON{"identifier": "7", "branch": branch.ID})
		foreign := shop.Admin.Create("/tables", JSON{"identifier": "7", "branch": shop.Branch("nord").ID})
		nameless := Merge(branch.Draft(Item(branch.Product("Melange", 4), 1)), JSON{"isDineIn": true, "firstName": nil, "lastName": nil})

		shop.Guest.Post("/orders", nameless).Refused(422, "table")
		shop.Guest.Post("/orders", Merge(nameless, JSON{"table": foreign})).Refused(422, "table")
		assert.Equal(t, "7", shop.Guest.Post("/orders", Merge(nameless, JSON{"table": own})).Data().Get("tableIdentifier").String())
	})
}

func TestDonationIsNoPartOfTheTotal(t *testing.T) {
	Run(t, func(t *testing.T, shop *Shop) {
		shop.Admin.Post("/config", JSON{"enablePluginDonations": true}).Data()
		branch := shop.Branch("mitte")
		draft := branch.Draft(Item(branch.Product("Semmel", 1), 1))
		shop.Guest.Post("/orders", Merge(draft, JSON{"donatee": 99})).Refused(422, "donatee")

		order := shop.Guest.Post("/orders", Merge(draft, JSON{"donatee": shop.Admin.Create("/donatees", JSON{"name": "Tafel"})})).Data()
		assert.Equal(t, `[1,0.07,"Tafel"]`, shop.Admin.Get(StaffPath(order)).Data().Get("[pricing.totalGross,donation,donateeName]").Raw)
	})
}

func TestIdempotencyKey(t *testing.T) {
	Run(t, func(t *testing.T, shop *Shop) {
		branch := shop.Branch("mitte")
		roll := branch.Product("Semmel", 1)
		customer := shop.Guest.With("Idempotency-Key", "one-checkout")

		answers := atOnce(8, func(int) *Response { return customer.Post("/orders", branch.Draft(Item(roll, 1))) })
		stored := shop.Admin.Get("/orders").Data().Array()
		require.Len(t, stored, 1)
		for _, answer := range answers {
			assert.Equal(t, stored[0].Get("uid").String(), answer.Data().Get("uid").String())
		}
		customer.Post("/orders", branch.Draft(Item(roll, 2))).Refused(409, "idempotencyKey")
		assert.EqualValues(t, 2, branch.Order(Item(roll, 1)).Get("ticketNumber").Int(), "the twins took no numbers")

		shop.Admin.Put(fmt.Sprint("/branches/", branch.ID), JSON{"openingHours": []JSON{}}).Data()
		repeat := customer.Post("/orders", branch.Draft(Item(roll, 1))).Data()
		assert.Equal(t, stored[0].Get("uid").String(), repeat.Get("uid").String(), "a retry works after closing time")
	})
}

func TestTicketNumbers(t *testing.T) {
	Run(t, func(t *testing.T, shop *Shop) {
		branch, other := shop.Branch("mitte"), shop.Branch("nord")
		draft := branch.Draft(Item(branch.Product("Semmel", 1), 1))
		shop.SetTime("2027-02-10 23:30")

		var numbers []int64
		for _, answer := range atOnce(10, func(int) *Response { return shop.Guest.Post("/orders", draft) }) {
			numbers = append(numbers, answer.Data().Get("ticketNumber").Int())
		}
		assert.ElementsMatch(t, []int64{1, 2, 3, 4, 5, 6, 7, 8, 9, 10}, numbers)
		assert.EqualValues(t, 1, other.Order(Item(other.Product("Krapfen", 2), 1)).Get("ticketNumber").Int())

		ahead := shop.Guest.Post("/orders", Merge(draft, JSON{"appointmentDate": Instant("2027-02-11 20:00")})).Data()
		assert.Equal(t, `[1,"2027-02-11"]`, shop.Admin.Get(StaffPath(ahead)).Data().Get("[ticketNumber,fulfilmentDay]").Raw)
		shop.SetTime("2027-02-11 00:30")
		assert.EqualValues(t, 2, shop.Guest.Post("/orders", draft).Data().Get("ticketNumber").Int(), "the day is Vienna's, not UTC's")
	})
}

func TestOrderOutlivesRestartAndCatalogue(t *testing.T) {
	Run(t, func(t *testing.T, shop *Shop) {
		branch := shop.Branch("mitte")
		pizza := branch.Product("Pizza", 8)
		order := branch.Order(Item(pizza, 2))

		shop.Admin.Put(fmt.Sprint("/products/", pizza), JSON{"price": 9, "name": "Pizza neu", "tax": 20}).Data()
		edited := shop.Admin.Put(StaffPath(order), JSON{"comment": "Scharf"}).Data()
		assert.Equal(t, `["Scharf",16]`, edited.Get("[comment,pricing.totalGross]").Raw)

		shop.Admin.Put(fmt.Sprint("/branches/", branch.ID), JSON{"street": "Anderswo 2"}).Data()
		shop.Admin.Delete(fmt.Sprint("/products/", pizza)).Data()
		shop.Admin.Delete(fmt.Sprint("/categories/", branch.CategoryID)).Data()
		assert.Contains(t, shop.Admin.Delete(fmt.Sprint("/branches/", branch.ID)).Refused(409, ""), "Bestellungen")

		shop.Restart()
		assert.JSONEq(t, order.Raw, shop.Guest.Get(PublicPath(order)).Data().Raw)
	})
}
