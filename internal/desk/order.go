package desk

import (
	"slices"
	"time"

	"github.com/shopspring/decimal"

	"theke/domain/civil"
	"theke/domain/goods"
	"theke/domain/money"
	"theke/domain/orders"
	"theke/domain/pricing"
	"theke/domain/text"
	"theke/domain/units"
	"theke/domain/viewer"
	"theke/ent"
	"theke/internal/ordering"
	"theke/internal/routing"
)

// A pre-order joins the queue this long before it is due.
const preorderNotice = time.Hour

// Order is an order as one viewer sees it. Its own fields hide the stored ones of the same name.
type Order struct {
	*ent.Order

	NextStates    []orders.State
	IsUpcoming    bool
	IsMissed      bool
	Items         []*Line
	Comment       string
	Customer      *orders.Customer
	Pricing       *pricing.Totals
	DueOnHandover *money.Cents
}

// Line is one line of an Order.
type Line struct {
	Name          string
	Amount        decimal.Decimal
	Unit          units.Unit
	Parts         []goods.Choice
	Components    []goods.Content
	Gross         *money.Cents
	DepartmentIDs []int
}

// presenter holds what it takes to show orders to one viewer at one moment.
type presenter struct {
	viewer        viewer.Viewer
	now           time.Time
	missedMinutes int
	branches      []*Branch
}

func (p *presenter) order(o *ent.Order, items []*ent.OrderItem) *Order {
	shown := &Order{Order: o, NextStates: o.NextStates(), IsUpcoming: isUpcoming(o, p.now), Comment: o.Comment}
	var departments []*ent.Department
	if i := slices.IndexFunc(p.branches, func(b *Branch) bool { return b.ID == o.BranchID }); i >= 0 {
		shown.IsMissed = ordering.IsMissed(o, p.branches[i].Branch, p.missedMinutes, p.now)
		departments = p.branches[i].Departments
	}
	for _, item := range items {
		shown.Items = append(shown.Items, lineOf(item, departments))
	}

	if p.viewer.IsKitchen() {
		return forKitchen(shown)
	}
	shown.Pricing, shown.DueOnHandover = &o.Pricing, new(o.DueOnHandover())
	// Otherwise a key could read up on past customers by repeating their orders' last action.
	if !p.viewer.IsKey() || !o.State.IsFinal() {
		shown.Customer = &o.Customer
	}
	return shown
}

func lineOf(item *ent.OrderItem, departments routing.Departments) *Line {
	return &Line{
		Name: item.Name, Amount: item.Amount, Unit: item.Unit,
		Parts: item.Parts, Components: item.Components, Gross: item.Gross,
		DepartmentIDs: departments.Making(item),
	}
}

// isUpcoming keeps an order for later today in the queue until it is answered, so that a customer
// who may be on their way soon does not wait among next week's orders.
func isUpcoming(o *ent.Order, now time.Time) bool {
	if o.DueAt.Sub(now) <= preorderNotice {
		return false
	}
	isForToday := o.FulfilmentDay == civil.DateOf(now, o.Zone())
	return o.State == orders.Confirmed || (o.State == orders.AwaitingConfirmation && !isForToday)
}

// forKitchen leaves what it takes to cook: a note about an allergy, but not the number to call back.
func forKitchen(o *Order) *Order {
	o.NextStates = slices.DeleteFunc(o.NextStates, func(next orders.State) bool { return next != orders.InDelivery })
	o.Comment = text.WithoutContacts(o.Comment)
	for _, line := range o.Items {
		parts := make([]goods.Choice, len(line.Parts))
		for i, part := range line.Parts {
			parts[i] = withoutContacts(part)
		}
		line.Parts, line.Gross = parts, nil
	}
	return o
}

func withoutContacts(part goods.Choice) goods.Choice {
	blanked := goods.Choice{Name: part.Name, Type: part.Type, Allergens: part.Allergens}
	for _, value := range part.Values {
		if !part.Type.HasOptions() {
			value = text.WithoutContacts(value)
		}
		blanked.Values = append(blanked.Values, value)
	}
	for _, upload := range part.Uploads {
		upload.Name = "Anhang" // files tend to be named after people
		blanked.Uploads = append(blanked.Uploads, upload)
	}
	return blanked
}
