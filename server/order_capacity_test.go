package server_test

import (
	"fmt"
	"net/http"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"github.com/tidwall/gjson"

	"theke/domain/viewer"
	. "theke/server/apitest"
)

// limitedBranch sells one dish, for takeaway only so many times in 15 minutes.
type limitedBranch struct {
	*Branch

	shop *Shop
	dish int
}

func newLimitedBranch(shop *Shop, identifier string, places int, overrides ...JSON) limitedBranch {
	limit := JSON{"slotCapacity": JSON{"minutes": 15, "takeaway": places}}
	branch := shop.Branch(identifier, Merge(limit, overrides...))
	return limitedBranch{Branch: branch, shop: shop, dish: branch.Product("Pizza", 10)}
}

// draftAt is an order for a Viennese time, or with none for as soon as possible.
func (b limitedBranch) draftAt(local string) JSON {
	draft := b.Draft(Item(b.dish, 1))
	if local != "" {
		draft["appointmentDate"] = Instant(local)
	}
	return draft
}

func (b limitedBranch) orderAt(local string, overrides ...JSON) *Response {
	return b.shop.Guest.Post("/orders", Merge(b.draftAt(local), overrides...))
}

func (b limitedBranch) cartAt(local string) JSON {
	items := []JSON{{"productId": b.dish, "amount": "1"}}
	return JSON{"branch": b.Identifier, "type": "TAKEAWAY", "items": items, "appointment": b.draftAt(local)["appointmentDate"]}
}

func (b limitedBranch) quoteAt(local string) gjson.Result {
	const query = `query($cart: CartInput!) { cartQuote(input: $cart) {
		submitAction isAppointmentRequired errors { field code message }
	} }`
	return b.shop.Guest.GraphQL(query, JSON{"cart": b.cartAt(local)}).Data().Get("cartQuote")
}

// postTogether sends a draft many times at once, and counts the answers by status.
func postTogether(times int, draft JSON, clients ...*Client) map[int]int {
	statuses := atOnce(times, func(i int) int { return clients[i%len(clients)].Post("/orders", draft).Status })
	counts := map[int]int{}
	for _, status := range statuses {
		counts[status]++
	}
	return counts
}

func TestTwentyOrdersForThreePlacesMakeThree(t *testing.T) {
	Run(t, func(t *testing.T, shop *Shop) {
		shop.SetTime("2027-02-10 12:00")
		branch, other := newLimitedBranch(shop, "mitte", 3), shop.SecondNode()
		for _, local := range []string{"2027-02-10 18:00", ""} {
			counts := postTogether(20, branch.draftAt(local), shop.Guest, other.Guest)
			assert.Equal(t, map[int]int{http.StatusCreated: 3, http.StatusConflict: 17}, counts, local)
		}
		assert.Len(t, shop.Admin.Get("/orders").Data().Array(), 6)

		const evening = "2027-02-10 20:00"
		branch.orderAt(evening).Data()
		branch.orderAt(evening).Data()
		counts := postTogether(6, branch.draftAt(evening), shop.Guest.With("Idempotency-Key", "der-letzte-platz"))
		assert.Equal(t, map[int]int{http.StatusCreated: 6}, counts, "a repeat does not lose the last place to itself")
		assert.Len(t, shop.Admin.Get("/orders").Data().Array(), 9)
	})
}

func TestSlotCapacity(t *testing.T) {
	runTills(t, func(t *testing.T, c *till) {
		for _, check := range []func(*testing.T, *Shop){
			checkCapacitySetting, checkFullSlots, checkCurrentSlot, checkPlacesAndStaff, checkSlotsAtClockChanges,
		} {
			c.SetTime("2027-02-10 12:00")
			check(t, c.Shop)
		}
	})
}

func checkCapacitySetting(t *testing.T, shop *Shop) {
	branch := newLimitedBranch(shop, "einstellung", 1)
	path := fmt.Sprint("/branches/", branch.ID)
	assert.JSONEq(t, `{"minutes": 15, "takeaway": 1, "delivery": null, "dineIn": null}`,
		shop.Admin.Get(path).Data().Get("slotCapacity").Raw)
	for field, capacity := range map[string]JSON{"minutes": {"minutes": 7}, "dineIn": {"dineIn": 0}} {
		shop.Admin.Put(path, JSON{"slotCapacity": capacity}).Refused(http.StatusUnprocessableEntity, "slotCapacity."+field)
	}

	branch.orderAt("").Data()
	branch.orderAt("").Refused(http.StatusConflict, "appointmentDate")
	assert.Equal(t, "null", shop.Admin.Put(path, JSON{"slotCapacity": nil}).Data().Get("slotCapacity").Raw)
	branch.orderAt("").Data()
}

func checkFullSlots(t *testing.T, shop *Shop) {
	branch := newLimitedBranch(shop, "mittag", 2, JSON{"openingHours": Daily("12:00", "12:30")})
	days := func() string {
		return shop.Guest.GraphQL(`{ appointmentDays(input: {branch: "mittag", type: TAKEAWAY}) }`, nil).
			Data().Get("appointmentDays.1").String()
	}

	branch.orderAt("2027-02-11 12:00").Data()
	assert.Len(t, slotsOn(shop, branch.Branch, "2027-02-11"), 6)
	branch.orderAt("2027-02-11 12:14").Data() // Off the grid, and in the same slot.
	assert.Equal(t, []string{Instant("2027-02-11 12:15"), Instant("2027-02-11 12:20"), Instant("2027-02-11 12:25")},
		slotsOn(shop, branch.Branch, "2027-02-11"))

	overREST := shop.Guest.Get(fmt.Sprint("/appointment-slots?branch=mittag&type=takeaway&date=2027-02-11&products=", branch.dish))
	assert.Equal(t, fmt.Sprintf(`[3,%q]`, Instant("2027-02-11 12:15")), overREST.Data().Get("[slots.#,windows.0.from]").Raw)

	const message = "Dieser Termin ist leider schon ausgebucht. Bitte wählen Sie einen anderen. " +
		"Der nächste freie ist am 11.02.2027 um 12:15 Uhr."
	assert.JSONEq(t, fmt.Sprintf(`[{"field": "appointment", "code": "SLOT_FULL", "message": %q}]`, message),
		branch.quoteAt("2027-02-11 12:05").Get("errors").Raw)
	assert.Equal(t, message, branch.orderAt("2027-02-11 12:07").Refused(http.StatusConflict, "appointmentDate"))
	branch.orderAt("2027-02-11 12:05", JSON{"isDineIn": true}).Data()

	assert.Equal(t, "2027-02-11", days())
	branch.orderAt("2027-02-11 12:15").Data()
	last := branch.orderAt("2027-02-11 12:25").Data()
	assert.Equal(t, "2027-02-12", days(), "a full day is not offered")
	assert.Equal(t, "2027-02-12", shop.Guest.Get("/appointment-days?branch=mittag&type=takeaway").Data().Get("1").String())
	moveOrder(shop, last, "cancel")
	assert.Equal(t, "2027-02-11", days())
}

func checkCurrentSlot(t *testing.T, shop *Shop) {
	branch := newLimitedBranch(shop, "sofort", 1, JSON{"isStripeEnabled": true})
	isFull := func() bool { return branch.quoteAt("").Get("errors.0.code").String() == "SLOT_FULL" }
	shop.Advance(4 * time.Minute)

	unpaid := branch.orderAt("", JSON{"paymentMethod": "stripe"}).Data()
	require.Equal(t, "awaitingPayment", unpaid.Get("state").String())
	quote := branch.quoteAt("")
	assert.True(t, quote.Get("isAppointmentRequired").Bool())
	assert.Equal(t, "Im Moment sind wir leider ausgelastet. Bitte wählen Sie einen späteren Termin. "+
		"Der nächste freie ist um 12:15 Uhr.", quote.Get("errors.0.message").String())
	assert.Equal(t, Instant("2027-02-10 12:15"), slotsOn(shop, branch.Branch, "2027-02-10")[0])

	shop.Guest.Post(PublicPath(unpaid)+"/abandon-payment", nil).Data()
	moveOrder(shop, branch.orderAt("").Data(), "reject")
	promised := branch.orderAt("").Data()
	shop.Admin.Post(StaffPath(promised)+"/status/confirm", JSON{"appointment": Instant("2027-02-10 12:35")}).Data()
	assert.True(t, isFull(), "accepting an order makes no room")
	assert.Contains(t, slotsOn(shop, branch.Branch, "2027-02-10"), Instant("2027-02-10 12:35"), "and it counts once")
	moveOrder(shop, promised, "completed")
	assert.True(t, isFull())

	shop.SetTime("2027-02-10 12:15")
	assert.False(t, isFull())
}

func checkPlacesAndStaff(t *testing.T, shop *Shop) {
	const six, seven = "2027-02-10 18:00", "2027-02-10 19:00"
	branch := newLimitedBranch(shop, "personal", 1)
	staff := shop.Staff(viewer.Employee, branch.ID)
	isOffered := func(local string) bool { return !branch.quoteAt(local).Get("errors.0").Exists() }

	moved := branch.orderAt(six).Data()
	staff.Put(StaffPath(moved), JSON{"counterAppointment": Instant(seven)}).Data()
	assert.Equal(t, []bool{false, true}, []bool{isOffered(six), isOffered(seven)}, "a proposal holds no place")
	shop.Guest.Post(PublicPath(moved)+"/confirm-counter-appointment", nil).Data()
	assert.Equal(t, []bool{true, false}, []bool{isOffered(six), isOffered(seven)})

	quote := staff.GraphQL(`query($cart: CartInput!) { orderEntryQuote(input: $cart) { warnings { code } } }`,
		JSON{"cart": branch.cartAt(seven)}).Data()
	assert.Equal(t, `["SLOT_FULL"]`, quote.Get("orderEntryQuote.warnings.#.code").Raw)
	staff.Post("/orders/enter", branch.draftAt(seven)).Data()
	moveOrder(shop, moved, "cancel")
	assert.False(t, isOffered(seven), "staff may overbook, and their orders count")

	catering := newLimitedBranch(shop, "catering", 1, JSON{"isQuotationRequired": true})
	catering.orderAt(six).Data()
	catering.orderAt(six).Refused(http.StatusConflict, "appointmentDate")
}

func checkSlotsAtClockChanges(t *testing.T, shop *Shop) {
	shop.SetTime("2027-10-30 12:00")
	branch := newLimitedBranch(shop, "nacht", 1, JSON{"openingHours": Daily("01:00", "04:00"), "isPreorderEnabled": true})
	const summerTime, winterTime = "2027-10-31T00:30:00Z", "2027-10-31T01:30:00Z" // both are 02:30

	branch.orderAt("", JSON{"appointmentDate": summerTime}).Data()
	slots := slotsOn(shop, branch.Branch, "2027-10-31")
	assert.Len(t, slots, 4*12-3)
	assert.NotContains(t, slots, summerTime)
	branch.orderAt("", JSON{"appointmentDate": winterTime}).Data()
	branch.orderAt("", JSON{"appointmentDate": winterTime}).Refused(http.StatusConflict, "appointmentDate")
}
