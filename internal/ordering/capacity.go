package ordering

import (
	"context"
	"fmt"
	"slices"
	"time"

	"theke/domain/civil"
	"theke/domain/fault"
	"theke/domain/hours"
	"theke/domain/orders"
	"theke/domain/viewer"
	"theke/ent/order"
	"theke/internal/catalog"
)

// quoteWithCapacity is newQuote, which reads only memory, and the one rule that counts orders.
func (s *Service) quoteWithCapacity(ctx context.Context, snapshot *catalog.Snapshot, cart Cart) (*Quote, error) {
	quote, err := newQuote(snapshot, cart, s.clock.Now())
	if err != nil {
		return nil, err
	}
	return quote, s.checkCapacity(ctx, quote, cart)
}

// checkCapacity refuses a cart whose slot is full. Without a limit it reads nothing.
func (s *Service) checkCapacity(ctx context.Context, q *Quote, cart Cart) error {
	if _, isLimited := q.branch.SlotCapacity.Places(cart.Type); !isLimited || q.SubmitAction == nil {
		return nil
	}
	if slices.ContainsFunc(q.Errors, func(failure *fault.Error) bool { return failure.Field == "appointment" }) {
		return nil
	}
	err := s.requirePlace(ctx, q, cart, s.clock.Now())
	if !fault.Is(err, fault.SlotFull) {
		return err
	}
	q.IsAppointmentRequired = q.IsAppointmentRequired || cart.Appointment == nil
	q.refuse("", err)
	return nil
}

func (d *checkedDraft) needsPlace() bool {
	_, isLimited := d.quote.branch.SlotCapacity.Places(d.Type)
	return isLimited && !d.mayOverbook
}

// holdPlace checks again in the order's transaction, and keeps others from the slot until it ends.
func (s *Service) holdPlace(ctx context.Context, d *checkedDraft, placed time.Time) error {
	if !d.needsPlace() {
		return nil
	}
	if err := s.db.Lock(ctx, fmt.Sprintf("slots:%d:%s", d.quote.branch.ID, d.Type)); err != nil {
		return err
	}
	return s.requirePlace(ctx, d.quote, d.Cart, placed)
}

// requirePlace fails with SlotFull, naming the next appointment that is free.
func (s *Service) requirePlace(ctx context.Context, q *Quote, cart Cart, now time.Time) error {
	zone := q.branch.Zone()
	slot := q.branch.SlotCapacity.Slot(dueAt(cart.Appointment, now), zone)
	full, err := s.fullSlots(ctx, q.branch, cart.Type, slot)
	if err != nil || len(full) == 0 {
		return err
	}

	wish := Wish{Type: cart.Type}
	for _, item := range cart.Items {
		wish.ProductIDs = append(wish.ProductIDs, item.ProductID)
	}
	booking, err := s.booking(ctx, q.branch, wish, now)
	if err != nil {
		return err
	}
	message := "Dieser Termin ist leider schon ausgebucht. Bitte wählen Sie einen anderen."
	if cart.Appointment == nil {
		message = "Im Moment sind wir leider ausgelastet. Bitte wählen Sie einen späteren Termin."
	}
	if next, exists := booking.Except([]hours.Interval{{To: slot.To}}).First(); exists {
		message += fmt.Sprintf(" Der nächste freie ist %s.", describeFrom(now, next, zone))
	}
	return fault.New(fault.SlotFull, "%s", message).At("appointment")
}

// fullSlots lists the slots without a free place, of those that an interval touches.
func (s *Service) fullSlots(
	ctx context.Context, branch *catalog.Branch, orderType orders.Type, within hours.Interval,
) ([]hours.Interval, error) {
	capacity, zone := branch.SlotCapacity, branch.Zone()
	if _, isLimited := capacity.Places(orderType); !isLimited {
		return nil, nil
	}
	within.From = capacity.Slot(within.From, zone).From
	from, to := within.From.Add(-orders.PromiseReach), within.To.Add(orders.PromiseReach)

	// The days let the index of ticket numbers find the orders, so they need none of their own.
	near, err := s.db.Order.Query().
		Where(
			order.BranchID(branch.ID),
			order.FulfilmentDayGTE(civil.DateOf(from, zone)), order.FulfilmentDayLTE(civil.DateOf(to, zone)),
			order.DueAtGTE(from), order.DueAtLT(to),
			order.TypeEQ(orderType), order.StateNotIn(orders.Aborted...),
		).
		Select(order.FieldCreatedAt, order.FieldDueAt, order.FieldRequestedAppointment).
		All(viewer.Unrestricted(ctx))

	var held []time.Time
	for _, o := range near {
		if instant := orders.CountsAt(o.CreatedAt, o.DueAt, o.RequestedAppointment != nil); within.Contains(instant) {
			held = append(held, instant)
		}
	}
	return capacity.Full(orderType, held, zone), err
}
