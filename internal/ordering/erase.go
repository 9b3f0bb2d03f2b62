package ordering

import (
	"context"

	"theke/domain/civil"
	"theke/domain/fault"
	"theke/domain/goods"
	"theke/domain/orders"
	"theke/domain/viewer"
	"theke/ent"
	"theke/ent/devicedelivery"
	"theke/ent/logentry"
	"theke/ent/orderevent"
	"theke/ent/upload"
	"theke/internal/live"
	"theke/internal/records"
)

// The details of these timeline entries never quote anything that a person wrote.
var impersonalEvents = []orders.EventType{
	orders.EventPlaced, orders.EventTimeProposed, orders.EventProposalAnswer, orders.EventEdited,
	orders.EventOfferAnswer, orders.EventPaid, orders.EventRated,
}

// Delete removes an order that the books do not need, with its files.
func (s *Service) Delete(ctx context.Context, id int) error {
	return s.db.Write(ctx, func(ctx context.Context) error {
		current, err := s.lock(ctx, id)
		switch {
		case err != nil:
			return err
		case current.State == orders.AwaitingPayment:
			return fault.New(fault.Conflict, "Für diese Bestellung läuft noch eine Zahlung. Bitte stornieren Sie sie zuerst.")
		case !current.IsDeletable():
			return fault.New(fault.Conflict,
				"Eine abgeschlossene oder online bezahlte Bestellung kann nicht gelöscht, nur anonymisiert werden.")
		}
		if err := s.deleteUploads(ctx, id); err != nil {
			return err
		}
		if err := s.db.Order.DeleteOneID(id).Exec(ctx); err != nil {
			return err
		}
		if err := s.returnCouponUse(ctx, current); err != nil {
			return err
		}
		entry := s.db.LogEntry.Create().SetType(logentry.TypeDeleted).SetEntity("Order").SetEntityID(id)
		if err := records.Log(ctx, s.db, entry.SetMessage("Bestellung „"+current.UID+"“ gelöscht")); err != nil {
			return err
		}
		s.hub.Publish(ctx, live.Orders, id)
		return nil
	})
}

// Anonymize removes the customer, every free text and every file from an order in a final state. Its
// lines, sums and ratings stay. Repeating it changes nothing.
func (s *Service) Anonymize(ctx context.Context, id int) (*ent.Order, error) {
	return s.change(ctx, id, func(ctx context.Context, current *ent.Order, update *ent.OrderUpdateOne) (*Event, error) {
		switch {
		case current.AnonymizedAt != nil:
			return nil, nil
		case !current.State.IsFinal():
			return nil, fault.New(fault.Conflict, "Nur eine beendete Bestellung kann anonymisiert werden.")
		}
		nobody := orders.Customer{Country: civil.Austria, DeliveryCountry: civil.Austria}
		update.SetAnonymizedAt(s.clock.Now()).
			ClearErasureRequestedAt().
			SetCustomer(nobody).
			SetSearch(searchText(current.UID, nobody)).
			SetComment("").
			ClearRejectionMessage().
			ClearPaymentRedirectURL().
			ClearIdempotencyKey().
			SetRequestDigest("")
		if current.Questionnaire != nil {
			ratings := *current.Questionnaire
			ratings.Comment = ""
			update.SetQuestionnaire(&ratings)
		}

		ctx = viewer.Unrestricted(ctx)
		if err := s.clearWrittenAnswers(ctx, id); err != nil {
			return nil, err
		}
		if err := s.deleteUploads(ctx, id); err != nil {
			return nil, err
		}
		// A ticket's digest would let someone test guesses at its recipient.
		if err := s.db.DeviceDelivery.Update().Where(devicedelivery.OrderID(id)).SetDigest("").Exec(ctx); err != nil {
			return nil, err
		}
		quoting := s.db.OrderEvent.Update().Where(orderevent.OrderID(id), orderevent.TypeNotIn(impersonalEvents...))
		return &Event{Type: orders.EventAnonymized}, quoting.SetDetail("").Exec(ctx)
	})
}

func (s *Service) clearWrittenAnswers(ctx context.Context, orderID int) error {
	items, err := s.itemsOf(ctx, orderID)
	if err != nil {
		return err
	}
	for _, item := range items {
		for i, choice := range item.Parts {
			if !choice.Type.HasOptions() {
				item.Parts[i].Answer = goods.Answer{}
			}
		}
		if err := s.db.OrderItem.UpdateOneID(item.ID).SetParts(item.Parts).Exec(ctx); err != nil {
			return err
		}
	}
	return nil
}

func (s *Service) deleteUploads(ctx context.Context, orderID int) error {
	_, err := s.db.Upload.Delete().Where(upload.OrderID(orderID)).Exec(records.Unlogged(viewer.Unrestricted(ctx)))
	return err
}
