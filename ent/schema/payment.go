package schema

import (
	"entgo.io/ent"
	"entgo.io/ent/schema"
	"entgo.io/ent/schema/index"

	"theke/domain/orders"
	"theke/domain/viewer"
	"theke/ent/access"
	"theke/ent/column"
	"theke/ent/schema/exposure"
)

// Payment is one entry in an order's ledger: an attempt to take money online, or to pay some back.
type Payment struct{ ent.Schema }

func (Payment) Mixin() []ent.Mixin {
	return []ent.Mixin{Revised{}}
}

func (Payment) Fields() []ent.Field {
	return []ent.Field{
		column.Ref("orderId", "The order."),
		column.Choice("kind", "PaymentKind", "Which way money moves.", "CHARGE", "REFUND"),
		column.Choice("state", "PaymentState", "What the provider says.", "PENDING", "SUCCEEDED", "FAILED"),
		column.Enum[orders.PaymentMethod]("provider", "PaymentMethod", "", "Who moves the money."),
		column.Money("amount", "How much."),
		column.Line("currency", "ISO 4217 code."),
		column.Line("reference", "Our name for the attempt, and its idempotency key.").Required().Unique(),
		column.Text("providerId", 500, "The provider's name for it."),
		column.Text("captureId", 500, "What the provider refunds against, where that differs."),
		column.Text("reason", 2000, "Why it was refunded, or why it failed."),
		column.Time("expiresAt", "When an unfinished charge is given up.").Optional(),
	}
}

func (Payment) Edges() []ent.Edge {
	return []ent.Edge{
		belongsTo("order", Order.Type, "The order."),
	}
}

func (Payment) Indexes() []ent.Index {
	return []ent.Index{
		index.Fields("order_id"),
		index.Fields("state"),
		index.Fields("provider_id"),
	}
}

func (Payment) Policy() ent.Policy {
	return access.Policy{
		Read: access.To(access.Through("order_id", "orders", "id", access.OwnBranches(viewer.Manager, viewer.Employee))),
	}
}

func (Payment) Annotations() []schema.Annotation {
	return exposure.None()
}
