package goods

import (
	"cmp"

	"github.com/shopspring/decimal"

	"theke/domain/fault"
	"theke/domain/money"
	"theke/domain/units"
)

// Terms is all that it takes to price a line of one product. An order keeps a copy, so that a line
// can be changed later at the prices it was ordered at.
type Terms struct {
	// Price is per one of the first unit. It is nil while the price is hidden.
	Price *money.Cents `json:"price,omitempty"`
	Units SalesUnits   `json:"units"`
	Parts []Part       `json:"parts,omitempty"`
	// NetContent is that of one of the first unit.
	NetContent *NetContent `json:"netContent,omitempty"`
}

// Selection is what a customer asks for. An empty unit is the product's own.
type Selection struct {
	Amount  decimal.Decimal
	Unit    units.Unit
	Answers []Answer
}

// Line is a checked and priced selection. Its prices are nil while the product's is hidden.
type Line struct {
	Amount           decimal.Decimal
	Unit             units.Unit
	Choices          []Choice
	UnitPrice        *money.Cents
	Gross            *money.Cents
	CalculationModel PriceModel
}

// Line checks a customer's selection and prices it.
func (t Terms) Line(selection Selection) (Line, error) {
	return t.line(selection, func(unit SalesUnit) error { return unit.Check(selection.Amount, unit.Unit) })
}

// WeighedLine prices an amount that staff measured, which need not lie on the grid.
func (t Terms) WeighedLine(selection Selection) (Line, error) {
	return t.line(selection, func(SalesUnit) error {
		if !selection.Amount.IsPositive() {
			return fault.ErrNotPositive
		}
		return nil
	})
}

func (t Terms) line(selection Selection, checkAmount func(SalesUnit) error) (Line, error) {
	unit, found := t.Units.Find(cmp.Or(selection.Unit, t.Units[0].Unit))
	if !found {
		return Line{}, fault.Invalidf("Die Einheit %s ist hier nicht möglich.", selection.Unit.Label()).At("unit")
	}

	var failures fault.List
	failures.Add("amount", checkAmount(unit))
	choices, options, err := t.choose(selection.Answers)
	failures.Add("parts", err)
	if len(failures) > 0 {
		return Line{}, failures
	}

	line := Line{Amount: selection.Amount, Unit: unit.Unit, Choices: choices, CalculationModel: unit.CalculationModel}
	if t.Price == nil {
		return line, nil
	}
	price := *t.Price
	for _, option := range options {
		price = option.apply(price)
	}
	price = max(price, 0)

	gross := price.Decimal().Mul(selection.Amount).Mul(unit.Ratio)
	if gross.GreaterThan(money.Max.Decimal()) {
		return Line{}, fault.Invalidf("Die Menge ist zu groß.").At("amount")
	}
	line.UnitPrice, line.Gross = &price, new(money.Round(gross))
	return line, nil
}

func (t Terms) choose(answers []Answer) ([]Choice, []Option, error) {
	var failures fault.List
	for _, extra := range answers[min(len(answers), len(t.Parts)):] {
		if len(extra.Values)+len(extra.Uploads) > 0 {
			return nil, nil, fault.Invalidf("Es gibt mehr Angaben, als das Produkt vorsieht.")
		}
	}

	choices := make([]Choice, len(t.Parts))
	var options []Option
	for i, part := range t.Parts {
		var answer Answer
		if i < len(answers) {
			answer = answers[i]
		}
		choice, chosen, err := part.choose(answer)
		failures.Add(fault.Index("", i), err)
		choices[i] = choice
		options = append(options, chosen...)
	}
	return choices, options, failures.Err()
}
