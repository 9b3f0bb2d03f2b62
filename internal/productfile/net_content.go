package productfile

import (
	"errors"
	"regexp"

	"theke/domain/exact"
	"theke/domain/fault"
	"theke/domain/text"
	"theke/ent"
	"theke/ent/product"
)

var amountWithUnit = regexp.MustCompile(`^([\d.,'’ ]*\d) ?(\pL.*)$`)

// netContentCodec keeps amount and unit in one cell, as a package prints them: "250 g".
var netContentCodec = codec{
	format: func(it *item) string {
		content := it.NetQuantity()
		if content == nil {
			return ""
		}
		return exact.German(content.Amount) + " " + content.Unit.Label()
	},
	parse: parseNetContent,
	store: func(it *item, m *ent.ProductMutation) error {
		return errors.Join(
			setOrClear(m, product.FieldNetContent, it.NetContent),
			setOrClear(m, product.FieldNetContentUnit, it.NetContentUnit),
		)
	},
}

func parseNetContent(it *item, cell string) error {
	it.NetContent, it.NetContentUnit = nil, nil
	if cell == "" {
		return nil
	}
	parts := amountWithUnit.FindStringSubmatch(text.OneLine(cell))
	if parts == nil {
		return fault.Invalidf("„%.40s“ ist keine Menge mit Einheit wie „250 g“ oder „0,5 l“.", cell)
	}
	amount, err := parseQuantity(parts[1])
	if err != nil {
		return err
	}
	unit, err := parseUnit(parts[2])
	if err != nil {
		return err
	}
	it.NetContent, it.NetContentUnit = &amount, &unit
	return nil
}
