package server_test

import (
	"fmt"
	"net/http"
	"sync"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"github.com/tidwall/gjson"

	"theke/domain/viewer"
	"theke/internal/payment/paymenttest"
	. "theke/server/apitest"
)

// addCoupon returns the path of a new coupon, which takes 5,00 off unless overridden.
func (c *till) addCoupon(code string, overrides ...JSON) string {
	return fmt.Sprint("/coupons/", c.Admin.Create("/coupons", Merge(JSON{"code": code, "amount": 5}, overrides...)))
}

func (c *till) couponUses(path string) int64 { return c.Admin.Get(path).Data().Get("uses").Int() }

// redeem orders the dish for 20,00 with a code, in cash unless overridden.
func (c *till) redeem(code string, overrides ...JSON) *Response {
	draft := Merge(c.branch.Draft(Item(c.dish, 1)), JSON{"couponCode": code})
	return c.Guest.Post("/orders", Merge(draft, overrides...))
}

func (c *till) acceptsCoupons() bool {
	return c.Guest.GraphQL(`{ storeAcceptsCoupons(branch: "mitte") }`, nil).Data().Get("storeAcceptsCoupons").Bool()
}

func TestCoupons(t *testing.T) {
	runTills(t, func(t *testing.T, c *till) {
		c.Admin.Put(fmt.Sprint("/branches/", c.branch.ID), JSON{
			"deliveryAreas": []JSON{{"area": "1070", "price": 3, "tax": 20, "freeFromOrderValue": 30}},
		}).Data()
		for _, check := range []func(*testing.T, *till){
			checkCouponRecords, checkCouponRefusals, checkLastCouponUse, checkCouponUsesComeBack,
			checkCouponSnapshots, checkFreeDeliveryByPostcode, checkSmallRests,
		} {
			check(t, c)
		}
	})
}

func checkCouponRecords(t *testing.T, c *till) {
	for field, body := range map[string]JSON{
		"code":              {"code": "5%!"},
		"amount":            {"amount": nil},
		"percentage":        {"type": "percentage", "percentage": 100.5},
		"minimumOrderValue": {"minimumOrderValue": -1},
		"maximumUses":       {"maximumUses": 0},
		"validUntil":        {"validFrom": "2027-03-02", "validUntil": "2027-03-01"},
	} {
		c.Admin.Post("/coupons", Merge(JSON{"code": "PROBE", "amount": 5}, body)).Refused(422, field)
	}
	c.Guest.Get("/coupons").Refused(401, "")
	c.Staff(viewer.Employee, c.branch.ID).Get("/coupons").Refused(403, "")

	closing := c.Branch("schliesst")
	path := c.addCoupon(" süße grüße ", JSON{"branches": []int{closing.ID}, "uses": 7})
	assert.JSONEq(t, `["SÜSSEGRÜSSE", 0, "active"]`, c.Admin.Get(path).Data().Get("[code,uses,state]").Raw)
	assert.Equal(t, "code", c.Admin.Post("/coupons", JSON{"code": "SüsseGrüsse", "amount": 1}).Get("errors.0.field").Str)
	c.Admin.Delete(fmt.Sprint("/branches/", closing.ID)).Data()
	assert.Equal(t, "disabled", c.Admin.Get(path).Data().Get("state").Str, "it must not begin to count everywhere")
}

func checkCouponRefusals(t *testing.T, c *till) {
	c.addCoupon("AUS", JSON{"isEnabled": false})
	c.addCoupon("MORGEN", JSON{"validFrom": "2027-02-09", "validUntil": "2027-02-09"})
	c.addCoupon("GESTERN", JSON{"validUntil": "2027-02-07"})
	c.addCoupon("WOANDERS", JSON{"branches": []int{c.Branch("nord").ID}})
	assert.False(t, c.acceptsCoupons())
	large := c.addCoupon("GROSS", JSON{"minimumOrderValue": 20.01})
	free := c.addCoupon("FREIHAUS", JSON{"type": "freeDelivery"})
	assert.True(t, c.acceptsCoupons())

	for code, message := range map[string]string{
		"GIBTSNICHT": "Diesen Gutscheincode kennen wir leider nicht. Bitte prüfen Sie die Schreibweise.",
		"<%>":        "Diesen Gutscheincode kennen wir leider nicht. Bitte prüfen Sie die Schreibweise.",
		"aus":        "Dieser Gutschein kann derzeit leider nicht eingelöst werden.",
		"morgen":     "Dieser Gutschein gilt erst ab 09.02.2027.",
		"gestern":    "Dieser Gutschein war leider nur bis 07.02.2027 gültig.",
		"woanders":   "Dieser Gutschein gilt leider nicht in dieser Filiale.",
		"gross":      "Dieser Gutschein gilt ab einem Bestellwert von 20,01 €. Es fehlen noch 0,01 €.",
		"frei haus":  "Dieser Gutschein gilt nur für Lieferungen.",
	} {
		assert.Equal(t, message, c.redeem(code).Refused(422, "couponCode"))
	}
	delivery := JSON{"isDelivery": true, "deliveryArea": "1070"}
	assert.Equal(t, "Diese Lieferung ist auch ohne Gutschein kostenlos.",
		c.redeem("FREIHAUS", delivery, JSON{"items": []JSON{Item(c.dish, 2)}}).Refused(422, "couponCode"))
	assert.JSONEq(t, `[3, 3, 20, {"10": 1.82}]`,
		c.redeem("FREIHAUS", delivery).Data().Get("pricing.[deliveryGross,discountGross,totalGross,taxes]").Raw)

	c.Admin.Put(large, JSON{"minimumOrderValue": 20}).Data()
	c.redeem("GROSS", JSON{"expectedTotal": 20}).Refused(409, "expectedTotal")
	c.redeem("GROSS", JSON{"expectedTotal": 15}).Data()
	assert.EqualValues(t, 1, c.couponUses(large))
	c.Admin.Delete(large).Data()
	c.Admin.Delete(free).Data()

	// The day is the branch's: in UTC, the 9th begins an hour later and ends an hour later.
	c.SetTime("2027-02-09 00:00")
	c.redeem("MORGEN").Data()
	c.SetTime("2027-02-10 00:00")
	c.redeem("MORGEN").Refused(422, "couponCode")
}

// couponRush sends twenty orders at the same time.
func couponRush(place func(i int) *Response) (placed []gjson.Result, refused []*Response) {
	answers := make([]*Response, 20)
	var running sync.WaitGroup
	for i := range answers {
		running.Go(func() { answers[i] = place(i) })
	}
	running.Wait()
	for _, answer := range answers {
		if answer.Status == http.StatusCreated {
			placed = append(placed, answer.Data())
		} else {
			refused = append(refused, answer)
		}
	}
	return placed, refused
}

func checkLastCouponUse(t *testing.T, c *till) {
	path := c.addCoupon("EINMAL", JSON{"maximumUses": 1})
	placed, refused := couponRush(func(i int) *Response {
		// Each day has a ticket counter of its own, so nothing but the coupon makes these orders queue.
		return c.redeem("EINMAL", JSON{"appointmentDate": Instant(fmt.Sprintf("2027-03-%02d 12:00", i+1))})
	})
	require.Len(t, placed, 1)
	for _, answer := range refused {
		assert.Equal(t, "Dieser Gutschein ist leider schon aufgebraucht.", answer.Refused(422, "couponCode"))
	}
	coupon := c.Admin.Get(path).Data()
	assert.JSONEq(t, `[1, "usedUp", 1]`, coupon.Get("[uses,state,revision]").Raw)
	assert.Len(t, c.Admin.Get("/orders?coupon="+coupon.Get("id").String()).Data().Array(), 1)
	assert.False(t, c.acceptsCoupons())

	c.Admin.Put(path, JSON{"maximumUses": 2}).Data()
	repeating := c.Guest.With("Idempotency-Key", "one checkout")
	draft := Merge(c.branch.Draft(Item(c.dish, 1)), JSON{"couponCode": "EINMAL"})
	placed, refused = couponRush(func(int) *Response { return repeating.Post("/orders", draft) })
	require.Empty(t, refused, "a repeat gets the order that took the last use")
	assert.Equal(t, placed[0].Get("uid").Str, placed[19].Get("uid").Str)
	assert.EqualValues(t, 2, c.couponUses(path))
}

func checkCouponUsesComeBack(t *testing.T, c *till) {
	path := c.addCoupon("WIEDER", JSON{"maximumUses": 1})
	online := JSON{"paymentMethod": c.provider.Method}
	for name, end := range map[string]struct {
		draft JSON
		do    func(sale)
	}{
		"rejected":        {nil, func(s sale) { s.move("reject") }},
		"cancelled twice": {nil, func(s sale) { s.move("cancel"); s.move("cancel") }},
		"deleted":         {nil, func(s sale) { s.Admin.Delete(s.path).Data() }},
		"cancelled, then deleted": {nil, func(s sale) {
			s.move("cancel")
			s.Admin.Delete(s.path).Data()
		}},
		"never paid": {online, func(s sale) { s.wait(40 * time.Minute) }},
		"paid, cancelled and refunded": {online, func(s sale) {
			s.deliver(s.set(paymenttest.Paid)).Data()
			s.move("cancel")
			s.expect("canceled 15-15: charge succeeded, refund succeeded")
		}},
	} {
		s := c.saleOf(c.redeem("WIEDER", end.draft).Data())
		require.EqualValues(t, 1, c.couponUses(path), name)
		end.do(s)
		c.AwaitJobs()
		require.EqualValues(t, 0, c.couponUses(path), name)
	}

	entry := Merge(c.branch.Draft(Item(c.dish, 1)), JSON{"couponCode": "wieder"})
	employee := c.Staff(viewer.Employee, c.branch.ID)
	assert.EqualValues(t, 15, employee.Post("/orders/enter", entry).Data().Get("pricing.totalGross").Num)
	employee.Post("/orders/enter", entry).Refused(422, "couponCode")
}

func checkCouponSnapshots(t *testing.T, c *till) {
	ham := c.branch.Product("Schinken", 30, JSON{"unit": "kilogram", "calculationModel": "approximate"})
	path := c.addCoupon("ZEHN", JSON{"type": "percentage", "percentage": 10, "minimumOrderValue": 30})
	order := StaffPath(c.redeem("ZEHN", JSON{"items": []JSON{Item(ham, 1)}}).Data())
	sums := "pricing.[gross,couponCode,discountGross,totalGross]"

	c.Admin.Put(path, JSON{"code": "HALB", "percentage": 50}).Data()
	assert.JSONEq(t, `[28.5, "ZEHN", 2.85, 25.65]`, c.Admin.Put(order+"/items/0", JSON{"amount": 0.95}).Data().Get(sums).Raw)
	c.Admin.Delete(path).Data()
	assert.JSONEq(t, `[48.5, "ZEHN", 4.85, 43.65]`, c.Admin.Post(order+"/items", Item(c.dish, 1)).Data().Get(sums).Raw)
	c.Admin.Post(order+"/status/cancel", nil).Data()
}

func checkFreeDeliveryByPostcode(t *testing.T, c *till) {
	c.Admin.Put(fmt.Sprint("/branches/", c.branch.ID), JSON{
		"deliveryAreas": []JSON{{"area": "Neubau", "price": 3, "tax": 20, "zipCodes": []string{"1070"}}},
	}).Data()
	path := c.addCoupon("GRATIS", JSON{"type": "freeDelivery"})
	quote := func(zipCode string) string {
		cart := JSON{
			"branch": "mitte", "type": "DELIVERY", "zipCode": zipCode, "couponCode": "GRATIS",
			"items": []JSON{{"productId": c.dish, "amount": "1"}},
		}
		query := `query($cart: CartInput!) { cartQuote(input: $cart) { pricing { discountGross } errors { field } } }`
		return c.Guest.GraphQL(query, JSON{"cart": cart}).Data().Get("cartQuote.[pricing.discountGross,errors.#.field]").Raw
	}
	assert.JSONEq(t, `["0.00", ["zipCode"]]`, quote(""), "the code may come before the postcode")
	assert.JSONEq(t, `["3.00", []]`, quote("1070"))
	c.redeem("GRATIS", JSON{"isDelivery": true, "zipCode": "8010"}).Refused(422, "zipCode")
	assert.Zero(t, c.couponUses(path))
}

// checkSmallRests leaves the branch with Stripe alone, which takes nothing below 0,50.
func checkSmallRests(t *testing.T, c *till) {
	c.Admin.Put(fmt.Sprint("/branches/", c.branch.ID), JSON{
		"isCashEnabled": false, "isDatatransEnabled": false, "isTipEnabled": true,
	}).Data()
	c.addCoupon("ALLES", JSON{"amount": 50})
	c.addCoupon("FAST", JSON{"amount": 19.7})
	stripe := JSON{"paymentMethod": "stripe"}
	printer, mailbox := c.branch.Printer(JSON{"printOn": "arrival"}), c.Mailbox()

	assert.JSONEq(t, `["awaitingConfirmation", null, 0, 0]`,
		c.redeem("ALLES", stripe).Data().Get("[state,paymentRedirectUrl,dueOnHandover,pricing.payable]").Raw)
	assert.Contains(t, printer.One().Text(), "Nichts zu kassieren")
	assert.Contains(t, mailbox.One().Text, "Nichts zu bezahlen")

	refused := c.redeem("FAST", stripe)
	assert.Contains(t, refused.Refused(422, "paymentMethod"), "nur 0,30 € zu bezahlen, online sind aber mindestens 0,50 €")
	assert.Len(t, refused.Get("errors").Array(), 1)
	assert.Equal(t, "awaitingPayment", c.redeem("FAST", stripe, JSON{"tip": 0.2}).Data().Get("state").Str)

	cart := JSON{"branch": "mitte", "type": "TAKEAWAY", "couponCode": "FAST", "items": []JSON{{"productId": c.dish, "amount": "1"}}}
	query := `query($cart: CartInput!) { orderEntryQuote(input: $cart) { warnings { message } errors { message } } }`
	assert.JSONEq(t, `{"warnings": [], "errors": []}`,
		c.Admin.GraphQL(query, JSON{"cart": cart}).Data().Get("orderEntryQuote").Raw, "staff take the rest in cash")
}

func TestGuessingCouponCodesIsLimited(t *testing.T) {
	runTills(t, func(t *testing.T, c *till) {
		c.addCoupon("RICHTIG")
		quote := func(code string) string {
			cart := JSON{
				"branch": "mitte", "type": "TAKEAWAY", "couponCode": code,
				"items": []JSON{{"productId": c.dish, "amount": "1"}},
			}
			query := `query($cart: CartInput!) { cartQuote(input: $cart) { pricing { payable } errors { code } } }`
			return c.Guest.GraphQL(query, JSON{"cart": cart}).Data().Get("cartQuote.[pricing.payable,errors.0.code]").Raw
		}
		for i := range 10 {
			assert.JSONEq(t, `["15.00"]`, quote("RICHTIG"), "a right code does not count")
			assert.JSONEq(t, `["20.00", "INVALID"]`, quote(fmt.Sprint("FALSCH", i)))
		}
		assert.JSONEq(t, `["20.00", "RATE_LIMITED"]`, quote("FALSCH"))
		assert.JSONEq(t, `["20.00", "RATE_LIMITED"]`, quote("RICHTIG"))
		c.redeem("RICHTIG").Refused(429, "couponCode")
		c.redeem("").Data()

		c.Advance(10 * time.Minute)
		c.redeem("RICHTIG").Data()
	}, WithRateLimits)
}
