package demo

import (
	"crypto/rand"
	"strings"
	"time"

	"github.com/shopspring/decimal"

	"theke/domain/civil"
	"theke/domain/goods"
	"theke/domain/money"
	"theke/domain/orders"
	"theke/domain/pricing"
	"theke/domain/text"
	"theke/ent"
	storefront "theke/internal/catalog"
)

var (
	pastFirstNames = []string{"Alma", "Felix", "Greta", "Hannes", "Ida", "Jakob", "Klara", "Lorenz", "Nora", "Oskar"}
	pastLastNames  = []string{"Attrappe", "Entwurf", "Fiktiv", "Modell", "Schablone", "Skizze"}
	pastMethods    = []orders.PaymentMethod{orders.Cash, orders.Cash, orders.ATMCard, orders.ATMCard, orders.Stripe}
	pastStars      = []int{5, 5, 5, 5, 5, 5, 4, 4, 4, 4, 3, 2}
)

// pastOrder is a finished order that waits to be stored.
type pastOrder struct {
	create *ent.OrderCreate
	items  []*ent.OrderItemCreate
}

func (h *history) inventOrder(habits habits, branch *storefront.Branch, placedAt time.Time, ticket int) (*pastOrder, error) {
	orderType, uid := pick(h, habits.types), h.orderNumber()
	customer := guest(pick(h, pastFirstNames), pick(h, pastLastNames))
	customer.Country, customer.DeliveryCountry = branch.Country, branch.Country
	order := &pastOrder{create: h.db.Order.Create()}

	var area *pricing.DeliveryArea
	switch orderType {
	case orders.Delivery:
		area = &branch.DeliveryAreas[0]
		order.create.SetDeliveryArea(area)
		customer.Street, customer.ZipCode, customer.City = "Musterweg 5", branch.ZipCode, branch.City
		customer.Phone = "+436640000000"
	case orders.DineIn:
		order.create.SetTableIdentifier(pick(h, branch.Tables).Identifier)
	case orders.Takeaway:
	}
	lines, err := h.inventItems(order, habits, branch, orderType)
	if err != nil {
		return nil, err
	}
	totals := h.inventBill(order, orderType, pricing.Bill{Lines: lines, Area: area})

	order.create.
		SetCreatedAt(placedAt).
		SetDueAt(placedAt).
		SetFulfilmentDay(civil.DateOf(placedAt, branch.Zone())).
		SetTicketNumber(ticket).
		SetUID(uid).
		SetHash(strings.ToLower(rand.Text())).
		SetSearch(text.Fold(uid + " " + customer.Name() + " " + customer.Email)).
		SetBranchID(branch.ID).
		SetBranchSnapshot(orders.Branch{
			ID: branch.ID, Identifier: branch.Identifier, Name: branch.Name, TimeZone: branch.TimeZone,
			Street: branch.Street, ZipCode: branch.ZipCode, City: branch.City, Phone: branch.Phone, Email: branch.Email,
		}).
		SetType(orderType).
		SetCustomer(customer).
		SetCurrency(h.snapshot.Settings.Currency).
		SetPricing(totals).
		SetTotalGross(totals.TotalGross)
	if h.happens(35) {
		donatee := pick(h, h.snapshot.Donatees)
		order.create.SetDonateeID(donatee.ID).SetDonateeName(donatee.Name).SetDonation(orders.Donation)
	}
	h.inventEnding(order.create, placedAt, totals.Payable())
	return order, nil
}

// inventItems orders a dish for two or more, which also meets the minimum for a delivery.
func (h *history) inventItems(
	order *pastOrder, habits habits, branch *storefront.Branch, orderType orders.Type,
) (lines []pricing.Line, err error) {
	keys := []string{pick(h, habits.mains)}
	if h.happens(50) {
		keys = append(keys, pick(h, habits.sides))
	}
	for position, key := range keys {
		product := branch.ActiveMenu(h.now).Listing(h.products[key])
		selection := goods.Selection{Amount: decimal.NewFromInt(pick(h, []int64{2, 2, 2, 3, 4}))}
		for _, part := range product.Parts {
			var chosen goods.Answer
			if !part.IsOptional {
				chosen.Values = []string{pick(h, part.Options).Name}
			}
			selection.Answers = append(selection.Answers, chosen)
		}
		line, err := product.Terms().Line(selection)
		if err != nil {
			return nil, err
		}
		weights := product.TaxWeights(orderType)
		lines = append(lines, pricing.Line{Gross: line.Gross, Weights: weights})
		order.items = append(order.items, h.db.OrderItem.Create().
			SetPosition(position).
			SetProductID(product.ID).
			SetCategoryID(product.HomeCategoryID()).
			SetName(product.Name).
			SetAmount(line.Amount).
			SetUnit(line.Unit).
			SetParts(line.Choices).
			SetComponents(product.Components).
			SetTerms(product.Terms()).
			SetTaxWeights(weights).
			SetNillableUnitPrice(line.UnitPrice).
			SetNillableGross(line.Gross))
	}
	return lines, nil
}

func (h *history) inventEnding(create *ent.OrderCreate, placedAt time.Time, total money.Cents) {
	confirmedAt := placedAt.Add(2 * time.Minute)
	closedAt := placedAt.Add(time.Duration(20+h.random.IntN(30)) * time.Minute)
	create.SetPaymentMethod(orders.Cash).SetClosedAt(closedAt).SetUpdatedAt(closedAt)
	switch {
	case h.happens(2):
		create.SetState(orders.Rejected).SetRejectionMessage("Wir sind gerade leider ausgelastet.")
		return
	case h.happens(3):
		create.SetState(orders.Canceled).SetConfirmedAt(confirmedAt).SetRejectionMessage("Auf Ihren Wunsch storniert.")
		return
	}

	method := pick(h, pastMethods)
	create.SetState(orders.Completed).SetPaymentMethod(method).
		SetConfirmedAt(confirmedAt).SetReadyAt(closedAt.Add(-10 * time.Minute)).SetPaidAt(closedAt)
	if method.IsOnline() {
		create.SetPaidAt(placedAt).SetPaidOnline(total)
		if h.happens(8) {
			create.SetRefunded(total / 3)
		}
	}
	if h.happens(30) {
		overall := pick(h, pastStars)
		create.SetQuestionnaire(&orders.Questionnaire{
			Rating: overall, FoodRating: max(overall, pick(h, pastStars)),
			ServiceRating: min(overall, pick(h, pastStars)), ProcessRating: pick(h, pastStars),
		})
	}
}

func (h *history) orderNumber() string {
	uid := make([]byte, 8)
	for i := range uid {
		uid[i] = pick(h, []byte("23456789BCDFGHJKMNPQRSTVWXZ"))
	}
	return string(uid)
}
