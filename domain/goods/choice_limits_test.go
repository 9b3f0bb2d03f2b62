package goods_test

import (
	"fmt"
	"testing"

	. "theke/domain/domaintest"
	"theke/domain/goods"
	"theke/domain/units"
)

var scoops = []string{"Vanille", "Schokolade", "Erdbeere", "Haselnuss", "Zitrone"}

func scoopsPart(minimum, maximum *int) goods.Part {
	part := goods.Part{Name: "Sorten", Type: goods.Multiselect, MinimumChoices: minimum, MaximumChoices: maximum}
	for _, name := range scoops {
		part.Options = append(part.Options, goods.Option{Name: name})
	}
	return part
}

func TestChoiceLimits(t *testing.T) {
	type vector struct {
		IsOptional, IsValid bool
		Minimum, Maximum    *int
		Chosen              int
	}
	for i, v := range Vectors[vector](t, "choice_limits.json") {
		product := terms("5.20", units.Piece, "1")
		product.Parts = []goods.Part{scoopsPart(v.Minimum, v.Maximum)}
		product.Parts[0].IsOptional = v.IsOptional
		_, err := product.Line(goods.Selection{Amount: Number("1"), Answers: []goods.Answer{{Values: scoops[:v.Chosen]}}})
		Equal(t, fmt.Sprint("vector ", i), err == nil, v.IsValid)
	}
}

func TestChoiceLimitsMustBeAttainable(t *testing.T) {
	single := scoopsPart(nil, new(2))
	single.Type = goods.Select
	Refused(t, goods.ValidateParts([]goods.Part{
		scoopsPart(new(5), new(9)), scoopsPart(new(6), nil), scoopsPart(new(3), new(2)), scoopsPart(new(-1), nil), single,
	}), "1.minimumChoices", "2.maximumChoices", "3.minimumChoices", "4.maximumChoices")
}
