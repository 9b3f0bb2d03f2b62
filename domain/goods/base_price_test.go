package goods_test

import (
	"testing"

	"github.com/shopspring/decimal"

	. "theke/domain/domaintest"
	"theke/domain/goods"
	"theke/domain/money"
	"theke/domain/units"
)

func TestBasePriceVectors(t *testing.T) {
	type base struct {
		Price string
		Unit  units.Unit
		Model goods.PriceModel
	}
	type vector struct {
		Name       string
		Price      decimal.Decimal
		Units      goods.SalesUnits
		NetContent *goods.NetContent
		Base       base
	}
	for _, v := range Vectors[vector](t, "base_prices.json") {
		var got base
		terms := goods.Terms{Price: new(money.Round(v.Price)), Units: v.Units, NetContent: v.NetContent}
		if found, hasOne := terms.BasePrice(); hasOne {
			got = base{Price: found.Price.String(), Unit: found.Unit, Model: found.Model}
		}
		Equal(t, v.Name, got, v.Base)

		terms.Price = nil
		_, hasOne := terms.BasePrice()
		Equal(t, v.Name+" with its price hidden", hasOne, false)
	}
}
