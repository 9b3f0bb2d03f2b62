package ordering

import (
	"context"
	"strings"
	"time"

	"github.com/99designs/gqlgen/graphql"

	"theke/domain/fault"
	"theke/domain/money"
	"theke/domain/orders"
	"theke/domain/viewer"
	"theke/ent"
)

// Changes is what staff can change about an order besides its state and lines.
type Changes struct {
	Comment            graphql.Omittable[*string]
	Customer           *orders.Customer
	Appointment        graphql.Omittable[*time.Time]
	CounterAppointment graphql.Omittable[*time.Time]
	Tip                *money.Cents
}

// Update applies changes. Given a revision, it refuses an order that has changed since.
func (s *Service) Update(ctx context.Context, id int, revision *int, changes Changes) (*ent.Order, error) {
	// With another email address and a resent mail, a view's key would get the status link.
	if changes.Customer != nil && viewer.From(ctx).IsKey() {
		return nil, fault.ErrForbidden
	}
	snapshot, err := s.catalog.Snapshot(ctx)
	if err != nil {
		return nil, err
	}
	return s.changeRevision(ctx, id, revision, func(ctx context.Context, current *ent.Order, update *ent.OrderUpdateOne) (*Event, error) {
		event := &Event{Type: orders.EventEdited}
		details, err := changePersonalData(current, update, changes)
		if err != nil {
			return nil, err
		}
		if changes.Tip != nil && *changes.Tip != current.Pricing.Tip {
			detail, err := changeTip(ctx, current, update, *changes.Tip)
			if err != nil {
				return nil, err
			}
			details = append(details, detail)
		}
		if changes.Customer != nil {
			detail, err := s.followAddress(ctx, snapshot.BranchByID(current.BranchID), current, update)
			if err != nil {
				return nil, err
			}
			if detail != "" {
				details = append(details, detail)
			}
		}
		if at, isSet := changes.Appointment.ValueOK(); isSet && !sameTime(at, current.Appointment) {
			if err := s.moveAppointment(ctx, current, update, at); err != nil {
				return nil, err
			}
			details = append(details, "Neuer Termin: "+describeTime(current, at)+withdrawOffer(current, update))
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

// changePersonalData describes what it changed without quoting it, so the timeline holds none of it.
func changePersonalData(current *ent.Order, update *ent.OrderUpdateOne, changes Changes) (details []string, err error) {
	if comment, isSet := changes.Comment.ValueOK(); isSet && orEmpty(comment) != current.Comment {
		update.SetComment(orEmpty(comment))
		details = append(details, "Kommentar geändert")
	}
	if changes.Customer != nil && *changes.Customer != current.Customer {
		needsAddress := current.IsDelivery() && current.Customer.Street != ""
		customer, err := changes.Customer.CheckedForStaff(current.Type, needsAddress)
		if err != nil {
			var failures fault.List
			failures.Add("customer", err)
			return nil, failures
		}
		if customer != current.Customer {
			update.SetCustomer(customer).SetSearch(searchText(current.UID, customer))
			details = append(details, "Kontaktdaten geändert")
		}
	}
	if len(details) > 0 && current.AnonymizedAt != nil {
		return nil, fault.New(fault.Conflict, "Eine anonymisierte Bestellung kann nicht mehr geändert werden.")
	}
	return details, nil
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
	case current.IsQuotation:
		return "", fault.New(fault.Conflict,
			"Bei einer Anfrage gehört der Termin zum Angebot. Bitte ändern Sie ihn und senden Sie dann das Angebot.")
	}
	update.SetCounterAppointment(*at)
	return "Vorgeschlagen: " + describeTime(current, at), s.checkAhead(at, "counterAppointment")
}
