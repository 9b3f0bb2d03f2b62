package ordering

import (
	"context"
	"fmt"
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
	Options    []*ChosenOption
}

// Booking finds the appointments at which the branch is open, has a place left, and all the products
// are available.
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
	return s.booking(ctx, branch, wish, s.clock.Now())
}

func (s *Service) booking(ctx context.Context, branch *catalog.Branch, wish Wish, now time.Time) (hours.Booking, error) {
	menu := branch.ActiveMenu(now)
	calendars := []hours.Calendar{hours.Weekly(branch.HoursFor(wish.Type))}
	if _, isOffered := branch.Requirements(wish.Type); !isOffered || submitAction(branch, wish.Type, now) == nil {
		calendars = append(calendars, hours.Never)
	}
	calendars = append(calendars, wish.inStock(branch))
	var listings []*catalog.Listing
	for _, id := range wish.ProductIDs {
		if listing := menu.Listing(id); listing != nil {
			listings = append(listings, listing)
			calendars = append(calendars, listing.Calendar())
		}
	}
	booking := hours.NewBooking(hours.All(calendars...), branch.Zone(), now, earliest(branch, wish.Type, listings, now))
	full, err := s.fullSlots(ctx, branch, wish.Type, booking.Span())
	return booking.Except(full), err
}

// earliest is the first instant that the branch can have all the products ready at.
func earliest(branch *catalog.Branch, orderType orders.Type, listings []*catalog.Listing, now time.Time) time.Time {
	ready := branch.StoredThrottles.On(orderType, now).Delay(afterLeadTimes(branch, listings, now))
	if branch.OrderableFrom != nil && branch.OrderableFrom.After(ready) {
		return *branch.OrderableFrom
	}
	return ready
}

func afterLeadTimes(branch *catalog.Branch, listings []*catalog.Listing, now time.Time) time.Time {
	ready := now
	for _, listing := range listings {
		if at := listing.ReadyAt(now, branch.Zone()); at.After(ready) {
			ready = at
		}
	}
	return ready
}

// submitAction is nil while the branch is closed or paused for the order type and takes no pre-orders.
func submitAction(branch *catalog.Branch, orderType orders.Type, now time.Time) *orders.Submit {
	isPaused := branch.StoredThrottles.On(orderType, now).Mode == orders.Paused
	switch {
	case branch.IsQuotationRequired:
		return new(orders.SubmitQuotation)
	case !isPaused && hours.Weekly(branch.HoursFor(orderType)).IsOpen(now, branch.Zone()):
		return new(orders.SubmitOrder)
	case branch.IsPreorderEnabled:
		return new(orders.SubmitPreorder)
	}
	return nil
}

// errPaused says when ordering resumes.
func errPaused(pause orders.Throttle, now time.Time, zone *time.Location) *fault.Error {
	message := fmt.Sprintf("Für %s nehmen wir gerade keine Bestellungen an.", pause.OrderType.Label())
	if pause.ResumesAt != nil {
		message += fmt.Sprintf(" Weiter geht es %s.", describeFrom(now, *pause.ResumesAt, zone))
	}
	return fault.New(fault.Closed, "%s", message)
}

// describeFrom names an instant, with its date unless that is today's.
func describeFrom(now, instant time.Time, zone *time.Location) string {
	clock := instant.In(zone).Format("um 15:04 Uhr")
	if day := civil.DateOf(instant, zone); day != civil.DateOf(now, zone) {
		return "am " + day.German() + " " + clock
	}
	return clock
}

func (q *Quote) checkTiming(cart Cart, now time.Time) {
	branch := q.branch
	var listings []*catalog.Listing
	for _, line := range q.Lines {
		if line.listing != nil {
			listings = append(listings, line.listing)
		}
	}
	throttle := branch.StoredThrottles.On(cart.Type, now)
	isPaused := throttle.Mode == orders.Paused

	q.SubmitAction = submitAction(branch, cart.Type, now)
	q.IsAppointmentRequired = q.needsAppointment(listings, isPaused, now)

	switch {
	case q.SubmitAction == nil && isPaused:
		q.refuse("", errPaused(throttle, now, branch.Zone()))
	case q.SubmitAction == nil && cart.Type == orders.Delivery && branch.EitherHours().IsOpen(now, branch.Zone()):
		q.refuse("", errNoDelivery)
	case q.SubmitAction == nil:
		q.refuse("", errClosed)
	case cart.Appointment != nil:
		ready := earliest(branch, cart.Type, listings, now)
		booking := hours.NewBooking(hours.Weekly(branch.HoursFor(cart.Type)), branch.Zone(), now, ready)
		q.refuse("appointment", booking.Check(*cart.Appointment))
	case isPaused:
		pause := errPaused(throttle, now, branch.Zone())
		q.refuse("appointment", fault.New(pause.Code, "%s %s", pause.Message, errNoAppointment.Message))
	case q.IsAppointmentRequired:
		q.refuse("appointment", errNoAppointment)
	}
	q.checkAvailability(cart.Appointment, now)
	q.checkSoldOut(cart.Appointment, now)
}

// needsAppointment does not ask about busy mode: that only makes "as soon as possible" later.
func (q *Quote) needsAppointment(listings []*catalog.Listing, isPaused bool, now time.Time) bool {
	branch := q.branch
	isAhead := q.SubmitAction != nil && (isPaused || *q.SubmitAction == orders.SubmitPreorder)
	isNotYetOrderable := branch.OrderableFrom != nil && branch.OrderableFrom.After(now)
	return branch.IsAppointmentRequired || isAhead || isNotYetOrderable || afterLeadTimes(branch, listings, now).After(now)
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
