package ordering

import (
	"context"
	"strconv"
	"time"

	"theke/domain/civil"
	"theke/domain/fault"
	"theke/domain/orders"
	"theke/ent"
)

// ErrNotFound also answers for an order that the caller may not see.
var ErrNotFound = fault.New(fault.NotFound, "Die Bestellung wurde nicht gefunden.")

// edit fills in an update and says what it amounts to. A nil event leaves the order as it is.
type edit func(ctx context.Context, current *ent.Order, update *ent.OrderUpdateOne) (*Event, error)

// change loads an order under the viewer's rights and edits it. Changes to one order run one after
// the other, so each sees what the last one did.
func (s *Service) change(ctx context.Context, id int, edit edit) (changed *ent.Order, err error) {
	err = s.db.Write(ctx, func(ctx context.Context) error {
		current, err := s.lock(ctx, id)
		if err != nil {
			return err
		}
		changed = current
		update := s.db.Order.UpdateOneID(id)
		event, err := edit(ctx, current, update)
		if event == nil || err != nil {
			return err
		}
		if changed, err = update.Save(ctx); err != nil {
			return err
		}
		return s.record(ctx, *event, current, changed)
	})
	if err != nil {
		return nil, err
	}
	return changed, nil
}

// changeRevision is change for staff who worked from a revision, unless that is nil.
func (s *Service) changeRevision(ctx context.Context, id int, revision *int, edit edit) (*ent.Order, error) {
	return s.change(ctx, id, func(ctx context.Context, current *ent.Order, update *ent.OrderUpdateOne) (*Event, error) {
		if revision != nil && *revision != current.Revision {
			return nil, fault.ErrStale
		}
		return edit(ctx, current, update)
	})
}

func (s *Service) lock(ctx context.Context, id int) (*ent.Order, error) {
	if err := s.db.Lock(ctx, "order:"+strconv.Itoa(id)); err != nil {
		return nil, err
	}
	current, err := s.db.Order.Get(ctx, id)
	if ent.IsNotFound(err) {
		return nil, ErrNotFound
	}
	return current, err
}

// move takes an order to another state, and reports false when it is already there.
func (s *Service) move(current *ent.Order, update *ent.OrderUpdateOne, next orders.State) (bool, error) {
	if moves, err := current.State.MoveTo(next); !moves {
		return false, err
	}
	if next == orders.Completed && current.Pricing.IsProvisional {
		return false, errUnpriced
	}
	now := s.clock.Now()
	update.SetState(next).ClearCounterAppointment().ClearPaymentRedirectURL()
	switch {
	case next == orders.Confirmed:
		update.SetConfirmedAt(now)
	case next == orders.InDelivery:
		update.SetReadyAt(now)
	case next.IsFinal():
		update.SetClosedAt(now)
	}
	if next == orders.Completed && !current.IsPaid() && !current.PaymentMethod.IsOnline() {
		update.SetPaidAt(now)
	}
	return true, nil
}

// reschedule sets when an order is due. On another day it gets one of that day's ticket numbers.
func (s *Service) reschedule(ctx context.Context, current *ent.Order, update *ent.OrderUpdateOne, appointment *time.Time) error {
	if appointment == nil {
		update.ClearAppointment()
	}
	due := dueAt(appointment, current.CreatedAt)
	update.SetNillableAppointment(appointment).SetDueAt(due)

	day := civil.DateOf(due, current.Zone())
	if day == current.FulfilmentDay {
		return nil
	}
	ticket, err := s.nextTickets(ctx, ticketDay{current.BranchID, day}, 1)
	update.SetFulfilmentDay(day).SetTicketNumber(ticket)
	return err
}

func sameTime(a, b *time.Time) bool {
	if a == nil || b == nil {
		return a == b
	}
	return a.Equal(*b)
}

func describeTime(o *ent.Order, instant *time.Time) string {
	if instant == nil {
		return "so bald wie möglich"
	}
	return civil.German(*instant, o.Zone()) + " Uhr"
}
