package ordering

import (
	"crypto/rand"
	"strings"
	"time"

	"theke/domain/orders"
	"theke/domain/text"
	"theke/ent"
	"theke/internal/catalog"
)

func (a *arrival) fill(create *ent.OrderCreate) {
	d, now := a.checkedDraft, a.at
	branch, uid := d.quote.branch, newUID()
	state := orders.AwaitingConfirmation
	if d.PaymentMethod.IsOnline() {
		state = orders.AwaitingPayment
	}

	create.SetCreatedAt(now).
		SetUID(uid).
		SetHash(strings.ToLower(rand.Text())).
		SetSearch(searchText(uid, d.Customer)).
		SetBranchID(branch.ID).
		SetBranchSnapshot(snapshotOf(branch)).
		SetState(state).
		SetType(d.Type).
		SetIsQuotation(d.isQuotation).
		SetNillableRequestedAppointment(d.Appointment).
		SetNillableAppointment(d.Appointment).
		SetDueAt(dueAt(d.Appointment, now)).
		SetFulfilmentDay(a.ticketDay().day).
		SetCustomer(d.Customer).
		SetComment(d.Comment).
		SetCurrency(d.currency).
		SetPricing(d.quote.Pricing).
		SetTotalGross(d.quote.Pricing.TotalGross).
		SetPaymentMethod(d.PaymentMethod)
	if a.key.hash != "" {
		create.SetIdempotencyKey(a.key.hash).SetRequestDigest(a.key.digest)
	}
	if d.isConfirmed {
		create.SetState(orders.Confirmed).SetConfirmedAt(now)
	}
	if d.quote.area != nil {
		create.SetDeliveryArea(orderedArea(*d.quote.area))
	}
	if d.quote.bill.Coupon != nil {
		create.SetCouponID(d.quote.couponID).SetCoupon(d.quote.bill.Coupon)
	}
	if d.table != nil {
		create.SetTableIdentifier(d.table.Identifier)
	}
	if d.donatee != nil {
		create.SetDonateeID(d.donatee.ID).SetDonateeName(d.donatee.Name).SetDonation(orders.Donation)
	}
}

// fill copies all that the line was priced by, so that the catalogue may change afterwards.
func (l *QuoteLine) fill(item *ent.OrderItemCreate) {
	item.SetProductID(l.listing.ID).
		SetCategoryID(l.listing.HomeCategoryID()).
		SetName(l.listing.Name).
		SetAmount(l.Amount).
		SetUnit(l.Unit).
		SetParts(l.Choices).
		SetComponents(l.listing.Components).
		SetTerms(l.listing.Terms()).
		SetTaxWeights(l.weights).
		SetNillableUnitPrice(l.UnitPrice).
		SetNillableGross(l.Gross).
		SetCalculationModel(l.CalculationModel)
}

func dueAt(appointment *time.Time, placed time.Time) time.Time {
	if appointment != nil {
		return *appointment
	}
	return placed
}

// newUID makes an order number to read out on the phone: no vowels, and no 0, 1 or L.
func newUID() string {
	const alphabet = "23456789BCDFGHJKMNPQRSTVWXZ"
	uid := make([]byte, 8)
	_, _ = rand.Read(uid)
	for i, random := range uid {
		uid[i] = alphabet[int(random)%len(alphabet)]
	}
	return string(uid)
}

func searchText(uid string, c orders.Customer) string {
	return text.Fold(strings.Join([]string{
		uid, c.Name(), c.CompanyName, c.Email, c.Phone, asDialledAtHome(c.Phone), c.Street, c.DeliveryLastName, c.DeliveryStreet,
	}, " "))
}

// asDialledAtHome is a number without its country code, which is how a caller reads it out.
func asDialledAtHome(phone string) string {
	for code, prefix := range map[string]string{"+43": "0", "+49": "0", "+41": "0", "+423": ""} {
		if rest, isHome := strings.CutPrefix(phone, code); isHome {
			return prefix + rest
		}
	}
	return ""
}

func snapshotOf(b *catalog.Branch) orders.Branch {
	return orders.Branch{
		ID: b.ID, Identifier: b.Identifier, Name: b.Name,
		Street: b.Street, ZipCode: b.ZipCode, City: b.City,
		Phone: b.Phone, Email: b.Email, TimeZone: b.TimeZone,
	}
}
