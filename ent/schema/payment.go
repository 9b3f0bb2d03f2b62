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
		column.Choice("state", "PaymentState", "What the provider says.", "PENDING", "SUCCEEDED", "FAILED", "UNCLEAR"),
		column.Enum[orders.PaymentMethod]("provider", "PaymentMethod", "", "Who moves the money."),
		column.Choice("mode", "PaymentMode", "Whether the money is real.", "LIVE", "TEST", "SIMULATED"),
		column.Money("amount", "How much."),
		column.Money("excess", "The part of a refund that had been paid beyond the order's total.").Default(int64(0)),
		column.Line("currency", "ISO 4217 code."),
		column.Line("reference", "Our name for the attempt, and its idempotency key.").Required().Unique(),
		column.Text("providerId", 500, "The provider's name for it."),
		column.Text("captureId", 500, "What the provider refunds against, where that differs."),
		column.Text("actor", 500, "Who asked for a refund; empty for an automatic one."),
		column.Text("reason", 2000, "Why it was refunded."),
		column.Text("failure", 2000, "Why it failed, or what keeps it from finishing."),
		column.Time("sentAt", "When the provider may first have heard of it.").Optional(),
		column.Time("expiresAt", "When an unfinished charge is given up.").Optional(),
		column.Time("checkAt", "When the provider is asked next; empty once nothing can change.").Optional(),
		column.Time("alertedAt", "Since when staff have to look at it; empty once they have.").Optional(),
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
		index.Fields("check_at"),
		index.Fields("alerted_at"),
		index.Fields("provider_id"),
		index.Fields("capture_id"),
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
