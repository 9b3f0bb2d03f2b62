package server_test

import (
	"fmt"
	"math/rand/v2"
	"regexp"
	"strings"
	"testing"

	"github.com/shopspring/decimal"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"github.com/tidwall/gjson"

	"theke/domain/money"
	"theke/internal/payment/paymenttest"
	. "theke/server/apitest"
)

func TestTips(t *testing.T) {
	runTills(t, func(t *testing.T, c *till) {
		checkTipSwitches(t, c)
		checkTipsAndRefunds(t, c)
		checkEverythingAgreesOnTheSums(t, c)
	})
}

func checkTipSwitches(t *testing.T, c *till) {
	branch := fmt.Sprint("/branches/", c.branch.ID)
	suggestions := func() string {
		cart := JSON{"branch": "mitte", "type": "TAKEAWAY", "items": []JSON{{"productId": c.dish, "amount": "1"}}}
		query := `query($cart: CartInput!) { cartQuote(input: $cart) { tipSuggestions { amount } } }`
		return c.Guest.GraphQL(query, JSON{"cart": cart}).Data().Get("cartQuote.tipSuggestions.#.amount").Raw
	}
	tip := func(amount any) *Response { return c.redeem("", JSON{"tip": amount}) }

	tip(1).Refused(422, "tip")
	assert.JSONEq(t, `[]`, suggestions())
	c.Admin.Put(branch, JSON{"isTipEnabled": true}).Data()
	assert.JSONEq(t, `["1.00", "2.00", "3.00"]`, suggestions())

	c.Admin.Post("/config", JSON{"tipPercentages": []int{10, 0}}).Refused(422, "tipPercentages.1")
	c.Admin.Post("/config", JSON{"enableTips": true, "tipPercentages": []int{8}}).Data()
	c.Admin.Put(branch, JSON{"isTipEnabled": false}).Data()
	tip(1).Refused(422, "tip")
	c.Admin.Put(branch, JSON{"isTipEnabled": nil}).Data()
	assert.True(t, c.Guest.Get(branch).Data().Get("isTipEnabled").Bool())
	assert.JSONEq(t, `["1.60"]`, suggestions())

	tip(-1).Refused(422, "tip")
	assert.Equal(t, "Bei dieser Bestellung sind höchstens 50,00 € Trinkgeld möglich.", tip(250).Refused(422, "tip"))
	order := c.redeem("", JSON{"tip": 2.5, "expectedTotal": 22.5}).Data()
	assert.JSONEq(t, `[20, {"10": 1.82}, 22.5, 22.5]`,
		order.Get("[pricing.totalGross,pricing.taxes,pricing.payable,dueOnHandover]").Raw)
	c.Admin.Post(StaffPath(order)+"/status/cancel", nil).Data()
	c.Admin.Put(StaffPath(order), JSON{"tip": 1}).Refused(409, "tip")
}

// Each case pays 20 rolls at 1,00 and a tip of 3,00 online, on a day of its own.
func checkTipsAndRefunds(t *testing.T, c *till) {
	roll := c.branch.Product("Semmel", 1)
	type step func(sale)
	rolls := func(amount int) step {
		return func(s sale) { s.Admin.Put(s.path+"/items/0", JSON{"amount": amount}).Data() }
	}
	tip := func(amount int) step { return func(s sale) { s.Admin.Put(s.path, JSON{"tip": amount}).Data() } }
	refund := func(amount int) step { return func(s sale) { s.refund(JSON{"amount": amount}).Data() } }
	complete := func(s sale) { s.move("completed") }
	cancel := func(s sale) {
		s.move("cancel")
		s.expect("canceled 23-23: charge succeeded, refund succeeded")
	}
	reminded := func(text string) step { return func(s sale) { assert.Equal(t, text, s.alert().Get("failure").Str) } }

	for i, change := range []struct {
		name  string
		steps []step
		// want is the revenue by payment method, and the tips.
		want string
	}{
		{"as ordered", []step{complete, reminded("")}, `[[["stripe",20]],3]`},
		{"goodwill", []step{complete, refund(5)}, `[[["stripe",15]],3]`},
		{"more than the goods", []step{complete, refund(21)}, `[[["stripe",0]],2]`},
		{"all paid back", []step{complete, refund(23)}, `[[["stripe",0]],0]`},
		{"fewer rolls", []step{rolls(15), refund(5), complete}, `[[["stripe",15]],3]`},
		{"a cash rest", []step{rolls(25), complete}, `[[["cash",5],["stripe",20]],3]`},
		{"a cash rest, and all paid back", []step{rolls(25), complete, refund(23)}, `[[["cash",5],["stripe",0]],0]`},
		{
			"only the tip", []step{complete, tip(1), reminded("2,00 € wurden zu viel bezahlt."), refund(2), reminded("")},
			`[[["stripe",20]],1]`,
		},
		{"cancelled", []step{cancel}, `[[],0]`},
	} {
		day := fmt.Sprintf("2027-03-%02d", i+1)
		c.AwaitJobs()
		c.SetTime(day + " 12:00")
		s := c.saleOf(c.Guest.Post("/orders", Merge(c.draft(), JSON{"items": []JSON{Item(roll, 20)}, "tip": 3})).Data())
		c.deliver(s.set(paymenttest.Paid)).Data()
		s.move("confirm")
		for _, step := range change.steps {
			step(s)
		}

		period := "?from=" + day + "&to=" + day
		report := c.Admin.Get("/sales-report" + period).Data()
		assert.JSONEq(t, change.want, report.Get("[byPaymentMethod.#.[paymentMethod,revenue.gross],tipTotal]").Raw, change.name)
		assert.Equal(t, report.Get("tipTotal").Raw, c.Admin.Get("/statistics/tips"+period).Data().Get("total").Raw, change.name)
	}
}

func centsIn(result gjson.Result, path string) money.Cents {
	return money.Round(decimal.RequireFromString(result.Get(path).Raw))
}

// tippedBooks is what the report must say, added up from the orders as their customers saw them.
type tippedBooks struct{ sales, tax, refunds, tips, discounts money.Cents }

// checkEverythingAgreesOnTheSums follows random orders to provider, ticket, mail, export and report.
func checkEverythingAgreesOnTheSums(t *testing.T, c *till) {
	c.AwaitJobs()
	c.SetTime("2027-04-01 12:00")
	c.Admin.Put(fmt.Sprint("/branches/", c.branch.ID), JSON{"deliveryAreas": []JSON{{"area": "1070", "price": 2.9, "tax": 20}}}).Data()
	products := []int{c.dish, c.branch.Product("Bier", 4.35, JSON{"tax": 20}), c.branch.Product("Brot", 3.33, JSON{"tax": 4.9})}
	c.addCoupon("BETRAG", JSON{"amount": 7.77})
	c.addCoupon("PROZENT", JSON{"type": "percentage", "percentage": 12.5})
	c.addCoupon("FREIHAUS", JSON{"type": "freeDelivery"})
	printer, mailbox := c.branch.Printer(JSON{"printOn": "arrival"}), c.Mailbox()

	random := rand.New(rand.NewPCG(11, 2027))
	var books tippedBooks
	for i := range 9 {
		var items []JSON
		for _, product := range products {
			items = append(items, Item(product, 1+random.IntN(4)))
		}
		code, tip := []string{"BETRAG", "PROZENT", "FREIHAUS"}[i%3], money.Cents(1+random.IntN(500))
		s := c.saleOf(c.Guest.Post("/orders", Merge(c.draft(), JSON{
			"items": items, "isDelivery": true, "deliveryArea": "1070", "couponCode": code, "tip": tip.String(),
		})).Data())
		c.deliver(s.set(paymenttest.Paid)).Data()

		sums := s.order.Get("pricing")
		total, discount := centsIn(sums, "totalGross"), centsIn(sums, "discountGross")
		require.Equal(t, centsIn(sums, "gross")+2_90-discount, total)
		require.Equal(t, total+tip, centsIn(s.read(), "paidOnline"))
		mails, tickets := mailbox.All(), printer.All()
		for _, text := range []string{mails[len(mails)-1].Text, tickets[len(tickets)-1].Text()} {
			checkPrintedSums(t, text, sums)
		}

		s.move("confirm")
		s.move("completed")
		refund := []money.Cents{0, money.Cents(1 + random.IntN(int(total))), total + tip}[i/3]
		if refund > 0 {
			s.refund(JSON{"amount": refund.String()}).Data()
		}
		books.sales, books.tax = books.sales+total, books.tax+centsIn(sums, "totalTax")
		books.refunds, books.tips = books.refunds+min(refund, total), books.tips+tip-max(refund-total, 0)
		books.discounts += discount
		assert.Contains(t, c.Admin.Get("/orders/export?q="+s.uid).Body, ";"+code+";"+discount.German()+";")
	}

	period := "?from=2027-04-01&to=2027-04-30"
	report := c.Admin.Get("/sales-report" + period).Data()
	assert.Equal(t, books, tippedBooks{
		sales: centsIn(report, "total.sales.gross"), tax: centsIn(report, "total.sales.tax"),
		refunds: centsIn(report, "total.refunds.gross"), tips: centsIn(report, "tipTotal"),
		discounts: centsIn(report, "discountTotal"),
	})
	assert.Equal(t, books.sales-books.refunds, centsIn(c.Admin.Get("/statistics/revenue"+period).Data(), "total"))
	assert.Equal(t, books.discounts, centsIn(c.Admin.Get("/statistics/discounts"+period).Data(), "total"))

	var printed strings.Builder
	for _, page := range c.Admin.Get("/sales-report/export" + period).PDF() {
		printed.WriteString(page.Text())
	}
	assert.Contains(t, printed.String(), "Filiale mitte|Online (Stripe)|"+books.tips.German())
	assert.Contains(t, printed.String(), "Summe|9|"+books.discounts.German())
}

// checkPrintedSums finds each of an order's sums beside its label in a ticket or a mail.
func checkPrintedSums(t *testing.T, text string, sums gjson.Result) {
	t.Helper()
	rows := map[string]money.Cents{
		"Zwischensumme": centsIn(sums, "gross"),
		"Liefergebühr":  centsIn(sums, "deliveryGross"),
		"Trinkgeld":     centsIn(sums, "tip"),
		"Gesamt":        centsIn(sums, "payable"),

		"Gutschein " + sums.Get("couponCode").Str: -centsIn(sums, "discountGross"),
	}
	for rate, tax := range sums.Get("taxes").Map() {
		rows["("+strings.Replace(rate, ".", ",", 1)+"%)"] = centsIn(tax, "@this")
	}
	for label, amount := range rows {
		assert.Regexp(t, regexp.QuoteMeta(label)+`[:\s]+`+regexp.QuoteMeta(amount.Format("EUR")), text)
	}
}

func TestNullIsNoTip(t *testing.T) {
	Run(t, func(t *testing.T, shop *Shop) {
		branch := shop.Branch("mitte")
		draft := Merge(branch.Draft(Item(branch.Product("Suppe", 5), 1)), JSON{"tip": nil})
		assert.Equal(t, "0", shop.Guest.Post("/orders", draft).Data().Get("pricing.tip").Raw)
		assert.Equal(t, "0", shop.Admin.Post("/orders/enter", draft).Data().Get("pricing.tip").Raw)
		shop.Admin.Post("/products", JSON{"name": "Brot", "price": nil, "tax": 10}).Refused(422, "price")
	})
}
