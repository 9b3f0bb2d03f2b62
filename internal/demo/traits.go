package demo

import (
	"github.com/shopspring/decimal"

	"theke/domain/goods"
	"theke/domain/money"
	"theke/domain/units"
	"theke/ent"
)

// trait is a way in which a product differs from a dish that is sold by the piece.
type trait func(*ent.ProductCreate)

// Austria's rates of value added tax.
const (
	stapleRate = "4.9"
	foodRate   = "10"
	drinkRate  = "20"
)

func number(text string) decimal.Decimal { return decimal.RequireFromString(text) }

func drink(p *ent.ProductCreate) { p.SetTax(number(drinkRate)) }

// staple is a basic food, which is taxed as a meal only when it is served.
func staple(p *ent.ProductCreate) { p.SetTax(number(stapleRate)).SetDineInTax(number(foodRate)) }

func outOfSeason(p *ent.ProductCreate) { p.SetIsEnabled(false).SetIsVisibleWhenUnavailable(true) }

func priceOnRequest(p *ent.ProductCreate) { p.SetIsPriceHidden(true) }

func stepByStep(p *ent.ProductCreate) { p.SetIsStepByStep(true) }

// startingPrice shows "ab" before a price that options raise.
func startingPrice(p *ent.ProductCreate) { p.SetPricingModel(goods.Minimum) }

// estimated shows "ca." before the price and the total.
func estimated(p *ent.ProductCreate) {
	p.SetPricingModel(goods.Approximate).SetCalculationModel(goods.Approximate)
}

func soldBy(unit units.Unit, minimum, step, maximum string) trait {
	return func(p *ent.ProductCreate) {
		p.SetUnit(unit).SetMinimumQuantity(number(minimum)).SetQuantityStepSize(number(step)).SetMaximumQuantity(number(maximum))
	}
}

// holding is a jar, a bottle or a glass with so much in it.
func holding(amount string, unit units.Unit) trait {
	return func(p *ent.ProductCreate) { p.SetNetContent(number(amount)).SetNetContentUnit(unit) }
}

// weighed is priced by the kilogram and ordered in decagrams, as at any Viennese counter.
func weighed(alternatives ...goods.AlternativeUnit) trait {
	decagrams := goods.AlternativeUnit{
		Unit:             units.Decagram,
		MinimumQuantity:  new(number("10")),
		QuantityStepSize: new(number("5")),
		MaximumQuantity:  new(number("300")),
		CalculationModel: goods.Fixed,
	}
	return func(p *ent.ProductCreate) {
		soldBy(units.Kilogram, "0.1", "0.05", "3")(p)
		p.SetAlternativeUnits(append([]goods.AlternativeUnit{decagrams}, alternatives...)).
			SetDefaultUnit(units.Decagram).
			SetDefaultQuantity(number("15"))
	}
}

// pieceOf is a piece that weighs about so many kilograms.
func pieceOf(kilograms string) goods.AlternativeUnit {
	return goods.AlternativeUnit{Unit: units.Piece, Ratio: new(number(kilograms)), CalculationModel: goods.Approximate}
}

// loaf is priced by the kilogram and preselects one whole piece.
func loaf(kilograms string) trait {
	return func(p *ent.ProductCreate) {
		soldBy(units.Kilogram, "0.25", "0.25", "10")(p)
		p.SetAlternativeUnits([]goods.AlternativeUnit{pieceOf(kilograms)}).SetDefaultUnit(units.Piece)
	}
}

func orderAhead(value int, unit goods.LeadTimeType) trait {
	return func(p *ent.ProductCreate) { p.SetIsLeadTimeEnabled(true).SetLeadTimeValue(value).SetLeadTimeType(unit) }
}

func configurable(parts ...goods.Part) trait {
	return func(p *ent.ProductCreate) { p.SetType(goods.Configurable).SetParts(parts) }
}

func oneOf(name string, options ...goods.Option) goods.Part {
	return goods.Part{Name: name, Type: goods.Select, Options: options}
}

func anyOf(name string, options ...goods.Option) goods.Part {
	return goods.Part{Name: name, Type: goods.Multiselect, IsOptional: true, Options: options}
}

// upTo limits how many options of a part can be chosen.
func upTo(maximum int, part goods.Part) goods.Part {
	part.MaximumChoices = &maximum
	return part
}

// exactly asks for so many of the options.
func exactly(count int, name string, options ...goods.Option) goods.Part {
	return upTo(count, goods.Part{Name: name, Type: goods.Multiselect, MinimumChoices: &count, Options: options})
}

func optional(partType goods.PartType, name, description string) goods.Part {
	return goods.Part{Name: name, Description: description, Type: partType, IsOptional: true}
}

// option takes the letters of the allergens that it adds.
func option(name string, modifier goods.Modifier, value *money.Cents, allergens []goods.Allergen) goods.Option {
	return goods.Option{Name: name, Modifier: modifier, Value: value, Allergens: append([]goods.Allergen{}, allergens...)}
}

func included(name string, allergens ...goods.Allergen) goods.Option {
	return option(name, goods.Add, nil, allergens)
}

func plus(name string, value money.Cents, allergens ...goods.Allergen) goods.Option {
	return option(name, goods.Add, &value, allergens)
}

func minus(name string, value money.Cents) goods.Option {
	return option(name, goods.Subtract, &value, nil)
}

func costing(name string, value money.Cents) goods.Option {
	return option(name, goods.Overwrite, &value, nil)
}
