package ordering

import (
	"context"
	"slices"

	"theke/domain/orders"
	"theke/domain/pricing"
	"theke/domain/viewer"
	"theke/ent"
	"theke/internal/catalog"
)

// followAddress lets a corrected postcode pick the delivery area again, and the sums follow. Staff
// may deliver beyond the lists, so a postcode on none is only noted. The detail is for the timeline,
// which holds no personal data, and is empty if there is nothing to say.
func (s *Service) followAddress(
	ctx context.Context, branch *catalog.Branch, current *ent.Order, update *ent.OrderUpdateOne,
) (detail string, err error) {
	customer, isChanged := update.Mutation().Customer()
	if !isChanged || branch == nil || !current.IsDelivery() || !current.AreItemsEditable() {
		return "", nil
	}
	zipCode := destinationOf(customer)
	if zipCode == destinationOf(current.Customer) {
		return "", nil
	}

	var charged string
	if current.DeliveryArea != nil {
		charged = current.DeliveryArea.Area
	}
	listed := branch.AreaCovering(zipCode)
	switch {
	case listed == nil && slices.ContainsFunc(branch.DeliveryAreas, pricing.DeliveryArea.HasZipCodes):
		return "Die neue Postleitzahl steht in keinem Liefergebiet, die Liefergebühr bleibt", nil
	case listed == nil || listed.Area == charged:
		return "", nil
	}

	items, err := s.itemsOf(viewer.Unrestricted(ctx), current.ID)
	if err != nil {
		return "", err
	}
	moved := *current
	moved.DeliveryArea = orderedArea(*listed)
	if withNewTip, isSet := update.Mutation().Pricing(); isSet {
		moved.Pricing = withNewTip
	}
	totals := totalsOf(&moved, items)
	update.SetDeliveryArea(moved.DeliveryArea).SetPricing(totals).SetTotalGross(totals.TotalGross)
	return "Neues Liefergebiet: " + listed.Area + "; Summe " + totals.TotalText(current.Currency) + withdrawOffer(current, update), nil
}

func destinationOf(customer orders.Customer) string {
	return pricing.ReadZipCode(Draft{Customer: customer}.addressedCart("").Destination)
}
