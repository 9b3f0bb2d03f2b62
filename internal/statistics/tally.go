package statistics

import (
	"strconv"

	"theke/domain/civil"
	"theke/domain/money"
	"theke/domain/orders"
	"theke/ent"
)

// The measures, each with what its subject is. All but the first two count completed orders only.
const (
	outcomes         = "outcomes"         // open, completed or canceled
	hoursPlaced      = "hoursPlaced"      // the hour of the week
	revenueByType    = "revenueByType"    // the order type
	revenueByPayment = "revenueByPayment" // the payment method
	sales            = "sales"            // the payment method and the tax rate
	refunds          = "refunds"          // likewise
	tips             = "tips"             // the payment method
	discounts        = "discounts"        // the coupon's code
	products         = "products"         // the product's id
	donations        = "donations"        // the recipient's id
	stars            = "stars"            // the question and its answer
)

// The subjects of outcomes.
const (
	open      = "open"
	completed = "completed"
	canceled  = "canceled"
)

type tallyKey struct {
	measure  string
	day      civil.Date
	branchID int
	subject  string
}

type tallyValue struct {
	name  string
	count int
	gross money.Cents
	net   money.Cents
}

func (v tallyValue) isZero() bool { return v.count == 0 && v.gross == 0 && v.net == 0 }

// changes is what is to be added to the stored tallies.
type changes map[tallyKey]tallyValue

// count adds all that an order contributes, or takes it back when the sign is -1.
func (c changes) count(order *ent.Order, sign int) {
	c.add(tallyKey{measure: storedOrders, day: anyDay, branchID: order.BranchID, subject: storedSubject(order)}, one, sign)
	tallyOrder(order, func(measure, subject string, added tallyValue) {
		c.add(tallyKey{measure: measure, day: order.FulfilmentDay, branchID: order.BranchID, subject: subject}, added, sign)
	})
}

func (c changes) add(key tallyKey, added tallyValue, sign int) {
	sum := c[key]
	c[key] = tallyValue{
		name:  added.name,
		count: sum.count + sign*added.count,
		gross: sum.gross + money.Cents(sign)*added.gross,
		net:   sum.net + money.Cents(sign)*added.net,
	}
}

type adder func(measure, subject string, value tallyValue)

var one = tallyValue{count: 1}

// tallyOrder is the one definition of what an order counts for. A completed one needs its items.
func tallyOrder(order *ent.Order, add adder) {
	switch order.State {
	case orders.AwaitingPayment, orders.Failed:
		return
	case orders.Rejected, orders.Canceled:
		add(outcomes, canceled, one)
	case orders.Completed:
		add(outcomes, completed, one)
		tallyMoney(order, add)
		tallyItems(order, add)
		tallyRatings(order, add)
	default:
		add(outcomes, open, one)
	}
	add(hoursPlaced, strconv.Itoa(civil.HourOfWeek(order.CreatedAt, order.Zone())), one)
}

// tallyItems counts 300 g of ham as one item, and three rolls as three.
func tallyItems(order *ent.Order, add adder) {
	for _, item := range order.Edges.Items {
		sold := tallyValue{name: item.Name, count: 1}
		if _, isMeasured := item.Unit.Reference(); !isMeasured {
			sold.count = int(item.Amount.Ceil().IntPart())
		}
		add(products, strconv.Itoa(item.ProductID), sold)
	}
}

func tallyRatings(order *ent.Order, add adder) {
	if order.Questionnaire == nil {
		return
	}
	for _, question := range questions {
		add(stars, question.subject(question.answer(order.Questionnaire)), one)
	}
}
