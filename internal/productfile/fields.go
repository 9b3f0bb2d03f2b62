package productfile

import (
	"github.com/shopspring/decimal"

	"theke/domain/goods"
	"theke/domain/money"
	"theke/domain/text"
	"theke/domain/units"
	"theke/ent"
	"theke/ent/product"
	"theke/internal/sheet"
)

// item is a product together with the name of its category, which may not exist yet.
type item struct {
	ent.Product

	category string
}

func itemOf(p *ent.Product) *item {
	it := &item{Product: *p}
	if p.Edges.Category != nil {
		it.category = p.Edges.Category.Name
	}
	return it
}

// cells is the item in the export's notation.
func (it *item) cells() []string {
	cells := make([]string, len(fields))
	for i, f := range fields {
		cells[i] = f.format(it)
	}
	return cells
}

// field is something that a column can hold.
type field struct {
	heading string
	// synonyms are other headings for it, best first, as keyOf writes them.
	synonyms []string
	layout   sheet.Layout
	codec
}

// codec moves a value between cell, item and database.
type codec struct {
	// keepsValue is set where a product must have a value, so that an empty cell leaves it alone.
	keepsValue bool
	format     func(*item) string
	parse      func(*item, string) error
	store      func(*item, *ent.ProductMutation) error
}

// Positions in fields.
const (
	uidField = iota
	nameField
	_
	categoryField
	priceField
	_
	taxField
)

var fields = []field{
	{
		"Artikelnummer", words("artikelnr artnr artnummer produktnummer produktnr bestellnummer sku plu uid nummer nr"),
		sheet.Layout{Format: sheet.Text, Width: 15},
		optional(product.FieldUID, func(it *item) **string { return &it.UID }, verbatim, parseUID),
	},
	{
		"Name", words("produktname artikelname bezeichnung artikelbezeichnung produkt artikel gericht speise titel"),
		sheet.Layout{Format: sheet.Text, Width: 32},
		mandatory(product.FieldName, func(it *item) *string { return &it.Name }, verbatim, parseName),
	},
	{
		"Beschreibung", words("produktbeschreibung artikelbeschreibung description text zutaten"),
		sheet.Layout{Format: sheet.Text, Width: 48},
		plain(product.FieldDescription, func(it *item) *string { return &it.Description },
			verbatim, parseDescription),
	},
	{
		"Kategorie", words("warengruppe produktgruppe artikelgruppe gruppe rubrik category"),
		sheet.Layout{Format: sheet.Text, Width: 20},
		categoryCodec,
	},
	{
		"Preis", words("bruttopreis preisbrutto preisinklmwst preisinklust verkaufspreis vkpreis vkbrutto vk brutto price"),
		sheet.Layout{Format: sheet.Money, Width: 10},
		mandatory(product.FieldPrice, func(it *item) *money.Cents { return &it.Price }, money.Cents.Cell, parsePrice),
	},
	{
		"Einheit", words("mengeneinheit verkaufseinheit me unit"),
		sheet.Layout{Format: sheet.Text, Width: 10},
		mandatory(product.FieldUnit, func(it *item) *units.Unit { return &it.Unit }, units.Unit.Label, parseUnit),
	},
	{
		"MwSt", words("mwstlieferung mwstsatz mehrwertsteuer ust ustsatz umsatzsteuer steuersatz steuer tax vat"),
		sheet.Layout{Width: 8},
		mandatory(product.FieldTax, func(it *item) *decimal.Decimal { return &it.Tax }, formatRate, parseRate),
	},
	{
		"MwSt Abholung", words("ustabholung mwstausserhaus mwsttakeaway takeawaytax"),
		sheet.Layout{Width: 16},
		optional(product.FieldTakeawayTax, func(it *item) **decimal.Decimal { return &it.TakeawayTax }, formatRate, parseRate),
	},
	{
		"MwSt Vor Ort", words("ustvorort mwstimhaus mwstdinein dineintax"),
		sheet.Layout{Width: 14},
		optional(product.FieldDineInTax, func(it *item) **decimal.Decimal { return &it.DineInTax }, formatRate, parseRate),
	},
	{
		"Allergene", words("allergen allergens"),
		sheet.Layout{Format: sheet.Text, Width: 16},
		allergenCodec,
	},
	{
		"Aktiv", words("verfugbar bestellbar active isenabled"),
		sheet.Layout{Format: sheet.Text, Width: 8},
		mandatory(product.FieldIsEnabled, func(it *item) *bool { return &it.IsEnabled }, formatFlag, parseFlag),
	},
	{
		"Preis auf Anfrage", words("preisverborgen ispricehidden"),
		sheet.Layout{Format: sheet.Text, Width: 18},
		mandatory(product.FieldIsPriceHidden, func(it *item) *bool { return &it.IsPriceHidden }, formatFlag, parseFlag),
	},
	{
		"Mindestmenge", words("minimum minimumquantity"),
		sheet.Layout{Width: 15},
		quantity(product.FieldMinimumQuantity, func(it *item) **decimal.Decimal { return &it.MinimumQuantity }),
	},
	{
		"Höchstmenge", words("hoechstmenge maximalmenge maximum maximumquantity"),
		sheet.Layout{Width: 15},
		quantity(product.FieldMaximumQuantity, func(it *item) **decimal.Decimal { return &it.MaximumQuantity }),
	},
	{
		"Schrittweite", words("schritt quantitystepsize"),
		sheet.Layout{Width: 13},
		quantity(product.FieldQuantityStepSize, func(it *item) **decimal.Decimal { return &it.QuantityStepSize }),
	},
	{
		"Füllmenge", words("fuellmenge nettofullmenge nettofuellmenge nettoinhalt netcontent"),
		sheet.Layout{Format: sheet.Text, Width: 12},
		netContentCodec,
	},
}

func headings() []string {
	all := make([]string, len(fields))
	for i, f := range fields {
		all[i] = f.heading
	}
	return all
}

var categoryCodec = codec{
	format: func(it *item) string { return it.category },
	parse: func(it *item, cell string) error {
		it.category = text.OneLine(cell)
		return text.MaxLength(maxCategoryName)(cell)
	},
	store: func(it *item, m *ent.ProductMutation) error {
		return setOrClear(m, product.FieldCategoryID, it.CategoryID)
	},
}

var allergenCodec = codec{
	format: func(it *item) string { return formatAllergens(it.Allergens) },
	parse: func(it *item, cell string) (err error) {
		it.Allergens, err = parseAllergens(cell)
		return err
	},
	store: func(it *item, m *ent.ProductMutation) error {
		var entered *[]goods.Allergen
		if it.Allergens != nil {
			entered = &it.Allergens
		}
		return setOrClear(m, product.FieldAllergens, entered)
	},
}
