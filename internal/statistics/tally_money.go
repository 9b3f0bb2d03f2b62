package statistics

import (
	"strconv"

	"theke/domain/money"
	"theke/domain/orders"
	"theke/domain/pricing"
	"theke/ent"
)

// takings is what came in for an order by one payment method.
type takings struct {
	method orders.PaymentMethod
	sales  []pricing.TaxShare
	tip    money.Cents
	// paidBack comes out of the sales first, so the tip goes only with the last of the money.
	paidBack money.Cents
}

func tallyMoney(order *ent.Order, add adder) {
	revenue := tallyValue{count: 1}
	for _, part := range takingsOf(order) {
		revenue.gross += part.tally(add)
	}
	add(revenueByType, string(order.Type), revenue)

	if code := order.Pricing.CouponCode; code != nil {
		add(discounts, *code, tallyValue{count: 1, gross: order.Pricing.DiscountGross, net: order.Pricing.DiscountNet})
	}
	if order.DonateeID != nil && order.DonateeName != nil {
		add(donations, strconv.Itoa(*order.DonateeID), tallyValue{name: *order.DonateeName, count: 1, gross: order.Donation})
	}
}

// takingsOf counts as cash what an order grew by after it was paid online, as it is collected on handover.
func takingsOf(order *ent.Order) []takings {
	whole := takings{method: order.PaymentMethod, sales: order.Pricing.Taxes, tip: order.Pricing.Tip, paidBack: paidBack(order)}
	rest := order.NotPaidOnline()
	if !order.PaymentMethod.IsOnline() || rest == 0 {
		return []takings{whole}
	}
	online, cash := whole, takings{method: orders.Cash, tip: max(rest-order.Pricing.TotalGross, 0)}
	cash.sales, online.sales = pricing.DivideTaxes(whole.sales, rest)
	online.tip -= cash.tip
	return []takings{online, cash}
}

// paidBack is the part of an order's refunds that its sums do not reflect. What was paid beyond them
// was never revenue or a tip, whether the order shrank before the refund or after it.
func paidBack(order *ent.Order) money.Cents {
	shortfall := order.Pricing.Payable() - (order.PaidOnline - order.Refunded)
	return max(min(order.Refunded-order.RefundedExcess, shortfall), 0)
}

// tally adds the takings, and returns the revenue in them.
func (t takings) tally(add adder) (revenue money.Cents) {
	method, tip := string(t.method), t.tip-t.paidBack
	for _, share := range t.sales {
		add(sales, method+" "+share.Rate.String(), tallyValue{gross: share.Gross, net: share.Net})
		revenue += share.Gross
	}
	for _, share := range pricing.RefundedTaxes(t.sales, t.paidBack) {
		add(refunds, method+" "+share.Rate.String(), tallyValue{gross: share.Gross, net: share.Net})
		revenue -= share.Gross
		tip += share.Gross
	}
	add(revenueByPayment, method, tallyValue{count: 1, gross: revenue})
	if tip > 0 {
		add(tips, method, tallyValue{count: 1, gross: tip})
	}
	return revenue
}
