package pricing_test

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/shopspring/decimal"
	"github.com/stretchr/testify/require"

	"theke/domain/money"
	"theke/domain/pricing"
)

func TestRefundedTaxesAddUp(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 1000 {
		var lines []pricing.Line
		for _, rate := range []string{"0", "4.9", "10", "20"} {
			// A few cents beside large sums are where rounding goes wrong.
			gross := money.Cents(random.IntN([]int{3, 50_00}[random.IntN(2)]))
			weights := []pricing.TaxWeight{{Rate: decimal.RequireFromString(rate)}}
			lines = append(lines, pricing.Line{Gross: &gross, Weights: weights})
		}
		totals := totalOf(lines, nil)
		refund := money.Cents(random.Int64N(int64(totals.TotalGross) + 1))

		var spread money.Cents
		for _, share := range pricing.RefundedTaxes(totals.Taxes, refund) {
			i := slices.IndexFunc(totals.Taxes, func(sold pricing.TaxShare) bool { return sold.Rate.Equal(share.Rate) })
			require.Equal(t, share.Gross, share.Net+share.Tax)
			require.True(t, share.Net >= 0 && share.Net <= totals.Taxes[i].Net, share)
			require.True(t, share.Tax >= 0 && share.Tax <= totals.Taxes[i].Tax, share)
			spread += share.Gross
		}
		require.Equal(t, refund, spread)
		require.Equal(t, totals.Taxes, pricing.RefundedTaxes(totals.Taxes, totals.TotalGross+1))
	}
}
