package goods_test

import (
	"strconv"
	"strings"
	"testing"

	"github.com/shopspring/decimal"

	. "theke/domain/domaintest"
	"theke/domain/goods"
	"theke/domain/units"
)

func terms(price string, unit units.Unit, step string, alternatives ...goods.AlternativeUnit) goods.Terms {
	grid := units.NewGrid(nil, nil, new(Number(step)))
	return goods.Terms{Price: new(Cents(price)), Units: goods.NewSalesUnits(unit, grid, goods.Fixed, alternatives)}
}

func option(name string, modifier goods.Modifier, value string) goods.Option {
	return goods.Option{Name: name, Modifier: modifier, Value: new(Cents(value))}
}

func answer(values ...string) goods.Answer { return goods.Answer{Values: values} }

func priced(t *testing.T, terms goods.Terms, amount string, unit units.Unit, answers ...goods.Answer) goods.Line {
	t.Helper()
	line, err := terms.Line(goods.Selection{Amount: Number(amount), Unit: unit, Answers: answers})
	if err != nil {
		t.Fatal(err)
	}
	return line
}

func TestLinePriceVectors(t *testing.T) {
	type vector struct {
		Name, Price, Amount, Gross string
		Ratio                      decimal.Decimal
		Options                    []struct {
			Modifier goods.Modifier
			Value    string
		}
	}
	for _, v := range Vectors[vector](t, "line_prices.json") {
		product := terms(v.Price, units.Kilogram, "1",
			goods.AlternativeUnit{Unit: units.Piece, Ratio: &v.Ratio, QuantityStepSize: new(Number("0.5"))})
		var answers []goods.Answer
		for i, o := range v.Options {
			options := []goods.Option{option("Ja", o.Modifier, o.Value)}
			product.Parts = append(product.Parts, goods.Part{Name: strconv.Itoa(i), Type: goods.Select, Options: options})
			answers = append(answers, answer("Ja"))
		}
		Equal(t, v.Name, priced(t, product, v.Amount, units.Piece, answers...).Gross.String(), v.Gross)
	}
}

func TestWeightsConvertWithinTheirGroup(t *testing.T) {
	Equal(t, "575 g", *priced(t, terms("3.80", units.Kilogram, "0.025"), "575", units.Gram).Gross, 2_19)
	Equal(t, "15 dag", *priced(t, terms("24.90", units.Kilogram, "0.05"), "15", units.Decagram).Gross, 3_74)

	offGrid := goods.Selection{Amount: Number("17"), Unit: units.Decagram}
	_, err := terms("24.90", units.Kilogram, "0.05").Line(offGrid)
	Refused(t, err, "amount")
	weighed, err := terms("24.90", units.Kilogram, "0.05").WeighedLine(offGrid)
	Refused(t, err)
	Equal(t, "17 dag on the scales", *weighed.Gross, 4_23)
}

func TestAnAlternativeUnitBringsItsOwnModel(t *testing.T) {
	product := terms("14.50", units.Kilogram, "0.1",
		goods.AlternativeUnit{Unit: units.Piece, Ratio: new(Number("0.18")), CalculationModel: goods.Approximate})

	pieces := priced(t, product, "3", units.Piece)
	Equal(t, "gross", *pieces.Gross, 7_83)
	Equal(t, "model of pieces", pieces.CalculationModel, goods.Approximate)
	Equal(t, "model of its own unit", priced(t, product, "0.3", "").CalculationModel, goods.Fixed)
}

func TestOptionsApplyInTheProductsOrder(t *testing.T) {
	product := terms("10.00", units.Piece, "1")
	product.Parts = []goods.Part{{Name: "Extras", Type: goods.Multiselect, Options: []goods.Option{
		option("A", goods.Add, "2.00"), option("B", goods.Overwrite, "15.00"), option("C", goods.Add, "1.00"),
	}}}
	for _, clicked := range [][]string{{"A", "B", "C"}, {"C", "B", "A"}, {"C", "A", "B"}} {
		line := priced(t, product, "1", "", answer(clicked...))
		Equal(t, "gross", *line.Gross, 16_00)
		Equal(t, "choices", strings.Join(line.Choices[0].Values, ""), "ABC")
	}
}

func TestAHiddenPriceStaysHidden(t *testing.T) {
	parts := []goods.Part{{Name: "Größe", Type: goods.Select, Options: []goods.Option{option("Groß", goods.Add, "2.00")}}}
	product := goods.Terms{Units: terms("0", units.Piece, "1").Units, Parts: goods.WithoutPrices(parts)}

	line := priced(t, product, "2", "", answer("Groß"))
	Equal(t, "gross", line.Gross, nil)
	Equal(t, "unit price", line.UnitPrice, nil)
	Equal(t, "public option", product.Parts[0].Options[0].Value, nil)
	Equal(t, "stored option", *parts[0].Options[0].Value, 2_00)
}

func TestRefusedAmounts(t *testing.T) {
	_, err := terms("1.00", units.Piece, "1").Line(goods.Selection{Amount: Number("1"), Unit: units.Gram})
	Refused(t, err, "unit")
	_, err = terms("9999999.00", units.Piece, "1").Line(goods.Selection{Amount: Number("2")})
	Refused(t, err, "amount")
	_, err = terms("1.00", units.Piece, "1").WeighedLine(goods.Selection{Amount: Number("-1")})
	Refused(t, err, "amount")
}

func TestAnswers(t *testing.T) {
	files := func(count int) goods.Answer { return goods.Answer{Uploads: make([]goods.Upload, count)} }
	for name, c := range map[string]struct {
		partType   goods.PartType
		isOptional bool
		answer     goods.Answer
		isAccepted bool
	}{
		"one option":             {goods.Select, false, answer("A"), true},
		"no option":              {goods.Select, false, answer(), false},
		"no optional option":     {goods.Select, true, answer(), true},
		"two options for one":    {goods.Select, false, answer("A", "B"), false},
		"an unknown option":      {goods.Multiselect, true, answer("Z"), false},
		"an option twice":        {goods.Multiselect, true, answer("A", "A"), false},
		"no options":             {goods.Multiselect, false, answer(), false},
		"a text":                 {goods.Text, false, answer("Alles Gute"), true},
		"a blank text":           {goods.Textarea, false, answer(" \n"), false},
		"a long text":            {goods.Textarea, true, answer(strings.Repeat("ä", 2001)), false},
		"a file for a text":      {goods.Text, true, files(1), false},
		"a text for a file":      {goods.File, true, answer("x"), false},
		"no picture":             {goods.Image, false, files(0), false},
		"two pictures for one":   {goods.Image, false, files(2), false},
		"two pictures":           {goods.Images, false, files(2), true},
		"more files than can be": {goods.Files, false, files(21), false},
	} {
		product := terms("1.00", units.Piece, "1")
		options := []goods.Option{{Name: "A"}, {Name: "B"}}
		product.Parts = []goods.Part{{Name: "Frage", Type: c.partType, IsOptional: c.isOptional, Options: options}}
		_, err := product.Line(goods.Selection{Amount: Number("1"), Answers: []goods.Answer{c.answer}})
		Equal(t, name, err == nil, c.isAccepted)
	}

	_, err := terms("1.00", units.Piece, "1").Line(goods.Selection{Amount: Number("1"), Answers: []goods.Answer{answer("A")}})
	Refused(t, err, "parts")
}

func TestWhatOwnersEnter(t *testing.T) {
	Refused(t, goods.ValidateParts([]goods.Part{
		{Name: " ", Type: goods.Select},
		{Name: "Größe", Type: goods.Select, Options: []goods.Option{option("Groß", goods.Add, "1"), option("Groß", goods.Add, "-1")}},
	}), "0.name", "0.options", "1.options.1.name", "1.options.1.value")

	Refused(t, goods.ValidateAlternativeUnits(units.Kilogram, []goods.AlternativeUnit{
		{Unit: units.Gram},
		{Unit: units.Kilogram},
		{Unit: units.Piece},
		{Unit: units.Decagram, MinimumQuantity: new(Number("10")), MaximumQuantity: new(Number("5"))},
	}), "1.unit", "2.ratio", "3.maximumQuantity")

	Refused(t, goods.ValidateLimits(nil, nil, new(Number("-1"))), "quantityStepSize")
}
