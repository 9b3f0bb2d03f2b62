package records

import (
	"context"
	"slices"
	"strings"

	"github.com/shopspring/decimal"

	"theke/domain/fault"
	"theke/domain/goods"
	"theke/domain/hours"
	"theke/domain/money"
	"theke/domain/pricing"
	"theke/domain/units"
	"theke/ent"
	"theke/ent/product"
)

const maxComponents = 50

func (r rules) checkProduct(ctx context.Context, p *ent.Product) error {
	var failures fault.List
	checkRate := func(field string, rate *decimal.Decimal) {
		if rate != nil {
			failures.Add(field, pricing.CheckRate(*rate))
		}
	}
	failures.Add("price", money.CheckPrice(p.Price))
	failures.Add("branchPrices", r.checkBranchPrices(ctx, p.BranchPrices))
	checkRate("tax", &p.Tax)
	checkRate("takeawayTax", p.TakeawayTax)
	checkRate("dineInTax", p.DineInTax)
	failures.Add("", CheckUnits(p))
	failures.Add("allergens", fault.Unique(p.Allergens))
	failures.Add("schedule", hours.Validate(p.Schedule))
	failures.Add("parts", goods.ValidateParts(p.Parts))
	failures.Add("imageIds", r.checkImages(ctx, p.ImageIds))
	if p.Type == goods.Bundle {
		failures.Add("components", r.checkComponents(ctx, p.Components))
	}
	if p.Type != goods.Normal {
		failures.Add("type", r.refuseInsideBundle(ctx, p.ID, fault.Invalid))
	}
	return failures.Err()
}

// CheckUnits checks how the units and limits of a product fit together.
func CheckUnits(p *ent.Product) error {
	var failures fault.List
	failures.Add("", goods.ValidateLimits(p.MinimumQuantity, p.MaximumQuantity, p.QuantityStepSize))
	failures.Add("alternativeUnits", goods.ValidateAlternativeUnits(p.Unit, p.AlternativeUnits))
	failures.Add("", goods.ValidateNetContent(p.Unit, p.NetContent, p.NetContentUnit))
	if p.DefaultQuantity != nil && p.DefaultQuantity.IsNegative() {
		failures.Add("defaultQuantity", fault.ErrNegative)
	}
	if p.DefaultUnit != nil {
		if _, isSold := p.SalesUnits().Find(*p.DefaultUnit); !isSold {
			failures.Add("defaultUnit", fault.Invalidf("Das Produkt wird nicht in dieser Einheit verkauft."))
		}
	}
	return failures.Err()
}

func (r rules) checkComponents(ctx context.Context, components []goods.Component) error {
	if len(components) == 0 {
		return fault.New(fault.Required, "Ein Paket braucht mindestens ein Produkt.")
	}
	if err := fault.AtMost(maxComponents, len(components)); err != nil {
		return err
	}
	return fault.Each(components, func(component goods.Component) error {
		if !component.Amount.IsPositive() || component.Amount.GreaterThan(units.MaxAmount) {
			return fault.Invalidf("Die Menge muss größer als 0 und höchstens %s sein.", units.MaxAmount).At("amount")
		}
		part, err := r.db.Product.Get(ctx, component.ProductID)
		switch {
		case err != nil:
			return fault.ErrUnknownRecord.At("productId")
		case part.Type != goods.Normal:
			return fault.Invalidf("„%s“ ist konfigurierbar oder selbst ein Paket.", part.Name).At("productId")
		}
		return nil
	})
}

func (r rules) refuseInsideBundle(ctx context.Context, id int, code fault.Code) error {
	bundles, err := r.db.Product.Query().Where(product.TypeEQ(goods.Bundle)).All(ctx)
	if err != nil {
		return err
	}
	var names []string
	for _, bundle := range bundles {
		if slices.ContainsFunc(bundle.Components, func(c goods.Component) bool { return c.ProductID == id }) {
			names = append(names, "„"+bundle.Name+"“")
		}
	}
	if len(names) > 0 {
		return fault.New(code, "Das Produkt ist noch in diesen Paketen enthalten: %s.", strings.Join(names, ", "))
	}
	return nil
}

func (r rules) releaseProduct(ctx context.Context, id int) error {
	if err := r.refuseInsideBundle(ctx, id, fault.InUse); err != nil {
		return err
	}
	return r.rewriteMenus(ctx, func(entry goods.MenuEntry) (goods.MenuEntry, bool) {
		entry.ProductIDs = withoutID(entry.ProductIDs, id)
		return entry, true
	})
}
