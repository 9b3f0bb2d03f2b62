package ordering

import (
	"context"
	"time"

	"theke/domain/civil"
	"theke/domain/fault"
	"theke/domain/hours"
	"theke/domain/orders"
	"theke/internal/catalog"
)

var (
	errClosed        = fault.New(fault.Closed, "Derzeit haben wir leider geschlossen.")
	errNoDelivery    = fault.New(fault.Closed, "Derzeit bieten wir leider keine Lieferung an.")
	errNoAppointment = fault.New(fault.Required, "Bitte wählen Sie einen Termin aus.")
)

// Wish is what an appointment is wanted for.
type Wish struct {
	Branch     string
	Type       orders.Type
	ProductIDs []int
}

// Booking finds the appointments at which the branch is open and all the products are available.
func (s *Service) Booking(ctx context.Context, wish Wish) (hours.Booking, error) {
	snapshot, err := s.catalog.Snapshot(ctx)
	if err != nil {
		return hours.Booking{}, err
	}
	branch := snapshot.Branch(wish.Branch)
	if branch == nil {
		return hours.Booking{}, errUnknownBranch
	}
	if err := fault.AtMost(orders.MaxLines, len(wish.ProductIDs)); err != nil {
		return hours.Booking{}, err
	}

	now := s.clock.Now()
	menu := branch.ActiveMenu(now)
	calendars := []hours.Calendar{hours.Weekly(branch.HoursFor(wish.Type))}
	if _, isOffered := branch.Requirements(wish.Type); !isOffered || submitAction(branch, wish.Type, now) == nil {
		calendars = append(calendars, hours.Never)
	}
	var listings []*catalog.Listing
	for _, id := range wish.ProductIDs {
		if listing := menu.Listing(id); listing != nil {
			listings = append(listings, listing)
			calendars = append(calendars, listing.Calendar())
		}
	}
	return hours.NewBooking(hours.All(calendars...), branch.Zone(), now, earliest(branch, listings, now)), nil
}

// earliest is the first instant that the branch can have all the products ready at.
func earliest(branch *catalog.Branch, listings []*catalog.Listing, now time.Time) time.Time {
	ready := now
	if branch.OrderableFrom != nil && branch.OrderableFrom.After(ready) {
		ready = *branch.OrderableFrom
	}
	for _, listing := range listings {
		if at := listing.ReadyAt(now, branch.Zone()); at.After(ready) {
			ready = at
		}
	}
	return ready
}

// submitAction is nil while the branch is closed for the order type and takes no pre-orders.
func submitAction(branch *catalog.Branch, orderType orders.Type, now time.Time) *orders.Submit {
	switch {
	case branch.IsQuotationRequired:
		return new(orders.SubmitQuotation)
	case hours.Weekly(branch.HoursFor(orderType)).IsOpen(now, branch.Zone()):
		return new(orders.SubmitOrder)
	case branch.IsPreorderEnabled:
		return new(orders.SubmitPreorder)
	}
	return nil
}

func (q *Quote) checkTiming(cart Cart, now time.Time) {
	branch := q.branch
	var listings []*catalog.Listing
	for _, line := range q.Lines {
		if line.listing != nil {
			listings = append(listings, line.listing)
		}
	}
	ready := earliest(branch, listings, now)

	q.SubmitAction = submitAction(branch, cart.Type, now)
	isPreorder := q.SubmitAction != nil && *q.SubmitAction == orders.SubmitPreorder
	q.IsAppointmentRequired = branch.IsAppointmentRequired || isPreorder || ready.After(now)

	switch {
	case q.SubmitAction == nil && cart.Type == orders.Delivery && branch.EitherHours().IsOpen(now, branch.Zone()):
		q.refuse("", errNoDelivery)
	case q.SubmitAction == nil:
		q.refuse("", errClosed)
	case cart.Appointment != nil:
		booking := hours.NewBooking(hours.Weekly(branch.HoursFor(cart.Type)), branch.Zone(), now, ready)
		q.refuse("appointment", booking.Check(*cart.Appointment))
	case q.IsAppointmentRequired:
		q.refuse("appointment", errNoAppointment)
	}
	q.checkAvailability(cart.Appointment, now)
}

// checkAvailability goes by the appointment once there is one. While a required one is missing,
// only what is switched off can be ruled out.
func (q *Quote) checkAvailability(appointment *time.Time, now time.Time) {
	zone := q.branch.Zone()
	for i, line := range q.Lines {
		var refusal *fault.Error
		switch listing := line.listing; {
		case listing == nil:
		case appointment != nil:
			if !listing.Calendar().IsOpen(*appointment, zone) {
				refusal = fault.New(fault.NotAvailable, "„%s“ ist am %s Uhr leider nicht erhältlich.",
					listing.Name, civil.German(*appointment, zone))
			}
		case !listing.IsEnabled, !q.IsAppointmentRequired && !listing.Calendar().IsOpen(now, zone):
			refusal = fault.New(fault.NotAvailable, "„%s“ ist derzeit leider nicht erhältlich.", listing.Name)
		}
		if refusal != nil {
			q.refuseLine(i, refusal.At("productId"))
		}
	}
}
