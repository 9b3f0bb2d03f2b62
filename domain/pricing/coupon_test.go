package pricing_test

import (
	"fmt"
	"slices"
	"testing"

	"github.com/shopspring/decimal"
	"pgregory.net/rapid"

	. "theke/domain/domaintest"
	"theke/domain/money"
	"theke/domain/pricing"
)

var anyCoupon = rapid.Custom(func(t *rapid.T) pricing.Coupon {
	types := []pricing.CouponType{pricing.AmountOff, pricing.PercentageOff, pricing.FreeDelivery}
	return pricing.Coupon{
		Code:       "PROBE",
		Type:       rapid.SampledFrom(types).Draw(t, "type"),
		Amount:     anyCents.Draw(t, "amount"),
		Percentage: decimal.New(rapid.Int64Range(1, 100_00).Draw(t, "percentage"), -2),
	}
})

// checkDiscount compares a bill with the same one at full price.
func checkDiscount(t *rapid.T, bill pricing.Bill, totals pricing.Totals) {
	full := totalOf(bill.Lines, bill.Area)
	var want money.Cents
	switch coupon := bill.Coupon; {
	case coupon == nil:
	case coupon.Type == pricing.AmountOff:
		want = min(coupon.Amount, full.Gross)
	case coupon.Type == pricing.PercentageOff:
		want = money.Round(full.Gross.Decimal().Mul(coupon.Percentage).Shift(-2))
	default:
		want = full.DeliveryGross
	}
	Equal(t, "discount", totals.DiscountGross, want)
	Equal(t, "discount, net and tax", totals.DiscountNet+totals.DiscountTax, want)
	Equal(t, "a part of the discount is negative", totals.DiscountNet < 0 || totals.DiscountTax < 0, false)
	Equal(t, "the fee goes by the goods at full price", totals.DeliveryGross, full.DeliveryGross)
	for _, share := range totals.Taxes {
		i := slices.IndexFunc(full.Taxes, func(other pricing.TaxShare) bool { return other.Rate.Equal(share.Rate) })
		Equal(t, "a rate stays within its full price", share.Gross > 0 && share.Gross <= full.Taxes[i].Gross, true)
	}
}

func TestADiscountIsSplitOverTheRates(t *testing.T) {
	lines := []pricing.Line{line(22_00, "10"), line(12_00, "20")}
	fee := &pricing.DeliveryArea{Price: 3_00, Tax: Number("20")}
	for want, coupon := range map[string]pricing.Coupon{
		// 5,00 falls on the rates as 22 to 12: 3,24 and 1,76.
		"gross 32.00, net 28.08, 10%: 1.71, 20%: 2.21": {Type: pricing.AmountOff, Amount: 5_00},
		"gross 3.00, net 2.50, 20%: 0.50":              {Type: pricing.AmountOff, Amount: 50_00},
		"gross 33.60, net 29.50, 10%: 1.80, 20%: 2.30": {Type: pricing.PercentageOff, Percentage: Number("10")},
		"gross 34.00, net 30.00, 10%: 2.00, 20%: 2.00": {Type: pricing.FreeDelivery},
	} {
		Equal(t, "totals", describe(pricing.Bill{Lines: lines, Area: fee, Coupon: &coupon, Tip: 2_00}.Total()), want)
	}
}

func TestTipSuggestions(t *testing.T) {
	for total, want := range map[money.Cents]string{
		23_45: "[{5 1.20} {10 2.30} {15 3.50}]",
		1_00:  "[{5 0.10} {15 0.20}]",
		0:     "[]",
	} {
		totals := totalOf([]pricing.Line{line(total, "10")}, nil)
		Equal(t, total.String(), fmt.Sprint(totals.SuggestTips([]int{15, 5, 10})), want)
	}
}
