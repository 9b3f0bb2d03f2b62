// Package events names what a webhook can be told of.
package events

import (
	"io"

	"theke/domain/enum"
)

// Type is a kind of event, spelled as in a webhook's payload.
type Type string

// The kinds of events.
const (
	OrderPlaced     Type = "order.placed"
	OrderConfirmed  Type = "order.confirmed"
	OrderReady      Type = "order.ready"
	OrderCompleted  Type = "order.completed"
	OrderRejected   Type = "order.rejected"
	OrderCanceled   Type = "order.canceled"
	OrderUpdated    Type = "order.updated"
	OrderPaid       Type = "order.paid"
	OrderRefunded   Type = "order.refunded"
	ProductCreated  Type = "product.created"
	ProductUpdated  Type = "product.updated"
	ProductDeleted  Type = "product.deleted"
	CategoryCreated Type = "category.created"
	CategoryUpdated Type = "category.updated"
	CategoryDeleted Type = "category.deleted"
	MenuCreated     Type = "menu.created"
	MenuUpdated     Type = "menu.updated"
	MenuDeleted     Type = "menu.deleted"
	// Ping is sent on request only, and needs no subscription.
	Ping Type = "ping"
)

// Values lists the stored spellings.
func (Type) Values() []string {
	return enum.Strings(
		OrderPlaced, OrderConfirmed, OrderReady, OrderCompleted, OrderRejected, OrderCanceled,
		OrderUpdated, OrderPaid, OrderRefunded,
		ProductCreated, ProductUpdated, ProductDeleted,
		CategoryCreated, CategoryUpdated, CategoryDeleted,
		MenuCreated, MenuUpdated, MenuDeleted,
		Ping,
	)
}

// MarshalGQL writes the GraphQL enum value.
func (t Type) MarshalGQL(w io.Writer) { enum.Write(w, t) }

// UnmarshalGQL reads the GraphQL enum value.
func (t *Type) UnmarshalGQL(input any) error { return enum.Read(t, input) }
