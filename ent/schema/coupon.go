package schema

import (
	"entgo.io/ent"
	"entgo.io/ent/schema"
	"entgo.io/ent/schema/edge"

	"theke/domain/pricing"
	"theke/domain/viewer"
	"theke/ent/access"
	"theke/ent/column"
	"theke/ent/schema/exposure"
)

// Coupon is a code that makes an order cheaper.
type Coupon struct{ ent.Schema }

func (Coupon) Mixin() []ent.Mixin {
	return []ent.Mixin{Revised{}, searched("code", "note")}
}

func (Coupon) Fields() []ent.Field {
	return []ent.Field{
		column.Line("code", "What customers type. It is stored in upper case and without spaces.").Required().Unique(),
		column.Line("note", "What it is for. Customers never see this."),
		column.Flag("isEnabled", "Whether it can be redeemed.").Default(true).Filter(),
		column.Enum("type", "CouponType", pricing.AmountOff, "What it takes off.").Filter(),
		column.Money("amount", "What a coupon of type `AMOUNT` takes off the goods.").Optional(),
		column.Decimal("percentage", "What a coupon of type `PERCENTAGE` takes off the goods, in per cent.").Optional(),
		column.Money("minimumOrderValue", "What the goods must at least be worth before the discount.").Optional(),
		column.Date("validFrom", "The first day on which it can be redeemed, in the branch's zone.").Optional(),
		column.Date("validUntil", "The last day on which it can be redeemed, in the branch's zone.").Optional(),
		column.Int("maximumUses", "How many orders may use it; no limit when missing.").Optional().Between(1, 1_000_000_000),
		column.Int("uses", "How many orders use it. A cancelled, rejected or failed one gives its use back.").
			ReadOnly().Sortable(),
	}
}

func (Coupon) Edges() []ent.Edge {
	return []ent.Edge{
		edge.To("branches", Branch.Type).Comment("The branches that take it; all of them when empty."),
	}
}

func (Coupon) Policy() ent.Policy {
	return access.Policy{
		Read:  access.To(access.Roles(viewer.Manager)),
		Write: access.To(access.Roles(viewer.Manager)),
	}
}

func (Coupon) Annotations() []schema.Annotation {
	return exposure.Resource("A code that makes an order cheaper.")
}
