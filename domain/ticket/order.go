package ticket

import (
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"time"

	"github.com/shopspring/decimal"

	"theke/domain/civil"
	"theke/domain/goods"
	"theke/domain/money"
	"theke/domain/orders"
	"theke/domain/pricing"
	"theke/domain/units"
)

// Order is what a ticket can tell of an order.
type Order struct {
	UID         string
	Number      int
	Branch      orders.Branch
	State       orders.State
	Type        orders.Type
	IsQuotation bool
	Table       string
	PlacedAt    time.Time
	Appointment *time.Time

	// Items are those of the ticket's departments, and OtherItems counts the rest.
	Items       []Item
	OtherItems  int
	Departments []string
	Comment     string
	Customer    orders.Customer

	Currency      string
	Totals        pricing.Totals
	PaymentMethod orders.PaymentMethod
	// Paid is what the shop has received and not paid back, and Due what is left to collect.
	Paid, Due money.Cents
}

// Item is a line of an order.
type Item struct {
	Name       string
	Amount     decimal.Decimal
	Unit       units.Unit
	Choices    []goods.Choice
	Components []goods.Content
	// Gross is nil while the line has no price.
	Gross      *money.Cents
	PriceModel goods.PriceModel
}

func (i Item) title() string { return i.Unit.Text(i.Amount) + " " + i.Name }

func (i Item) details() []string {
	var details []string
	for _, component := range i.Components {
		details = append(details, component.Text())
	}
	for _, choice := range i.Choices {
		details = append(details, choice.Text())
	}
	return details
}

func (o Order) zone() *time.Location { return civil.Zone(o.Branch.TimeZone) }

// recipient is who gets the order and where, a line each.
func (o Order) recipient() []string {
	c := o.Customer
	lines := []string{c.CompanyName, c.Name(), c.Phone}
	switch {
	case o.Type != orders.Delivery:
		return lines
	case c.IsDeliveryAddressDifferent:
		return append(lines, "Liefern an:", c.DeliveryCompanyName, c.DeliveryFirstName+" "+c.DeliveryLastName,
			c.DeliveryStreet, orders.Entrance(c.DeliveryStairway, c.DeliveryFloor, c.DeliveryDoor),
			c.DeliveryZipCode+" "+c.DeliveryCity)
	}
	return append(lines, c.Street, orders.Entrance(c.Stairway, c.Floor, c.Door), c.ZipCode+" "+c.City)
}

// Digest is a hash of all that makes a printed ticket wrong when it changes. State and payment are
// not part of it. A kitchen's ticket also outlives changes to prices and contact data.
func (o Order) Digest(isForKitchen bool) string {
	facts := []any{o.Number, o.Type, o.Table, o.Comment}
	if o.Appointment != nil {
		facts = append(facts, o.Appointment.Unix())
	}
	for _, item := range o.Items {
		facts = append(facts, item.title(), item.details())
	}
	if !isForKitchen {
		facts = append(facts, o.Totals.Payable(), o.recipient())
	}
	sum := sha256.Sum256(fmt.Appendln(nil, facts...))
	return hex.EncodeToString(sum[:16])
}

// Outdates reports whether the order has moved away from a ticket with that digest. Promising a
// time for today to an order that was wanted as soon as possible is routine, and outdates nothing.
func (o Order) Outdates(digest string, isForKitchen bool) bool {
	if o.Digest(isForKitchen) == digest {
		return false
	}
	if o.Appointment != nil && civil.DaysBetween(o.PlacedAt, *o.Appointment, o.zone()) == 0 {
		o.Appointment = nil
	}
	return o.Digest(isForKitchen) != digest
}
