package pricing_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	. "theke/domain/domaintest"
	"theke/domain/money"
	"theke/domain/pricing"
)

func line(gross money.Cents, rate string) pricing.Line {
	return pricing.Line{Gross: &gross, Weights: []pricing.TaxWeight{{Rate: Number(rate)}}}
}

func totalOf(lines []pricing.Line, area *pricing.DeliveryArea) pricing.Totals {
	return pricing.Bill{Lines: lines, Area: area}.Total()
}

func describe(totals pricing.Totals) string {
	parts := []string{fmt.Sprintf("gross %s, net %s", totals.TotalGross, totals.TotalNet)}
	for _, share := range totals.Taxes {
		parts = append(parts, fmt.Sprintf("%s%%: %s", share.Rate, share.Tax))
	}
	return strings.Join(parts, ", ")
}

func TestTotals(t *testing.T) {
	fee := &pricing.DeliveryArea{Price: 2_00, Tax: Number("20")}
	for _, c := range []struct {
		lines []pricing.Line
		area  *pricing.DeliveryArea
		want  string
	}{
		{nil, nil, "gross 0.00, net 0.00"},
		{[]pricing.Line{line(11_00, "20")}, nil, "gross 11.00, net 9.17, 20%: 1.83"},
		{[]pricing.Line{line(11_00, "10")}, nil, "gross 11.00, net 10.00, 10%: 1.00"},
		{[]pricing.Line{line(1_00, "20"), line(1_00, "20.0"), line(1_00, "20")}, nil, "gross 3.00, net 2.50, 20%: 0.50"},
		{[]pricing.Line{line(4_20, "4.9")}, nil, "gross 4.20, net 4.00, 4.9%: 0.20"},
		{[]pricing.Line{line(5_00, "0")}, nil, "gross 5.00, net 5.00, 0%: 0.00"},
		{[]pricing.Line{line(10_25, "10")}, fee, "gross 12.25, net 10.99, 10%: 0.93, 20%: 0.33"},
		// Together, 3.00 would be 2.50 net: the fee is rounded apart from the goods.
		{[]pricing.Line{line(99, "20")}, &pricing.DeliveryArea{Price: 2_01, Tax: Number("20")}, "gross 3.00, net 2.51, 20%: 0.49"},
	} {
		Equal(t, "totals", describe(totalOf(c.lines, c.area)), c.want)
	}
}

func TestABundleIsTaxedByItsListPrices(t *testing.T) {
	weights := []pricing.TaxWeight{{Rate: Number("10"), Weight: 10_00}, {Rate: Number("20"), Weight: 4_00}}

	Equal(t, "shares", fmt.Sprint(pricing.Split(12_00, weights)), "[8.57 3.43]")
	Equal(t, "totals", describe(totalOf([]pricing.Line{{Gross: new(money.Cents(12_00)), Weights: weights}}, nil)),
		"gross 12.00, net 10.65, 10%: 0.78, 20%: 0.57")
	Equal(t, "without list prices", fmt.Sprint(pricing.Split(1_00, make([]pricing.TaxWeight, 3))), "[0.33 0.33 0.34]")
}

func TestUncertainLinesMarkTheTotal(t *testing.T) {
	weighed := line(7_83, "10")
	weighed.IsApproximate = true
	totals := totalOf([]pricing.Line{weighed, line(1_00, "10")}, nil)
	Equal(t, "approximate", totals.IsApproximate, true)
	Equal(t, "provisional", totals.IsProvisional, false)

	totals = totalOf([]pricing.Line{{Weights: weighed.Weights}, line(1_00, "10")}, nil)
	Equal(t, "with a hidden price", totals.IsProvisional, true)
	Equal(t, "its total", totals.TotalGross, 1_00)
}

func TestDeliveryThresholds(t *testing.T) {
	area := pricing.DeliveryArea{
		Price: 3_00, Tax: Number("10"), MinimumOrderValue: new(money.Cents(15_00)), FreeFromOrderValue: new(money.Cents(30_00)),
	}
	for goods, want := range map[money.Cents]string{
		14_99: "total 17.99, to minimum 0.01, to free 15.02",
		15_00: "total 18.00, to minimum <nil>, to free 15.01",
		30_00: "total 33.00, to minimum <nil>, to free 0.01",
		30_01: "total 30.01, to minimum <nil>, to free <nil>",
	} {
		total := totalOf([]pricing.Line{line(goods, "10")}, &area).TotalGross
		got := fmt.Sprintf("total %v, to minimum %v, to free %v", total, area.MissingForMinimum(goods), area.MissingForFreeDelivery(goods))
		Equal(t, goods.String(), got, want)
	}

	area.Free = true
	Equal(t, "fee in a free area", area.Fee(1), 0)
	Equal(t, "hint in a free area", area.MissingForFreeDelivery(1), nil)

	zero := new(money.Cents(0))
	unlimited := pricing.DeliveryArea{Price: 3_00, MinimumOrderValue: zero, FreeFromOrderValue: zero}
	Equal(t, "fee with a threshold of zero", unlimited.Fee(100_00), 3_00)
	Equal(t, "a minimum of zero", unlimited.Minimum(), nil)
}

func TestValidateAreas(t *testing.T) {
	Refused(t, pricing.ValidateAreas([]pricing.DeliveryArea{
		{Area: "1070", Price: -1},
		{Area: "1070", Tax: Number("100.1")},
		{MinimumOrderValue: new(money.Max + 1)},
	}), "0.price", "1.area", "1.tax", "2.area", "2.minimumOrderValue")
}

var (
	anyCents   = rapid.Map(rapid.Int64Range(0, int64(money.Max)), func(n int64) money.Cents { return money.Cents(n) })
	anyRate    = rapid.Map(rapid.SampledFrom([]string{"0", "2.6", "4.9", "8.1", "10", "13", "20"}), Number)
	anyWeights = rapid.SliceOfN(rapid.Custom(func(t *rapid.T) pricing.TaxWeight {
		return pricing.TaxWeight{Rate: anyRate.Draw(t, "rate"), Weight: anyCents.Draw(t, "weight")}
	}), 1, 6)
)

func TestSplitsAddUp(t *testing.T) {
	Property(t, func(t *rapid.T) {
		amount := anyCents.Draw(t, "amount")
		var sum money.Cents
		for _, share := range pricing.Split(amount, anyWeights.Draw(t, "weights")) {
			Equal(t, "a share is negative", share < 0, false)
			sum += share
		}
		Equal(t, "sum", sum, amount)
	})
}

func TestTotalsAddUp(t *testing.T) {
	anyLine := rapid.Custom(func(t *rapid.T) pricing.Line {
		return pricing.Line{Gross: rapid.Ptr(anyCents, true).Draw(t, "gross"), Weights: anyWeights.Draw(t, "weights")}
	})
	anyArea := rapid.Custom(func(t *rapid.T) pricing.DeliveryArea {
		freeFrom := rapid.Ptr(anyCents, true).Draw(t, "freeFrom")
		return pricing.DeliveryArea{Price: anyCents.Draw(t, "fee"), Tax: anyRate.Draw(t, "tax"), FreeFromOrderValue: freeFrom}
	})
	Property(t, func(t *rapid.T) {
		lines := rapid.SliceOfN(anyLine, 0, 30).Draw(t, "lines")
		bill := pricing.Bill{
			Lines: lines, Area: rapid.Ptr(anyArea, true).Draw(t, "area"),
			Coupon: rapid.Ptr(anyCoupon, true).Draw(t, "coupon"), Tip: anyCents.Draw(t, "tip"),
		}
		totals := bill.Total()

		var goods, net, tax money.Cents
		for _, line := range lines {
			if line.Gross != nil {
				goods += *line.Gross
			}
		}
		for _, share := range totals.Taxes {
			Equal(t, "a rate's gross", share.Gross, share.Net+share.Tax)
			Equal(t, "a tax is negative", share.Tax < 0, false)
			net, tax = net+share.Net, tax+share.Tax
		}
		Equal(t, "goods", totals.Gross, goods)
		Equal(t, "goods, net and tax", totals.Net+totals.Tax, goods)
		Equal(t, "fee, net and tax", totals.DeliveryNet+totals.DeliveryTax, totals.DeliveryGross)
		Equal(t, "total", totals.TotalGross, goods+totals.DeliveryGross-totals.DiscountGross)
		Equal(t, "net less discount", totals.TotalNet, totals.Net+totals.DeliveryNet-totals.DiscountNet)
		Equal(t, "tax less discount", totals.TotalTax, totals.Tax+totals.DeliveryTax-totals.DiscountTax)
		Equal(t, "payable", totals.Payable(), totals.TotalGross+bill.Tip)
		checkDiscount(t, bill, totals)
		Equal(t, "total net", totals.TotalNet, net)
		Equal(t, "total tax", totals.TotalTax, tax)
		Equal(t, "total, net and tax", net+tax, totals.TotalGross)

		slices.Reverse(lines)
		Equal(t, "in another order", describe(bill.Total()), describe(totals))
	})
}
