package ordering

import (
	"cmp"
	"slices"
	"strings"

	"github.com/shopspring/decimal"

	"theke/domain/fault"
	"theke/domain/goods"
	"theke/domain/money"
	"theke/domain/units"
	"theke/ent"
)

// ItemChanges is what staff change about a line. What is nil or empty stays as it is.
type ItemChanges struct {
	Amount *decimal.Decimal
	Unit   units.Unit
	// IsMeasured is nil to count any new weight or other measure as measured.
	IsMeasured *bool
	Parts      []*goods.Answer
	// Price is per product unit, options included.
	Price *money.Cents
	Total *money.Cents
}

// apply prices the changed line by the item's own terms, never by the catalogue.
func (c ItemChanges) apply(item *ent.OrderItem) (goods.Line, goods.Terms, error) {
	selection := c.selection(item)
	terms, err := c.terms(item.Terms, selection)
	if err != nil {
		return goods.Line{}, terms, err
	}

	isSameAmount := selection.Unit == item.Unit && selection.Amount.Equal(item.Amount)
	isMeasured := selection.Unit.IsMeasure() && *cmp.Or(c.IsMeasured, new(!isSameAmount))
	price := terms.Line
	if isMeasured || isSameAmount {
		price = terms.WeighedLine
	}
	line, err := price(selection)
	if err != nil {
		return line, terms, err
	}

	// What was settled about this amount, a weighing or a total, outlasts a change of something else.
	if isSameAmount && item.CalculationModel == goods.Fixed {
		line.CalculationModel = goods.Fixed
	}
	if isSameAmount && c.Price == nil && samePrice(line.UnitPrice, item.UnitPrice) {
		line.Gross, line.CalculationModel = item.Gross, item.CalculationModel
	}
	if isMeasured || c.Total != nil {
		line.CalculationModel = goods.Fixed
	}
	line.Gross = cmp.Or(c.Total, line.Gross)
	return line, terms, nil
}

func (c ItemChanges) selection(item *ent.OrderItem) goods.Selection {
	changed := Item{Amount: *cmp.Or(c.Amount, &item.Amount), Unit: cmp.Or(c.Unit, item.Unit), Parts: c.Parts}
	if c.Parts == nil {
		for _, choice := range item.Parts {
			changed.Parts = append(changed.Parts, &choice.Answer)
		}
	}
	return changed.selection()
}

// terms takes in a price that staff set. A total becomes the unit price that later amounts go by.
func (c ItemChanges) terms(ordered goods.Terms, selection goods.Selection) (goods.Terms, error) {
	var failures fault.List
	switch {
	case c.Price != nil && c.Total != nil:
		failures.Add("total", fault.Invalidf("Bitte geben Sie entweder den Einzelpreis oder den Gesamtpreis an."))
	case c.Price != nil:
		failures.Add("price", money.CheckPrice(*c.Price))
		ordered = ordered.AtPrice(*c.Price)
	case c.Total != nil:
		failures.Add("total", money.CheckPrice(*c.Total))
		// Pricing the line refuses an unknown unit and an amount of nothing.
		if unit, isKnown := ordered.Units.Find(selection.Unit); isKnown && selection.Amount.IsPositive() {
			price := c.Total.Decimal().DivRound(selection.Amount.Mul(unit.Ratio), 2)
			ordered = ordered.AtPrice(money.Round(decimal.Min(price, money.Max.Decimal())))
		}
	}
	return ordered, failures.Err()
}

// describeChange is empty when the line is as it was. It quotes no answer, which may be personal.
func describeChange(item *ent.OrderItem, line goods.Line, currency string) string {
	var changes []string
	note := func(before, after string) {
		if before != after {
			changes = append(changes, before+" → "+after)
		}
	}
	note(item.Unit.Text(item.Amount), line.Unit.Text(line.Amount))
	if !slices.EqualFunc(item.Parts, line.Choices, sameAnswer) {
		changes = append(changes, "Auswahl geändert")
	}
	note(priceText(item.Gross, item.CalculationModel, currency), priceText(line.Gross, line.CalculationModel, currency))
	if len(changes) == 0 && item.CalculationModel != line.CalculationModel {
		changes = append(changes, "Menge bestätigt")
	}
	if len(changes) == 0 {
		return ""
	}
	return item.Name + ": " + strings.Join(changes, ", ")
}

func priceText(gross *money.Cents, model goods.PriceModel, currency string) string {
	if gross == nil {
		return "Preis auf Anfrage"
	}
	return model.Prefix() + gross.Format(currency)
}

func sameAnswer(a, b goods.Choice) bool {
	return slices.Equal(a.Values, b.Values) && slices.Equal(a.Uploads, b.Uploads)
}

func samePrice(a, b *money.Cents) bool {
	if a == nil || b == nil {
		return a == b
	}
	return *a == *b
}
