package ordering

import (
	"time"

	"theke/domain/civil"
	"theke/domain/fault"
	"theke/domain/goods"
	"theke/domain/hours"
	"theke/internal/catalog"
)

// ChosenOption is an option that a cart's line has for its product.
type ChosenOption struct {
	goods.OptionName

	ProductID int
}

// inStock is open once none of the wish's products and options is sold out.
func (w Wish) inStock(branch *catalog.Branch) hours.Calendar {
	var all goods.Shortage
	for _, id := range w.ProductIDs {
		all.Extend(branch.Shortage(id).Until)
	}
	for _, chosen := range w.Options {
		all.Extend(branch.Shortage(chosen.ProductID).Options[chosen.OptionName])
	}
	return hours.From(all.Until)
}

// checkSoldOut goes by the appointment once there is one, as the menu does.
func (q *Quote) checkSoldOut(appointment *time.Time, now time.Time) {
	due := dueAt(appointment, now)
	for i, line := range q.Lines {
		if line.listing == nil {
			continue
		}
		shortage := q.branch.Shortage(line.listing.ID)
		if shortage.Until.After(due) {
			q.refuseLine(i, q.soldOut(line.listing.Name, shortage.Until, now).At("productId"))
			continue
		}
		for n, choice := range line.Choices {
			for _, value := range choice.Values {
				if until := shortage.Options[goods.OptionName{Part: choice.Name, Option: value}]; until.After(due) {
					q.refuseLine(i, naming(line.listing.Name, q.soldOut(value, until, now).At(fault.Index("parts", n))))
				}
			}
		}
	}
}

func (q *Quote) soldOut(name string, until, now time.Time) *fault.Error {
	switch {
	case until.Equal(goods.Forever):
		return fault.New(fault.NotAvailable, "„%s“ ist leider ausverkauft.", name)
	case until.Equal(q.branch.EitherHours().DayEnd(now, q.branch.Zone())):
		return fault.New(fault.NotAvailable, "„%s“ ist für heute leider ausverkauft.", name)
	}
	return fault.New(fault.NotAvailable, "„%s“ ist leider ausverkauft und ab %s Uhr wieder erhältlich.",
		name, civil.German(until, q.branch.Zone()))
}
