package production

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"time"

	"github.com/shopspring/decimal"

	"theke/domain/goods"
	"theke/domain/text"
	"theke/domain/units"
	"theke/ent"
)

// Quantity is a sum in one unit, with what staff have yet to confirm told apart.
type Quantity struct {
	Unit        units.Unit
	Confirmed   decimal.Decimal
	Unconfirmed decimal.Decimal
}

// add takes an amount in any unit of the quantity's group.
func (q *Quantity) add(amount decimal.Decimal, unit units.Unit, isConfirmed bool) {
	factor, _ := unit.In(q.Unit)
	if isConfirmed {
		q.Confirmed = q.Confirmed.Add(amount.Mul(factor))
	} else {
		q.Unconfirmed = q.Unconfirmed.Add(amount.Mul(factor))
	}
}

// Product is all that is wanted of one product, in its own unit.
type Product struct {
	ProductID     int
	Name          string
	Quantity      Quantity
	IsApproximate bool
	FirstDueAt    time.Time
	Variants      []*Variant

	variants map[string]*Variant
}

// Variant is the share of a product that was ordered in the same way.
type Variant struct {
	Parts      []goods.Choice
	BundleName *string
	Quantity   Quantity
}

// demand is a line of an order, or one component of such a line.
type demand struct {
	productID   int
	name        string
	amount      decimal.Decimal
	sold        goods.SalesUnit
	ownUnit     units.Unit
	parts       []goods.Choice
	bundleName  *string
	dueAt       time.Time
	isConfirmed bool
}

func demandOf(item *ent.OrderItem, dueAt time.Time, isConfirmed bool) demand {
	d := demand{
		productID: item.ProductID, name: item.Name, amount: item.Amount, sold: unconverted(item.Unit), ownUnit: item.Unit,
		dueAt: dueAt, isConfirmed: isConfirmed,
	}
	if len(item.Terms.Units) > 0 {
		if sold, isKnown := item.Terms.Units.Find(item.Unit); isKnown {
			d.sold, d.ownUnit = sold, item.Terms.Units[0].Unit
		}
	}
	d.parts = slices.DeleteFunc(slices.Clone(item.Parts), func(choice goods.Choice) bool {
		return len(choice.Values)+len(choice.Uploads) == 0
	})
	return d
}

func unconverted(unit units.Unit) goods.SalesUnit {
	return goods.SalesUnit{Unit: unit, Ratio: decimal.NewFromInt(1), CalculationModel: goods.Fixed}
}

func (d demand) ownAmount() decimal.Decimal { return d.amount.Mul(d.sold.Ratio) }

func (d demand) component(content goods.Content) demand {
	return demand{
		productID: content.ProductID, name: content.Name, amount: d.ownAmount().Mul(content.Amount),
		sold: unconverted(content.Unit), ownUnit: content.Unit, bundleName: &d.name,
		dueAt: d.dueAt, isConfirmed: d.isConfirmed,
	}
}

// variantKey is the same for demands that can be made in one go, and sorts the plain ones first.
func (d demand) variantKey() string {
	key := ""
	if d.bundleName != nil {
		key = fmt.Sprintf("bundle %q", *d.bundleName)
	}
	for _, part := range d.parts {
		key += fmt.Sprintf("%q %q %v", part.Name, part.Values, part.Uploads)
	}
	return key + "\x00" + string(groupOf(d.sold.Unit))
}

// groupOf is the same for units that convert into each other.
func groupOf(unit units.Unit) units.Unit {
	reference, _ := unit.Reference()
	return cmp.Or(reference, unit)
}

// productKey has a group, because a product's unit may have changed between two orders.
type productKey struct {
	id    int
	group units.Unit
}

type productSums map[productKey]*Product

func (sums productSums) add(d demand) {
	key := productKey{d.productID, groupOf(d.ownUnit)}
	product := sums[key]
	if product == nil {
		product = &Product{
			ProductID: d.productID, Name: d.name, Quantity: Quantity{Unit: d.ownUnit}, FirstDueAt: d.dueAt,
			variants: map[string]*Variant{},
		}
		sums[key] = product
	}
	product.Quantity.add(d.ownAmount(), d.ownUnit, d.isConfirmed)
	if d.dueAt.Before(product.FirstDueAt) {
		product.FirstDueAt = d.dueAt
	}

	// Pieces of what is sold by weight are cut as pieces, so their variant keeps that unit.
	unit := product.Quantity.Unit
	if groupOf(d.sold.Unit) != key.group {
		unit = d.sold.Unit
		product.IsApproximate = product.IsApproximate || d.sold.CalculationModel != goods.Fixed
	}
	variantKey := d.variantKey()
	if product.variants[variantKey] == nil {
		product.variants[variantKey] = &Variant{Parts: d.parts, BundleName: d.bundleName, Quantity: Quantity{Unit: unit}}
	}
	product.variants[variantKey].Quantity.add(d.amount, d.sold.Unit, d.isConfirmed)
}

func (sums productSums) sorted() []*Product {
	for _, product := range sums {
		for _, key := range slices.Sorted(maps.Keys(product.variants)) {
			product.Variants = append(product.Variants, product.variants[key])
		}
	}
	return slices.SortedFunc(maps.Values(sums), func(a, b *Product) int {
		return cmp.Or(
			text.NaturalCompare(a.Name, b.Name),
			cmp.Compare(a.ProductID, b.ProductID),
			cmp.Compare(a.Quantity.Unit, b.Quantity.Unit),
		)
	})
}
