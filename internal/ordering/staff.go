package ordering

import (
	"context"
	"strings"
	"time"

	"theke/domain/fault"
	"theke/domain/orders"
	"theke/domain/text"
	"theke/ent"
)

// A tablet's clock or a slow tap may put "now" slightly in the past.
const pastTolerance = 5 * time.Minute

// Confirm accepts an order, at a promised time unless that is nil.
func (s *Service) Confirm(ctx context.Context, id int, promised *time.Time) (*ent.Order, error) {
	return s.change(ctx, id, func(ctx context.Context, current *ent.Order, update *ent.OrderUpdateOne) (*Event, error) {
		if current.IsOpenQuotation() {
			return nil, errNeedsOffer
		}
		if moved, err := s.move(current, update, orders.Confirmed); !moved {
			return nil, err
		}
		if promised == nil || sameTime(promised, current.Appointment) {
			return &Event{Type: orders.EventStateChanged}, nil
		}
		if err := s.checkAhead(promised, "appointment"); err != nil {
			return nil, err
		}
		event := &Event{Type: orders.EventStateChanged, Detail: "Zugesagt für " + describeTime(current, promised)}
		return event, s.reschedule(ctx, current, update, promised)
	})
}

// Move takes an order to a state. The message is the reason for rejecting or cancelling it.
func (s *Service) Move(ctx context.Context, id int, next orders.State, message *string) (*ent.Order, error) {
	return s.change(ctx, id, func(_ context.Context, current *ent.Order, update *ent.OrderUpdateOne) (*Event, error) {
		if moved, err := s.move(current, update, next); !moved {
			return nil, err
		}
		event := &Event{Type: orders.EventStateChanged}
		if message != nil && strings.TrimSpace(*message) != "" {
			event.Detail = strings.TrimSpace(*message)
			update.SetRejectionMessage(event.Detail)
		}
		var failures fault.List
		failures.Add("message", text.MaxLength(orders.MaxComment)(event.Detail))
		return event, failures.Err()
	})
}

func (s *Service) checkAhead(instant *time.Time, field string) error {
	if instant != nil && instant.Before(s.clock.Now().Add(-pastTolerance)) {
		return fault.Invalidf("Dieser Termin liegt in der Vergangenheit.").At(field)
	}
	return nil
}

func orEmpty(value *string) string {
	if value == nil {
		return ""
	}
	return strings.TrimSpace(*value)
}
