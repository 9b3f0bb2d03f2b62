package schema

import (
	"entgo.io/ent"
	"entgo.io/ent/schema"
	"entgo.io/ent/schema/index"

	"theke/domain/goods"
	"theke/domain/hours"
	"theke/domain/units"
	"theke/domain/viewer"
	"theke/ent/access"
	"theke/ent/column"
	"theke/ent/schema/exposure"
)

// Product is something that can be ordered.
type Product struct{ ent.Schema }

func (Product) Mixin() []ent.Mixin {
	return []ent.Mixin{Revised{}, searched("name", "uid", "description")}
}

func (Product) Fields() []ent.Field {
	return []ent.Field{
		column.Text("uid", 64, "Article number.").Optional().Unique(),
		column.Line("name", "Name.").Required(),
		column.Text("description", 5000, "Plain text."),
		column.Values[goods.Allergen]("allergens", "Allergen", "Allergens; empty for none, null for not entered.").Optional(),
		column.Values[int]("imageIds", "ID", "Pictures, the main one first."),
		column.Ref("categoryId", "The category it is filed under. Menus decide where customers see it.").Optional().Filter(),

		column.Enum("type", "ProductType", goods.Normal, "Normal, configurable or bundle.").Filter(),
		column.Objects[goods.Part]("parts", "ProductPart", "The questions of a configurable product."),
		column.Flag("isStepByStep", "Whether each part gets a step of its own."),
		column.Objects[goods.Component]("components", "BundleComponent", "What a bundle contains."),

		column.Money("price", "Gross price per `unit`.").Sortable(),
		column.Objects[goods.BranchPrice]("branchPrices", "BranchPrice", "What single branches charge in place of `price`."),
		column.Flag("isPriceHidden", "Whether staff set the price after ordering."),
		column.Enum("pricingModel", "PriceModel", goods.Fixed, "Prefixes the unit price with 'ca.' or 'ab'."),
		column.Enum("calculationModel", "PriceModel", goods.Fixed, "Whether a line in `unit` is exact."),
		column.Decimal("tax", "Tax rate for delivery, in per cent."),
		column.Decimal("takeawayTax", "Tax rate for takeaway; `tax` when missing.").Optional(),
		column.Decimal("dineInTax", "Tax rate for dine-in; `tax` when missing.").Optional(),

		column.Enum("unit", "Unit", units.Piece, "The unit that `price` refers to."),
		column.Decimal("minimumQuantity", "Smallest amount; one step when missing.").Optional(),
		column.Decimal("maximumQuantity", "Largest amount; no limit when missing or zero.").Optional(),
		column.Decimal("quantityStepSize", "Step of the grid that starts at the minimum; 1 when missing.").Optional(),
		column.Objects[goods.AlternativeUnit]("alternativeUnits", "AlternativeUnit", "Further units it is sold in."),
		column.Enum("defaultUnit", "Unit", units.Piece, "The unit to preselect; `unit` when missing.").Optional(),
		column.Decimal("defaultQuantity", "The amount to preselect; the minimum when missing.").Optional(),
		column.Decimal("netContent", "How much one `unit` contains, for goods that are counted. Gives the base price.").Optional(),
		column.Enum("netContentUnit", "Unit", units.Gram, "The measure of `netContent`.").Optional(),

		column.Flag("isEnabled", "Whether it can be ordered at all.").Default(true).Filter(),
		column.Objects[hours.Entry]("schedule", "HoursEntry", "When it can be ordered; empty for always."),
		column.Flag("isVisibleWhenUnavailable", "Whether it shows, greyed out, while unavailable."),
		column.Flag("isLeadTimeEnabled", "Whether it must be ordered ahead."),
		column.Enum("leadTimeType", "LeadTimeType", goods.Minutes, "Unit of the lead time."),
		column.Int("leadTimeValue", "Length of the lead time.").Between(0, 10_000),
	}
}

func (Product) Edges() []ent.Edge {
	return []ent.Edge{
		refersTo("category", Category.Type, "The category it is filed under."),
	}
}

func (Product) Indexes() []ent.Index {
	return []ent.Index{
		index.Fields("category_id"),
	}
}

func (Product) Policy() ent.Policy {
	return access.Policy{
		Read:  access.To(access.Staff),
		Write: access.To(access.Roles(viewer.Manager)),
	}
}

func (Product) Annotations() []schema.Annotation {
	return exposure.Resource("Something that can be ordered.")
}
