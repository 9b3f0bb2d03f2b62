package ordering

import (
	"context"
	"crypto/subtle"
	"fmt"

	"theke/domain/fault"
	"theke/domain/orders"
	"theke/domain/viewer"
	"theke/ent"
	"theke/ent/order"
	"theke/ent/orderevent"
)

var errNoProposal = fault.New(fault.Conflict, "Zu dieser Bestellung ist kein Terminvorschlag offen.")

// Link is the two parts of a status page's address. Knowing both makes a caller the customer.
type Link struct {
	UID  string
	Hash string
}

// asCustomer drops a staff login, so that the timeline names nobody.
func asCustomer(ctx context.Context) context.Context {
	return viewer.InNameOf(ctx, "")
}

// Open finds the order behind a link, or fails with ErrNotFound.
func (s *Service) Open(ctx context.Context, link Link) (*ent.Order, error) {
	found, err := s.db.Order.Query().Where(order.UID(link.UID)).Only(asCustomer(ctx))
	switch {
	case ent.MaskNotFound(err) != nil:
		return nil, err
	case found == nil || subtle.ConstantTimeCompare([]byte(found.Hash), []byte(link.Hash)) != 1:
		return nil, ErrNotFound
	}
	return found, nil
}

func (s *Service) changeAsCustomer(ctx context.Context, link Link, edit edit) (*ent.Order, error) {
	found, err := s.Open(ctx, link)
	if err != nil {
		return nil, err
	}
	return s.change(asCustomer(ctx), found.ID, edit)
}

// AcceptProposal confirms the order at the time that the branch proposed.
func (s *Service) AcceptProposal(ctx context.Context, link Link) (*ent.Order, error) {
	return s.answerProposal(ctx, link, orders.Confirmed)
}

// DeclineProposal cancels the order.
func (s *Service) DeclineProposal(ctx context.Context, link Link) (*ent.Order, error) {
	return s.answerProposal(ctx, link, orders.Canceled)
}

func (s *Service) answerProposal(ctx context.Context, link Link, next orders.State) (*ent.Order, error) {
	return s.changeAsCustomer(ctx, link, func(ctx context.Context, current *ent.Order, update *ent.OrderUpdateOne) (*Event, error) {
		proposed := current.CounterAppointment
		if proposed == nil {
			return nil, s.requireAnswered(ctx, current, orders.EventProposalAnswer, next, errNoProposal)
		}
		if _, err := s.move(current, update, next); err != nil {
			return nil, err
		}
		if next == orders.Canceled {
			return &Event{Type: orders.EventProposalAnswer, Detail: "Terminvorschlag abgelehnt"}, nil
		}
		event := &Event{Type: orders.EventProposalAnswer, Detail: "Angenommen: " + describeTime(current, proposed)}
		return event, s.reschedule(ctx, current, update, proposed)
	})
}

// requireAnswered lets a customer repeat the answer that led to the order's state.
func (s *Service) requireAnswered(
	ctx context.Context, current *ent.Order, answer orders.EventType, state orders.State, refusal error,
) error {
	answered, err := s.db.OrderEvent.Query().Where(
		orderevent.OrderID(current.ID), orderevent.TypeEQ(answer), orderevent.StateEQ(state),
	).Exist(ctx)
	if err == nil && (!answered || current.State != state) {
		return refusal
	}
	return err
}

// CanBeRated reports whether Rate would take a questionnaire now.
func (s *Service) CanBeRated(ctx context.Context, o *ent.Order) (bool, error) {
	snapshot, err := s.catalog.Snapshot(ctx)
	return err == nil && checkRatable(o, snapshot.Settings.EnablePluginOrderReviews) == nil, err
}

// Rate stores the one questionnaire of a completed order.
func (s *Service) Rate(ctx context.Context, link Link, answers orders.Questionnaire) (*ent.Order, error) {
	snapshot, err := s.catalog.Snapshot(ctx)
	if err != nil {
		return nil, err
	}
	return s.changeAsCustomer(ctx, link, func(_ context.Context, current *ent.Order, update *ent.OrderUpdateOne) (*Event, error) {
		if err := checkRatable(current, snapshot.Settings.EnablePluginOrderReviews); err != nil {
			return nil, err
		}
		update.SetQuestionnaire(&answers)
		return &Event{Type: orders.EventRated, Detail: fmt.Sprintf("%d von 5 Sternen", answers.Rating)}, answers.Validate()
	})
}

func checkRatable(o *ent.Order, reviewsEnabled bool) error {
	switch {
	case !reviewsEnabled:
		return fault.New(fault.Conflict, "Bewertungen sind in diesem Shop nicht möglich.")
	case !o.IsCompleted():
		return fault.New(fault.Conflict, "Sie können die Bestellung bewerten, sobald sie abgeschlossen ist.")
	case o.AnonymizedAt != nil:
		return fault.New(fault.Conflict, "Eine anonymisierte Bestellung kann nicht mehr bewertet werden.")
	case o.Questionnaire != nil:
		return fault.New(fault.Conflict, "Sie haben diese Bestellung bereits bewertet.")
	}
	return nil
}
