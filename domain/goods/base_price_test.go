package goods_test

import (
	"testing"

	"github.com/shopspring/decimal"
	"github.com/stretchr/testify/assert"

	"theke/domain/goods"
	"theke/domain/money"
	"theke/domain/units"
)

func TestBasePrice(t *testing.T) {
	sold := func(price money.Cents, own units.Unit, alternatives ...goods.AlternativeUnit) goods.Terms {
		return goods.Terms{Price: &price, Units: goods.NewSalesUnits(own, units.Grid{}, goods.Fixed, alternatives)}
	}
	also := func(unit units.Unit, ratio string, model goods.PriceModel) goods.AlternativeUnit {
		return goods.AlternativeUnit{Unit: unit, Ratio: new(decimal.RequireFromString(ratio)), CalculationModel: model}
	}
	hidden := sold(1_20, units.Gram)
	hidden.Price = nil

	for name, c := range map[string]struct {
		terms goods.Terms
		want  string
	}{
		"by the decagram":       {sold(25, units.Decagram), "25.00 kg"},
		"by the kilogram":       {sold(14_50, units.Kilogram, also(units.Piece, "0.18", goods.Approximate)), "14.50 kg"},
		"by the decilitre":      {sold(1_25, units.Deciliter), "12.50 l"},
		"by area":               {sold(3, units.SquareDecimeter), "3.00 m²"},
		"a jar of 250 g":        {sold(5_90, units.Piece, also(units.Gram, "0.004", goods.Fixed)), "23.60 kg"},
		"a bottle of 0.33 l":    {sold(3_40, units.Piece, also(units.Liter, "3.030303", goods.Fixed)), "10.30 l"},
		"a loaf of about 800 g": {sold(4_50, units.Piece, also(units.Kilogram, "1.25", goods.Approximate)), "ca. 5.63 kg"},
		"only counted":          {sold(90, units.Piece, also(units.Package, "6", goods.Fixed)), ""},
		"a hidden price":        {hidden, ""},
	} {
		got := ""
		if base, hasOne := c.terms.BasePrice(); hasOne {
			got = base.Model.Prefix() + base.Price.String() + " " + base.Unit.Label()
		}
		assert.Equal(t, c.want, got, name)
	}
}
