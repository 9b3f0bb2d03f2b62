package schema

import (
	"entgo.io/contrib/entgql"
	"entgo.io/ent"
	"entgo.io/ent/dialect/entsql"
	"entgo.io/ent/schema"
	"entgo.io/ent/schema/edge"
	"entgo.io/ent/schema/index"

	"theke/domain/orders"
	"theke/domain/pricing"
	"theke/ent/access"
	"theke/ent/column"
	"theke/ent/schema/exposure"
)

// Order is an order as staff see it. It keeps its own copy of everything it was placed with.
type Order struct{ ent.Schema }

func (Order) Mixin() []ent.Mixin {
	return []ent.Mixin{Revised{}, Personal{}}
}

func (Order) Fields() []ent.Field {
	return []ent.Field{
		column.Line("uid", "Order number.").Required().Unique(),
		column.Line("hash", "Secret part of the status page's address.").Required(),
		column.Line("idempotencyKey", "Hash of the caller's key.").Optional().Unique().Internal(),
		column.Line("requestDigest", "Hash of what was sent with that key.").Internal(),
		column.Text("search", 10_000, "Folded number and customer.").Internal(),

		column.Ref("branchId", "The branch.").Filter(),
		column.Object[orders.Branch]("branchSnapshot", "OrderBranch", "The branch as it was.").Internal(),
		column.Enum[orders.State]("state", "OrderState", "", "Where it stands.").Filter(),
		column.Enum[orders.Type]("type", "OrderType", "", "Takeaway, delivery or dine-in.").Filter(),
		column.Flag("isQuotation", "Whether it asks for a quotation."),
		column.Time("offerSentAt", "When staff sent their offer.").Optional(),

		column.Date("fulfilmentDay", "The appointment's day, else the day it was placed, in the branch's zone.").Filter(),
		column.Int("ticketNumber", "Counts up per branch and day of fulfilment."),
		column.Time("requestedAppointment", "The time that the customer wished for.").Optional(),
		column.Time("appointment", "When it is due: the time wished for, or the one promised.").Optional(),
		column.Time("counterAppointment", "Another time that the customer has yet to answer.").Optional(),
		column.Time("dueAt", "The appointment, else when it was placed.").Sortable(),

		column.Object[orders.Customer]("customer", "Customer", "Who ordered, and where it goes."),
		column.Text("comment", orders.MaxComment, "The customer's note."),
		column.Line("tableIdentifier", "The table of a dine-in order.").Optional(),
		column.Object[*pricing.DeliveryArea]("deliveryArea", "DeliveryArea", "The delivery area as it was.").Optional(),
		column.Ref("donateeId", "Who gets the donation; may since have been deleted.").Optional(),
		column.Line("donateeName", "That recipient's name.").Optional(),
		column.Money("donation", "What the shop donates. Not part of the total.").Default(int64(0)),

		column.Ref("couponId", "The coupon that it used; may since have been deleted.").Optional().Filter(),
		column.Object[*pricing.Coupon]("coupon", "OrderCoupon", "That coupon as it was.").Optional().Internal(),

		column.Line("currency", "ISO 4217 code of its prices."),
		column.Object[pricing.Totals]("pricing", "Pricing", "Its sums."),
		column.Money("totalGross", "The total without the tip, for sorting and adding up.").Sortable(),
		column.Enum[orders.PaymentMethod]("paymentMethod", "PaymentMethod", "", "How it is paid.").Filter(),
		column.Text("paymentRedirectUrl", 2000, "Where the customer pays online.").Optional(),
		column.Time("paidAt", "When it was paid.").Optional(),
		column.Money("paidOnline", "What providers have taken.").Default(int64(0)),
		column.Money("refunded", "What was paid back.").Default(int64(0)),
		column.Money("refundedExcess", "The part of that which had been paid beyond the total.").
			Default(int64(0)).Internal(),

		column.Time("confirmedAt", "When it was confirmed.").Optional(),
		column.Time("readyAt", "When it was ready or left the branch.").Optional(),
		column.Time("closedAt", "When it reached a final state.").Optional(),
		column.Time("missedAlertAt", "When the branch was told that it missed the order.").Optional().Internal(),
		column.Time("erasureRequestedAt", "Since when it waits to be anonymised once it has ended.").Optional().Internal(),
		column.Time("anonymizedAt", "When its personal data was removed.").Optional(),
		column.Text("rejectionMessage", orders.MaxComment, "Why it was rejected or cancelled.").Optional(),
		column.Object[*orders.Questionnaire]("questionnaire", "Questionnaire", "The customer's ratings.").Optional(),
	}
}

func (Order) Edges() []ent.Edge {
	return []ent.Edge{
		edge.To("branch", Branch.Type).Field("branch_id").Unique().Required().Annotations(entgql.Skip()),
		edge.To("items", OrderItem.Type).Annotations(entsql.OnDelete(entsql.Cascade), entgql.Skip()),
	}
}

func (Order) Indexes() []ent.Index {
	return []ent.Index{
		// The condition is spelled as PostgreSQL prints it, or every migration would rebuild the index.
		index.Fields("closed_at").
			Annotations(entsql.IndexWhere("((closed_at IS NOT NULL) AND (anonymized_at IS NULL))")),
		index.Fields("erasure_requested_at").Annotations(entsql.IndexWhere("erasure_requested_at IS NOT NULL")),
		index.Fields("branch_id", "fulfilment_day", "ticket_number").Unique(),
		index.Fields("state", "branch_id"),
		index.Fields("coupon_id").Annotations(entsql.IndexWhere("coupon_id IS NOT NULL")),
		index.Fields("fulfilment_day"),
		index.Fields("created_at"),
		index.Fields("branch_id", "created_at"),
		index.Fields("updated_at"),
		index.Fields("due_at"),
		index.Fields("total_gross"),
	}
}

func (Order) Policy() ent.Policy {
	return access.Policy{
		Read:  access.To(access.OrderDesk),
		Write: access.To(access.OrderDesk),
	}
}

func (Order) Annotations() []schema.Annotation {
	return exposure.Listed("An order as staff see it. It keeps its own copy of everything it was placed with.")
}
