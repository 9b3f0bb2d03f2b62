package pricing_test

import (
	"testing"

	"github.com/shopspring/decimal"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"theke/domain/money"
	"theke/domain/pricing"
)

func TestAPriceChangeRoundsOnceAndHalfUp(t *testing.T) {
	for _, c := range []struct {
		price    money.Cents
		kind     pricing.ChangeType
		value    string
		rounding pricing.Rounding
		want     money.Cents
	}{
		{95, pricing.ByPercent, "10", pricing.ToCent, 105},
		{1005, pricing.ByPercent, "-10", pricing.ToCent, 905},
		{95, pricing.ByPercent, "10", pricing.ToTenCents, 100}, // 1.045, which is not 1.05 first
		{450, pricing.ByPercent, "5", pricing.ToFiveCents, 475},
		{1150, pricing.ByAmount, "0.75", pricing.ToFiftyCents, 1250},
		{1139, pricing.ByAmount, "0", pricing.ToNinety, 1090},
		{1140, pricing.ByAmount, "0", pricing.ToNinety, 1190},
		{29, pricing.ByPercent, "3", pricing.ToWhole, 100},
		{0, pricing.ByPercent, "3", pricing.ToNinety, 0},
		{700, pricing.ToFixed, "4.2", pricing.ToCent, 420},
	} {
		got, err := pricing.Change{Type: c.kind, Value: decimal.RequireFromString(c.value), Rounding: c.rounding}.Apply(c.price)
		require.NoError(t, err)
		assert.Equal(t, c.want, got, "%+v", c)
	}

	_, err := pricing.Change{Type: pricing.ByAmount, Value: decimal.NewFromInt(-1), Rounding: pricing.ToCent}.Apply(99)
	assert.ErrorContains(t, err, "unter 0")
}
