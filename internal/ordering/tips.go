package ordering

import (
	"context"

	"theke/domain/fault"
	"theke/domain/money"
	"theke/domain/pricing"
	"theke/domain/viewer"
	"theke/ent"
)

// TipSuggestions lists the tips that checkout offers for this cart.
func (q *Quote) TipSuggestions() []pricing.TipSuggestion {
	return q.Pricing.SuggestTips(q.branch.TipPercentages)
}

// addTip puts a tip on the bill, or refuses it.
func (q *Quote) addTip(tip money.Cents, currency string) {
	refusal := q.Pricing.CheckTip(tip, currency)
	if tip != 0 && !q.branch.IsTipEnabled {
		refusal = fault.Invalidf("In dieser Filiale ist beim Bestellen kein Trinkgeld möglich.")
	}
	if refusal == nil {
		q.bill.Tip = tip
	}
	q.refuse("tip", refusal)
}

// changeTip also takes a completed order, since a slip of the finger may come to light afterwards.
func changeTip(ctx context.Context, current *ent.Order, update *ent.OrderUpdateOne, tip money.Cents) (string, error) {
	switch {
	case viewer.From(ctx).IsKey():
		return "", fault.ErrForbidden
	case !current.AreItemsEditable() && !current.IsCompleted():
		return "", fault.New(fault.Conflict,
			"Im Status „%s“ kann das Trinkgeld nicht geändert werden.", current.State.Label()).At("tip")
	}
	var failures fault.List
	failures.Add("tip", current.Pricing.CheckTip(tip, current.Currency))

	totals := current.Pricing
	totals.Tip = tip
	update.SetPricing(totals)
	detail := "Trinkgeld: " + current.Pricing.Tip.Format(current.Currency) + " → " + tip.Format(current.Currency)
	return detail + withdrawOffer(current, update), failures.Err()
}
