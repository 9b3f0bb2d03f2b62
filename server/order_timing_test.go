package server_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"github.com/tidwall/gjson"

	. "theke/server/apitest"
)

func slotsOn(shop *Shop, branch *Branch, date string, productIDs ...int) []string {
	answer := shop.Guest.GraphQL(`query($input: AppointmentInput!, $date: Date!) { appointmentSlots(input: $input, date: $date) { slots } }`,
		JSON{"input": JSON{"branch": branch.Identifier, "type": "TAKEAWAY", "productIds": productIDs}, "date": date})
	slots := []string{}
	for _, slot := range answer.Data().Get("appointmentSlots.slots").Array() {
		slots = append(slots, slot.String())
	}
	return slots
}

func TestOpenStatus(t *testing.T) {
	Run(t, func(t *testing.T, shop *Shop) {
		shop.Branch("nacht", JSON{"openingHours": []JSON{
			{"type": "monday", "from": "18:00", "to": "05:00"}, {"type": "tuesday", "from": "17:00", "to": "06:00"},
		}})
		status := func() gjson.Result {
			return shop.Guest.GraphQL(`{ storeBranch(identifier: "nacht") { menuStatus { state closesAt opensToday nextShift { from to } } } }`, nil).
				Data().Get("storeBranch.menuStatus")
		}

		shop.SetTime("2027-02-09 04:30")
		assert.Equal(t, fmt.Sprintf(`["CLOSING_SOON",%q]`, Instant("2027-02-09 05:00")), status().Get("[state,closesAt]").Raw)
		shop.SetTime("2027-02-09 05:30")
		assert.Equal(t, fmt.Sprintf(`["CLOSED",true,%q,%q]`, Instant("2027-02-09 17:00"), Instant("2027-02-10 06:00")),
			status().Get("[state,opensToday,nextShift.from,nextShift.to]").Raw)
	})
}

func TestClosedBranch(t *testing.T) {
	Run(t, func(t *testing.T, shop *Shop) {
		branch := shop.Branch("mitte", JSON{
			"openingHours": Daily("08:00", "18:00"), "isDeliveryHoursEnabled": true, "deliveryHours": Daily("17:00", "22:00"),
		})
		takeaway := branch.Draft(Item(branch.Product("Semmel", 1), 1))
		delivery := Merge(takeaway, JSON{"isDelivery": true})
		at := func(draft JSON, local string) JSON { return Merge(draft, JSON{"appointmentDate": Instant(local)}) }

		assert.Equal(t, "Derzeit bieten wir leider keine Lieferung an.", shop.Guest.Post("/orders", delivery).Refused(422, ""))
		shop.SetTime("2027-02-08 20:00")
		shop.Guest.Post("/orders", delivery).Data()
		assert.Equal(t, "Derzeit haben wir leider geschlossen.", shop.Guest.Post("/orders", at(takeaway, "2027-02-09 09:00")).Refused(422, ""))
		assert.Empty(t, slotsOn(shop, branch, "2027-02-09"))

		shop.Admin.Put(fmt.Sprint("/branches/", branch.ID), JSON{"isPreorderEnabled": true}).Data()
		assert.Equal(t, "Bitte wählen Sie einen Termin aus.", shop.Guest.Post("/orders", takeaway).Refused(422, "appointmentDate"))
		assert.Contains(t, shop.Guest.Post("/orders", at(takeaway, "2027-02-09 18:00")).Refused(422, "appointmentDate"), "leider geschlossen")
		shop.Guest.Post("/orders", at(takeaway, "2027-02-08 09:00")).Refused(422, "appointmentDate")
		shop.Guest.Post("/orders", at(takeaway, "2028-02-09 09:00")).Refused(422, "appointmentDate")

		fromNewYork := shop.Guest.Post("/orders", Merge(takeaway, JSON{"appointmentDate": "2027-07-01T06:00:00-04:00"})).Data()
		assert.Equal(t, "2027-07-01T10:00:00Z", shop.Guest.Get(PublicPath(fromNewYork)).Data().Get("appointment").String())
	})
}

func TestLeadTime(t *testing.T) {
	Run(t, func(t *testing.T, shop *Shop) {
		branch := shop.Branch("nacht", JSON{"openingHours": Daily("18:00", "03:00")})
		roast := branch.Product("Stelze", 20, JSON{"isLeadTimeEnabled": true, "leadTimeType": "minutes", "leadTimeValue": 90})
		shop.SetTime("2027-02-08 22:00")

		assert.Equal(t, Instant("2027-02-08 23:30"), slotsOn(shop, branch, "2027-02-08", roast)[0])
		assert.Equal(t, []string{Instant("2027-02-09 00:00"), Instant("2027-02-09 00:05")}, slotsOn(shop, branch, "2027-02-09", roast)[:2])
		draft := branch.Draft(Item(roast, 1))
		shop.Guest.Post("/orders", draft).Refused(422, "appointmentDate")
		assert.Contains(t, shop.Guest.Post("/orders", Merge(draft, JSON{"appointmentDate": Instant("2027-02-08 23:25")})).
			Refused(422, "appointmentDate"), "08.02.2027 23:30")
	})
}

func TestScheduleGoesByTheAppointment(t *testing.T) {
	Run(t, func(t *testing.T, shop *Shop) {
		branch := shop.Branch("mitte", JSON{"isPreorderEnabled": true, "openingHours": Daily("08:00", "22:00")})
		draft := branch.Draft(Item(branch.Product("Mittagsteller", 9, JSON{"schedule": Daily("11:00", "14:00")}), 1))
		branch.Product("Gulasch", 9, JSON{"isEnabled": false, "isVisibleWhenUnavailable": true})
		shop.SetTime("2027-02-08 20:00")
		menuAt := func(at any) string {
			return shop.Guest.GraphQL(`query($at: Time) { storeMenu(branch: "mitte", at: $at) { categories { products { name isAvailable } } } }`,
				JSON{"at": at}).Data().Get("storeMenu.categories.0.products.#.[name,isAvailable]").Raw
		}

		assert.Equal(t, `[["Gulasch",false]]`, menuAt(nil))
		assert.Equal(t, `[["Mittagsteller",true],["Gulasch",false]]`, menuAt(Instant("2027-02-09 12:00")))
		shop.Guest.Post("/orders", draft).Refused(422, "items.0.product")
		shop.Guest.Post("/orders", Merge(draft, JSON{"appointmentDate": Instant("2027-02-09 12:00")})).Data()
		assert.Contains(t, shop.Guest.Post("/orders", Merge(draft, JSON{"appointmentDate": Instant("2027-02-09 18:00")})).
			Refused(422, "items.0.product"), "Mittagsteller")
	})
}

func TestNextMenuTakesOver(t *testing.T) {
	Run(t, func(t *testing.T, shop *Shop) {
		branch := shop.Branch("mitte")
		winter := branch.Product("Krapfen", 2)
		spring := shop.Admin.Create("/products", JSON{"name": "Spargel", "price": 14, "tax": 10})
		shop.Admin.Create("/menus", JSON{
			"name": "Frühling", "branches": []int{branch.ID}, "availableFrom": Instant("2027-03-01 00:00"),
			"catalog": []JSON{{"category": branch.CategoryID, "products": []int{spring}}},
		})
		assert.NotRegexp(t, "Frühling|Spargel", shop.Guest.Get("/init").Data().Raw)
		shop.Guest.Post("/orders", branch.Draft(Item(spring, 1))).Refused(422, "items.0.product")

		shop.SetTime("2027-03-01 00:00")
		branch.Order(Item(spring, 1))
		shop.Guest.Post("/orders", branch.Draft(Item(winter, 1))).Refused(422, "items.0.product")
	})
}

// The domain's property test covers many more calendars; this one proves that the API puts hours,
// schedules and lead times together the same way when it offers a slot and when it checks one.
func TestEveryOfferedSlotIsAccepted(t *testing.T) {
	Run(t, func(t *testing.T, shop *Shop) {
		random := rand.New(rand.NewPCG(2027, 3))
		shift := func() []JSON {
			clock := func() string { return fmt.Sprintf("%02d:%02d", random.IntN(24), random.IntN(60)) }
			return Daily(clock(), clock())
		}
		branch := shop.Branch("mitte", JSON{"isPreorderEnabled": true})
		product := branch.Product("Torte", 30)
		shop.SetTime("2027-03-27 21:03")

		offered := 0
		for range 12 {
			shop.Admin.Put(fmt.Sprint("/branches/", branch.ID), JSON{"openingHours": shift()}).Data()
			shop.Admin.Put(fmt.Sprint("/categories/", branch.CategoryID), JSON{"schedule": append(shift(), shift()...)}).Data()
			shop.Admin.Put(fmt.Sprint("/products/", product), JSON{
				"schedule": append(shift(), shift()...), "isLeadTimeEnabled": true, "leadTimeValue": random.IntN(600),
			}).Data()

			slots := slotsOn(shop, branch, "2027-03-28", product)
			offered += len(slots)
			for at := Vienna("2027-03-28 00:00"); at.Before(Vienna("2027-03-29 00:00")); at = at.Add(25 * time.Minute) {
				slot := at.UTC().Format(time.RFC3339)
				quote := shop.Guest.GraphQL(cartQuote, JSON{"input": JSON{
					"branch": "mitte", "type": "TAKEAWAY", "appointment": slot, "items": []JSON{{"productId": product, "amount": "1"}},
				}}).Data().Get("cartQuote")
				require.Equal(t, slices.Contains(slots, slot), quote.Get("errors").Raw == "[]", "%s: %s", slot, quote.Raw)
			}
			if len(slots) > 0 {
				shop.Guest.Post("/orders", Merge(branch.Draft(Item(product, 1)), JSON{"appointmentDate": slots[0]})).Data()
			}
		}
		assert.Positive(t, offered)
	})
}
