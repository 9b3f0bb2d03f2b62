package ordering

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"theke/domain/fault"
	"theke/domain/orders"
	"theke/domain/pricing"
	"theke/internal/catalog"
)

const maxAlternativeBranches = 3

// addressedCart is the cart on its way to the customer's address, whose fields lie below a path.
func (d Draft) addressedCart(path string) Cart {
	cart := d.Cart
	cart.Destination, cart.destinationField = d.ZipCode, path+"zipCode"
	if d.IsDeliveryAddressDifferent {
		cart.Destination, cart.destinationField = d.DeliveryZipCode, path+"deliveryZipCode"
	}
	return cart
}

// DeliveryArea is the name of the area that the fee is for, or nil.
func (q *Quote) DeliveryArea() *string {
	if q.area == nil {
		return nil
	}
	return &q.area.Area
}

func (q *Quote) chooseArea(snapshot *catalog.Snapshot, cart Cart) {
	areas := q.branch.DeliveryAreas
	if cart.Type != orders.Delivery || len(areas) == 0 {
		return
	}
	q.area = q.branch.Area(cart.DeliveryArea)
	if slices.ContainsFunc(areas, pricing.DeliveryArea.HasZipCodes) {
		q.goByZipCode(snapshot, cart)
	} else {
		q.requireArea(cart)
	}
}

func (q *Quote) requireArea(cart Cart) {
	switch {
	case q.area != nil:
	case cart.DeliveryArea == "":
		q.refuse("deliveryArea", fault.New(fault.Required, "Bitte wählen Sie ein Liefergebiet aus."))
	default:
		q.refuse("deliveryArea", fault.Invalidf("In dieses Gebiet liefern wir leider nicht."))
	}
}

// goByZipCode lets the postcode overrule the area that the cart names. That one counts only for a
// postcode on no list, and only if it has no list itself.
func (q *Quote) goByZipCode(snapshot *catalog.Snapshot, cart Cart) {
	field, zipCode := cmp.Or(cart.destinationField, "zipCode"), pricing.ReadZipCode(cart.Destination)
	isFreelyChosen := func(area pricing.DeliveryArea) bool { return !area.HasZipCodes() }
	namesListedArea := q.area != nil && q.area.HasZipCodes()

	switch listed := q.branch.AreaCovering(zipCode); {
	case strings.TrimSpace(cart.Destination) == "":
		q.refuse(field, fault.New(fault.Required, "Bitte geben Sie die Postleitzahl an."))
	case zipCode == "":
		q.refuse(field, fault.Invalidf("Bitte geben Sie eine gültige Postleitzahl an."))
	case listed != nil:
		q.area = listed
	case !namesListedArea && slices.ContainsFunc(q.branch.DeliveryAreas, isFreelyChosen):
		q.requireArea(cart)
	default:
		others := snapshot.BranchesDeliveringTo(zipCode)
		q.AlternativeBranches = others[:min(len(others), maxAlternativeBranches)]
		q.refuse(field, fault.New(fault.OutOfArea,
			"An die Postleitzahl %s liefern wir leider nicht. %s", zipCode, q.describeAlternatives()))
	}
}

func (q *Quote) describeAlternatives() string {
	var sentences, names []string
	for _, other := range q.AlternativeBranches {
		names = append(names, "„"+other.Name+"“")
	}
	switch last := len(names) - 1; {
	case last == 0:
		sentences = append(sentences, fmt.Sprintf("Dorthin liefert unser Standort %s.", names[0]))
	case last > 0:
		sentences = append(sentences,
			fmt.Sprintf("Dorthin liefern unsere Standorte %s und %s.", strings.Join(names[:last], ", "), names[last]))
	}

	switch {
	case q.branch.IsTakeawayEnabled:
		sentences = append(sentences, "Sie können Ihre Bestellung gerne bei uns abholen.")
	case q.branch.IsDineInEnabled:
		sentences = append(sentences, "Sie können gerne bei uns vor Ort bestellen.")
	}
	return cmp.Or(strings.Join(sentences, " "), "Bitte wählen Sie eine andere Lieferadresse.")
}

// orderedArea is the copy that an order keeps. It leaves out the postcodes, which may be thousands.
func orderedArea(area pricing.DeliveryArea) *pricing.DeliveryArea {
	area.ZipCodes = nil
	return &area
}

// excuseDistance lets staff deliver beyond the lists, once they have named the area to charge for.
func (q *EntryQuote) excuseDistance(cart Cart) {
	i := slices.IndexFunc(q.Errors, func(failure *fault.Error) bool { return failure.Code == fault.OutOfArea })
	if i < 0 || q.area == nil {
		return
	}
	q.Warnings = append(q.Warnings, fault.New(fault.OutOfArea,
		"Die Postleitzahl %s gehört zu keinem Liefergebiet. Es gelten die Preise von „%s“.",
		pricing.ReadZipCode(cart.Destination), q.area.Area).At(q.Errors[i].Field))
	q.Errors = slices.Delete(q.Errors, i, i+1)
}

// askedOnce drops a second request for one field: both the area and the address need the postcode.
func askedOnce(failures fault.List) fault.List {
	asked := map[string]bool{}
	return slices.DeleteFunc(failures, func(failure *fault.Error) bool {
		if failure.Code != fault.Required {
			return false
		}
		isRepeat := asked[failure.Field]
		asked[failure.Field] = true
		return isRepeat
	})
}
