package schema

import (
	"entgo.io/ent"
	"entgo.io/ent/schema"
	"entgo.io/ent/schema/edge"
	"entgo.io/ent/schema/index"

	"theke/domain/goods"
	"theke/domain/pricing"
	"theke/domain/units"
	"theke/ent/access"
	"theke/ent/column"
	"theke/ent/schema/exposure"
)

// OrderItem is one line of an order, with a copy of the terms it was priced by.
type OrderItem struct{ ent.Schema }

func (OrderItem) Fields() []ent.Field {
	return []ent.Field{
		column.Ref("orderId", "The order."),
		column.Int("position", "Its place in the order, from 0."),
		column.Ref("productId", "The product, which may since have been deleted."),
		column.Ref("categoryId", "The menu category it was ordered from, which routes it to a department.").Optional(),
		column.Line("name", "The product's name."),
		column.Decimal("amount", "How much."),
		column.Enum[units.Unit]("unit", "Unit", "", "Unit of the amount."),
		column.Objects[goods.Choice]("parts", "OrderItemPart", "The answers to the product's parts."),
		column.Objects[goods.Content]("components", "OrderItemComponent", "What a bundle contains."),
		column.Object[goods.Terms]("terms", "", "Price, units and options as they were."),
		column.Objects[pricing.TaxWeight]("taxWeights", "", "The tax rates as they were."),
		column.Money("unitPrice", "Price per product unit with the options applied.").Optional(),
		column.Money("gross", "The line's total; null while its price is hidden.").Optional(),
		column.Enum("calculationModel", "PriceModel", goods.Fixed, "Whether the total is exact."),
	}
}

func (OrderItem) Edges() []ent.Edge {
	return []ent.Edge{
		edge.From("order", Order.Type).Ref("items").Field("order_id").Unique().Required(),
	}
}

func (OrderItem) Indexes() []ent.Index {
	return []ent.Index{
		index.Fields("order_id"),
	}
}

func (OrderItem) Policy() ent.Policy {
	return access.Policy{
		Read: access.To(access.Through("order_id", "orders", "id", access.OrderDesk)),
	}
}

func (OrderItem) Annotations() []schema.Annotation {
	return exposure.None()
}
