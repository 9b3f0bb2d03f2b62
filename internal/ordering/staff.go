package ordering

import (
	"context"
	"strings"
	"time"

	"github.com/99designs/gqlgen/graphql"

	"theke/domain/fault"
	"theke/domain/orders"
	"theke/domain/text"
	"theke/ent"
	"theke/ent/logentry"
	"theke/internal/live"
	"theke/internal/records"
)

// A tablet's clock or a slow tap may put "now" slightly in the past.
const pastTolerance = 5 * time.Minute

// Confirm accepts an order, at a promised time unless that is nil.
func (s *Service) Confirm(ctx context.Context, id int, promised *time.Time) (*ent.Order, error) {
	return s.change(ctx, id, func(ctx context.Context, current *ent.Order, update *ent.OrderUpdateOne) (*Event, error) {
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

// Changes is what staff can change about an order besides its state and lines.
type Changes struct {
	Comment            graphql.Omittable[*string]
	Appointment        graphql.Omittable[*time.Time]
	CounterAppointment graphql.Omittable[*time.Time]
}

// Update applies changes. Given a revision, it refuses an order that has changed since.
func (s *Service) Update(ctx context.Context, id int, revision *int, changes Changes) (*ent.Order, error) {
	return s.change(ctx, id, func(ctx context.Context, current *ent.Order, update *ent.OrderUpdateOne) (*Event, error) {
		if revision != nil && *revision != current.Revision {
			return nil, fault.ErrStale
		}
		event := &Event{Type: orders.EventEdited}
		var details []string

		if comment, isSet := changes.Comment.ValueOK(); isSet && orEmpty(comment) != current.Comment {
			update.SetComment(orEmpty(comment))
			details = append(details, "Anmerkung geändert")
		}
		if at, isSet := changes.Appointment.ValueOK(); isSet && !sameTime(at, current.Appointment) {
			if err := s.moveAppointment(ctx, current, update, at); err != nil {
				return nil, err
			}
			details = append(details, "Neuer Termin: "+describeTime(current, at))
		}
		if at, isSet := changes.CounterAppointment.ValueOK(); isSet && !sameTime(at, current.CounterAppointment) {
			detail, err := s.propose(current, update, at)
			if err != nil {
				return nil, err
			}
			event.Type, details = orders.EventTimeProposed, append(details, detail)
		}

		if len(details) == 0 {
			return nil, nil
		}
		event.Detail = strings.Join(details, "; ")
		return event, nil
	})
}

func (s *Service) moveAppointment(ctx context.Context, current *ent.Order, update *ent.OrderUpdateOne, at *time.Time) error {
	if current.State.IsFinal() {
		return fault.New(fault.Conflict, "Der Termin einer beendeten Bestellung kann nicht mehr geändert werden.")
	}
	if err := s.checkAhead(at, "appointment"); err != nil {
		return err
	}
	return s.reschedule(ctx, current, update, at)
}

func (s *Service) propose(current *ent.Order, update *ent.OrderUpdateOne, at *time.Time) (detail string, err error) {
	switch {
	case current.State != orders.AwaitingConfirmation:
		return "", fault.New(fault.Conflict, "Einen anderen Termin können Sie nur vor dem Bestätigen vorschlagen.")
	case at == nil:
		update.ClearCounterAppointment()
		return "Terminvorschlag zurückgezogen", nil
	}
	update.SetCounterAppointment(*at)
	return "Vorgeschlagen: " + describeTime(current, at), s.checkAhead(at, "counterAppointment")
}

func (s *Service) checkAhead(instant *time.Time, field string) error {
	if instant != nil && instant.Before(s.clock.Now().Add(-pastTolerance)) {
		return fault.Invalidf("Dieser Termin liegt in der Vergangenheit.").At(field)
	}
	return nil
}

// Delete removes an order that the books do not need.
func (s *Service) Delete(ctx context.Context, id int) error {
	return s.db.Write(ctx, func(ctx context.Context) error {
		current, err := s.lock(ctx, id)
		switch {
		case err != nil:
			return err
		case current.IsCompleted() || current.PaidOnline > 0:
			return fault.New(fault.Conflict,
				"Eine abgeschlossene oder online bezahlte Bestellung kann nicht gelöscht, nur anonymisiert werden.")
		}
		if err := s.db.Order.DeleteOneID(id).Exec(ctx); err != nil {
			return err
		}
		entry := s.db.LogEntry.Create().SetType(logentry.TypeDeleted).SetEntity("Order").SetEntityID(id)
		if err := records.Log(ctx, s.db, entry.SetMessage("Bestellung „"+current.UID+"“ gelöscht")); err != nil {
			return err
		}
		return s.hub.Publish(ctx, live.Orders, id)
	})
}

func orEmpty(value *string) string {
	if value == nil {
		return ""
	}
	return strings.TrimSpace(*value)
}
