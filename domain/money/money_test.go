package money_test

import (
	"testing"

	. "theke/domain/domaintest"
	"theke/domain/money"
)

func TestRoundsHalfUp(t *testing.T) {
	for amount, want := range map[string]money.Cents{"2.185": 2_19, "2.184999": 2_18, "0.005": 1, "1.005": 1_01, "0.025": 3} {
		Equal(t, amount, money.Round(Number(amount)), want)
	}
}

func TestFormats(t *testing.T) {
	for amount, want := range map[money.Cents][2]string{
		5:            {"0.05", "0,05 €"},
		999_99:       {"999.99", "999,99 €"},
		1_234_50:     {"1234.50", "1.234,50 €"},
		-123_456_00:  {"-123456.00", "-123.456,00 €"},
		1_000_000_00: {"1000000.00", "1.000.000,00 €"},
	} {
		Equal(t, "formats", [2]string{amount.String(), amount.Format("EUR")}, want)
	}
	Equal(t, "francs", money.Cents(9_50).Format("CHF"), "9,50 CHF")
}

func TestInputIsWholeCents(t *testing.T) {
	var price money.Cents
	Refused(t, price.UnmarshalGQL("9.500"))
	Equal(t, "price", price, 9_50)
	Refused(t, price.UnmarshalGQL("9.505"), "")

	Refused(t, money.CheckPrice(money.Max))
	Refused(t, money.CheckPrice(money.Max+1), "")
	Refused(t, money.CheckPrice(-1), "")
}
