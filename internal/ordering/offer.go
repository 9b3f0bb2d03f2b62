package ordering

import (
	"context"

	"theke/domain/fault"
	"theke/domain/money"
	"theke/domain/orders"
	"theke/domain/text"
	"theke/domain/viewer"
	"theke/ent"
	"theke/ent/orderevent"
)

var (
	errNeedsOffer = fault.New(fault.Conflict,
		"Das ist eine Anfrage. Bitte senden Sie ein Angebot; mit dessen Annahme ist die Bestellung bestätigt.")
	errNoQuotation = fault.New(fault.Conflict, "Ein Angebot ist nur zu einer offenen Anfrage möglich.")
	errNoOffer     = fault.New(fault.Conflict, "Zu dieser Anfrage ist derzeit kein Angebot offen.")
	errOfferLapsed = fault.New(fault.Conflict, "Der Termin dieses Angebots ist verstrichen. Bitte vereinbaren Sie einen neuen.")
)

// SendOffer puts a quotation before its customer as it stands. Sending the same offer again changes
// nothing.
func (s *Service) SendOffer(ctx context.Context, id int, revision *int, message *string) (*ent.Order, error) {
	return s.changeRevision(ctx, id, revision, func(ctx context.Context, current *ent.Order, update *ent.OrderUpdateOne) (*Event, error) {
		if err := s.checkOffer(current); err != nil {
			return nil, err
		}
		sent, err := s.OfferMessage(ctx, current)
		if err != nil || (current.HasOpenOffer() && orEmpty(sent) == orEmpty(message)) {
			return nil, err
		}
		update.SetOfferSentAt(s.clock.Now())
		var failures fault.List
		failures.Add("message", text.MaxLength(orders.MaxComment)(orEmpty(message)))
		return &Event{Type: orders.EventOfferSent, Detail: orEmpty(message)}, failures.Err()
	})
}

// OfferMessage is what staff wrote with the open offer, or nil.
func (s *Service) OfferMessage(ctx context.Context, o *ent.Order) (*string, error) {
	if !o.HasOpenOffer() {
		return nil, nil
	}
	sent, err := s.db.OrderEvent.Query().
		Where(orderevent.OrderID(o.ID), orderevent.TypeEQ(orders.EventOfferSent)).
		Order(ent.Desc(orderevent.FieldID)).
		First(viewer.Unrestricted(ctx))
	if err != nil || sent.Detail == "" {
		return nil, ent.MaskNotFound(err)
	}
	return &sent.Detail, nil
}

// AcceptOffer confirms the order, unless its total is another than the customer saw.
func (s *Service) AcceptOffer(ctx context.Context, link Link, expectedTotal *money.Cents) (*ent.Order, error) {
	return s.changeAsCustomer(ctx, link, func(ctx context.Context, current *ent.Order, update *ent.OrderUpdateOne) (*Event, error) {
		if !current.HasOpenOffer() {
			return nil, s.requireAnswered(ctx, current, orders.EventOfferAnswer, orders.Confirmed, errNoOffer)
		}
		if err := checkTotal(expectedTotal, current.Pricing.Payable(), current.Currency); err != nil {
			return nil, err
		}
		return s.agree(current, update, "Angenommen")
	})
}

// DeclineOffer cancels the order.
func (s *Service) DeclineOffer(ctx context.Context, link Link) (*ent.Order, error) {
	return s.changeAsCustomer(ctx, link, func(ctx context.Context, current *ent.Order, update *ent.OrderUpdateOne) (*Event, error) {
		if !current.HasOpenOffer() {
			return nil, s.requireAnswered(ctx, current, orders.EventOfferAnswer, orders.Canceled, errNoOffer)
		}
		_, err := s.move(current, update, orders.Canceled)
		return &Event{Type: orders.EventOfferAnswer, Detail: "Abgelehnt"}, err
	})
}

// ConfirmOffer confirms a quotation whose customer has told staff that they agree.
func (s *Service) ConfirmOffer(ctx context.Context, id int, revision *int) (*ent.Order, error) {
	return s.changeRevision(ctx, id, revision, func(_ context.Context, current *ent.Order, update *ent.OrderUpdateOne) (*Event, error) {
		if current.IsQuotation && current.State == orders.Confirmed {
			return nil, nil
		}
		return s.agree(current, update, "Zusage vom Personal eingetragen")
	})
}

func (s *Service) agree(current *ent.Order, update *ent.OrderUpdateOne, how string) (*Event, error) {
	if err := s.checkOffer(current); err != nil {
		return nil, err
	}
	_, err := s.move(current, update, orders.Confirmed)
	return &Event{Type: orders.EventOfferAnswer, Detail: how + ": " + current.Pricing.TotalText(current.Currency)}, err
}

func (s *Service) checkOffer(o *ent.Order) error {
	switch {
	case !o.IsOpenQuotation():
		return errNoQuotation
	case o.Pricing.IsProvisional:
		return errUnpriced
	case s.checkAhead(o.Appointment, "") != nil:
		return errOfferLapsed
	}
	return nil
}

// withdrawOffer keeps a customer from accepting what they have not seen. It returns the words to add
// to the change's timeline entry.
func withdrawOffer(current *ent.Order, update *ent.OrderUpdateOne) string {
	if !current.HasOpenOffer() {
		return ""
	}
	update.ClearOfferSentAt()
	return "; Angebot zurückgezogen"
}
