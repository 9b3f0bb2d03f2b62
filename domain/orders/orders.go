// Package orders has the rules of an order as a whole: its type, its payment method, its customer
// and the states it moves through.
package orders

import (
	"io"

	"github.com/shopspring/decimal"

	"theke/domain/enum"
	"theke/domain/money"
)

const (
	// MaxLines is the most lines that an order may have.
	MaxLines = 200
	// MaxComment is the most characters of a comment or a reason.
	MaxComment = 2000
	// Donation is what the shop gives per order. It is never added to the total.
	Donation money.Cents = 7
)

// Type is how the customer gets the order.
type Type string

// The order types.
const (
	Takeaway Type = "takeaway"
	Delivery Type = "delivery"
	DineIn   Type = "dineIn"
)

// Values lists the stored spellings.
func (Type) Values() []string {
	return enum.Strings(Takeaway, Delivery, DineIn)
}

// MarshalGQL writes the GraphQL enum value.
func (t Type) MarshalGQL(w io.Writer) { enum.Write(w, t) }

// UnmarshalGQL reads the GraphQL enum value.
func (t *Type) UnmarshalGQL(input any) error { return enum.Read(t, input) }

// Label is the type's name on screens and tickets.
func (t Type) Label() string {
	return map[Type]string{Takeaway: "Takeaway", Delivery: "Lieferung", DineIn: "Dine In"}[t]
}

// TaxRates is a product's rates. A missing one falls back to the delivery rate; zero stays zero.
type TaxRates struct {
	Delivery decimal.Decimal
	Takeaway *decimal.Decimal
	DineIn   *decimal.Decimal
}

// For picks the rate of an order type.
func (r TaxRates) For(orderType Type) decimal.Decimal {
	switch {
	case orderType == Takeaway && r.Takeaway != nil:
		return *r.Takeaway
	case orderType == DineIn && r.DineIn != nil:
		return *r.DineIn
	}
	return r.Delivery
}

// Submit is what sending the checkout does.
type Submit string

// The kinds of submission.
const (
	SubmitOrder     Submit = "order"
	SubmitPreorder  Submit = "preorder"
	SubmitQuotation Submit = "quotation"
)

// Values lists the stored spellings.
func (Submit) Values() []string {
	return enum.Strings(SubmitOrder, SubmitPreorder, SubmitQuotation)
}

// MarshalGQL writes the GraphQL enum value.
func (s Submit) MarshalGQL(w io.Writer) { enum.Write(w, s) }

// UnmarshalGQL reads the GraphQL enum value.
func (s *Submit) UnmarshalGQL(input any) error { return enum.Read(s, input) }

// Branch is an order's branch as it was when the order was placed.
type Branch struct {
	ID         int    `json:"id"`
	Identifier string `json:"identifier"`
	Name       string `json:"name"`
	Street     string `json:"street"`
	ZipCode    string `json:"zipCode"`
	City       string `json:"city"`
	Phone      string `json:"phone"`
	Email      string `json:"email"`
	TimeZone   string `json:"timeZone"`
}
