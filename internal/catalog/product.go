package catalog

import (
	"slices"
	"time"

	"github.com/shopspring/decimal"

	"theke/domain/goods"
	"theke/domain/hours"
	"theke/domain/money"
	"theke/domain/orders"
	"theke/domain/pricing"
	"theke/domain/units"
	"theke/ent"
)

// Product is a product as customers can know it: a hidden price is gone, and defaults are filled in.
type Product struct {
	*ent.Product

	Price           *money.Cents
	BranchPrices    []goods.BranchPrice
	Parts           []goods.Part
	SalesUnits      []goods.SalesUnit
	DefaultUnit     units.Unit
	DefaultQuantity decimal.Decimal
	Allergens       []goods.Allergen
	Images          []*ent.Image
	Components      []goods.Content

	// contents are the products of Components, in the same order.
	contents []*Product
	calendar hours.Calendar
}

// addProducts adds bundles last, because they are made of the others.
func (s *Snapshot) addProducts(stored []*ent.Product, branches []*ent.Branch) {
	for _, product := range stored {
		s.products.add(product.ID, s.newProduct(product))
	}
	for _, product := range s.products.all {
		product.publishBranchPrices(branches)
		if product.Type == goods.Bundle {
			s.fillBundle(product)
		}
	}
}

func (s *Snapshot) newProduct(stored *ent.Product) *Product {
	p := &Product{
		Product:    stored,
		Price:      &stored.Price,
		SalesUnits: stored.SalesUnits(),
		Allergens:  stored.Allergens,
		Images:     s.images.list(stored.ImageIds),
		calendar:   hours.Schedule(stored.IsEnabled, stored.Schedule),
	}
	if stored.Type == goods.Configurable {
		p.Parts = stored.Parts
	}
	if stored.IsPriceHidden {
		p.Price, p.Parts = nil, goods.WithoutPrices(p.Parts)
	}
	p.fillDefaults()
	return p
}

func (p *Product) fillDefaults() {
	preselected := p.SalesUnits[0]
	if wanted := p.Product.DefaultUnit; wanted != nil {
		if unit, isSold := goods.SalesUnits(p.SalesUnits).Find(*wanted); isSold {
			preselected = unit
		}
	}
	if !slices.ContainsFunc(p.SalesUnits, func(listed goods.SalesUnit) bool { return listed.Unit == preselected.Unit }) {
		p.SalesUnits = append(p.SalesUnits, preselected)
	}

	p.DefaultUnit, p.DefaultQuantity = preselected.Unit, preselected.Minimum
	if wanted := p.Product.DefaultQuantity; wanted != nil {
		p.DefaultQuantity = preselected.Snap(*wanted)
	}
}

func (s *Snapshot) fillBundle(bundle *Product) {
	calendars := []hours.Calendar{bundle.calendar}
	allergens := append([]goods.Allergen{}, bundle.Allergens...)
	allKnown := true
	for _, component := range bundle.Product.Components {
		content, found := s.products.byID[component.ProductID]
		if !found {
			calendars = append(calendars, hours.Never)
			continue
		}
		bundle.contents = append(bundle.contents, content)
		bundle.Components = append(bundle.Components, goods.Content{Component: component, Name: content.Name, Unit: content.Unit})
		calendars = append(calendars, content.calendar)
		allergens = append(allergens, content.Allergens...)
		allKnown = allKnown && content.Allergens != nil
	}
	bundle.calendar = hours.All(calendars...)

	// A partial list would pass for a complete one.
	bundle.Allergens = nil
	if allKnown {
		slices.Sort(allergens)
		bundle.Allergens = slices.Compact(allergens)
	}
}

// Terms is what a line of the product is priced by.
func (p *Product) Terms() goods.Terms {
	return goods.Terms{Price: p.Price, Units: p.SalesUnits, Parts: p.Parts, NetContent: p.NetQuantity()}
}

// TaxWeights says how a line of the product is taxed. A hidden price carries no weight in a bundle,
// since the taxes would give it away.
func (p *Product) TaxWeights(orderType orders.Type) []pricing.TaxWeight {
	if len(p.contents) == 0 {
		return []pricing.TaxWeight{{Rate: p.TaxRates().For(orderType)}}
	}
	weights := make([]pricing.TaxWeight, len(p.contents))
	for i, content := range p.contents {
		weights[i].Rate = content.TaxRates().For(orderType)
		if content.Price != nil {
			weights[i].Weight = money.Round(content.Price.Decimal().Mul(p.Components[i].Amount))
		}
	}
	return weights
}

// ReadyAt is when the product, with all it contains, is ready if it is ordered now.
func (p *Product) ReadyAt(now time.Time, zone *time.Location) time.Time {
	ready := now
	if p.IsLeadTimeEnabled {
		ready = goods.LeadTime{Type: p.LeadTimeType, Value: p.LeadTimeValue}.After(now, zone)
	}
	for _, content := range p.contents {
		if later := content.ReadyAt(now, zone); later.After(ready) {
			ready = later
		}
	}
	return ready
}
