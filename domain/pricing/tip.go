package pricing

import (
	"slices"

	"github.com/shopspring/decimal"

	"theke/domain/fault"
	"theke/domain/money"
)

const (
	maxTipSuggestions = 4
	// plausibleTip may be given for any order, however small.
	plausibleTip money.Cents = 50_00
)

// TipSuggestion is a tip that checkout offers.
type TipSuggestion struct {
	Percentage int
	Amount     money.Cents
}

// SuggestTips rounds percentages of the total to ten cents. No two suggestions are the same amount.
func (t Totals) SuggestTips(percentages []int) []TipSuggestion {
	var suggestions []TipSuggestion
	for _, percentage := range slices.Sorted(slices.Values(percentages)) {
		exact := t.TotalGross.Decimal().Mul(decimal.New(int64(percentage), -2))
		if amount := ToTenCents.nearest(exact); amount > 0 && amount <= t.maximumTip() {
			suggestions = append(suggestions, TipSuggestion{Percentage: percentage, Amount: amount})
		}
	}
	return slices.CompactFunc(suggestions, func(a, b TipSuggestion) bool { return a.Amount == b.Amount })
}

// CheckTip refuses a tip that is negative, or so large that a comma has probably slipped.
func (t Totals) CheckTip(tip money.Cents, currency string) error {
	switch {
	case tip < 0:
		return fault.Invalidf("Das Trinkgeld darf nicht negativ sein.")
	case tip > t.maximumTip():
		return fault.Invalidf("Bei dieser Bestellung sind höchstens %s Trinkgeld möglich.", t.maximumTip().Format(currency))
	}
	return nil
}

func (t Totals) maximumTip() money.Cents { return max(t.Gross+t.DeliveryGross, plausibleTip) }

// CheckTipPercentages checks what a shop wants checkout to suggest.
func CheckTipPercentages(percentages []int) error {
	if err := fault.AtMost(maxTipSuggestions, len(percentages)); err != nil {
		return err
	}
	if err := fault.Unique(percentages); err != nil {
		return err
	}
	return fault.Each(percentages, fault.Between(1, 100))
}
