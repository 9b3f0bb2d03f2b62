package notify

import (
	"context"
	"errors"
	"slices"
	"time"

	"theke/domain/fault"
	"theke/ent"
	"theke/ent/devicedelivery"
	"theke/ent/ordermessage"
	"theke/internal/jobs"
	"theke/internal/ordering"
)

var (
	errOutdated  = fault.New(fault.Conflict, "Die Nachricht war inzwischen überholt.")
	errDropped   = fault.New(fault.Conflict, "Der Versand wurde abgebrochen.")
	errDeviceOff = fault.New(fault.Conflict, "Das Gerät wurde inzwischen ausgeschaltet oder umgestellt.")
)

// news is all that a message is worded from.
type news struct {
	topic ordermessage.Topic
	// order comes with its items and its branch.
	order *ent.Order
	// event is the timeline entry that an alert passes on.
	event *ent.OrderEvent
	// offerMessage is what staff wrote with an open offer.
	offerMessage *string
	shop         *ent.Settings
	now          time.Time
	// url makes a path of the shop absolute.
	url func(path string) string
}

func (n news) letter() letter {
	if isForBranch(n.topic) {
		return n.toBranch()
	}
	return n.toCustomer()
}

// send is the work of a message's job. It does nothing for a message that has been dealt with.
func (s *Service) send(ctx context.Context, id int) error {
	message, err := s.db.OrderMessage.Query().
		Where(ordermessage.ID(id), ordermessage.StateIn(ordermessage.StatePending, ordermessage.StateFailed)).
		WithOrder(func(orders *ent.OrderQuery) { ordering.WithItems(orders).WithBranch() }).
		WithDelivery(func(deliveries *ent.DeviceDeliveryQuery) { deliveries.WithDevice() }).
		Only(ctx)
	if err != nil {
		return ent.MaskNotFound(err)
	}
	n, err := s.gather(ctx, message)
	if err != nil {
		return err
	}
	isReplaced, err := s.isReplaced(ctx, message)
	if err != nil {
		return err
	}
	if isReplaced || !n.stillHolds() {
		return s.discard(ctx, message, errOutdated)
	}
	to, obstacle := addressee(n.shop, message)
	if obstacle != nil {
		return s.discard(ctx, message, obstacle)
	}

	failure := s.transmit(ctx, n.shop, to, n.letter())
	if failure != nil && errors.Is(ctx.Err(), context.Canceled) {
		return failure // The server is stopping, which is no fault of the recipient's.
	}
	outcome := attempt{failure: failure, isLast: jobs.IsPermanent(failure) || jobs.AttemptOf(ctx).IsLast}
	if err := s.record(context.WithoutCancel(ctx), message, outcome); err != nil {
		return err
	}
	return failure
}

func (s *Service) gather(ctx context.Context, message *ent.OrderMessage) (n news, err error) {
	n = news{topic: message.Topic, order: message.Edges.Order, now: s.clock.Now(), url: s.senders.Mail.URL}
	if message.EventID != nil {
		if n.event, err = s.db.OrderEvent.Get(ctx, *message.EventID); err != nil {
			return n, err
		}
	}
	if n.offerMessage, err = s.ordering.OfferMessage(ctx, n.order); err != nil {
		return n, err
	}
	n.shop, err = s.settings(ctx)
	return n, err
}

// isReplaced reports whether a later message will say the same, as when staff correct a proposal.
func (s *Service) isReplaced(ctx context.Context, message *ent.OrderMessage) (bool, error) {
	if !slices.Contains(revisableTopics, message.Topic) {
		return false, nil
	}
	return s.db.OrderMessage.Query().Where(
		ordermessage.OrderID(message.OrderID),
		ordermessage.TopicEQ(message.Topic),
		ordermessage.ChannelEQ(message.Channel),
		ordermessage.IDGT(message.ID),
	).Exist(ctx)
}

// addressee finds where a message goes, or says why it cannot go there any more.
func addressee(shop *ent.Settings, message *ent.OrderMessage) (recipient, error) {
	to := customerOn(message.Channel, message.Edges.Order)
	if delivery := message.Edges.Delivery; delivery != nil {
		d := delivery.Edges.Device
		if to = recipientOf(d); !d.IsEnabled || !isNotified(d) || d.BranchID != message.Edges.Order.BranchID {
			return to, errDeviceOff
		}
	} else if isForBranch(message.Topic) {
		to = mailboxOf(message.Edges.Order.Edges.Branch)
	}
	return to, to.obstacle(shop)
}

func (s *Service) discard(ctx context.Context, message *ent.OrderMessage, why error) error {
	reason := jobs.Reason(why)
	return s.db.Write(ctx, func(ctx context.Context) error {
		if message.DeliveryID != nil {
			delivery := s.db.DeviceDelivery.Update().Where(devicedelivery.ID(*message.DeliveryID))
			if err := delivery.SetState(devicedelivery.StateDiscarded).SetError(reason).Exec(ctx); err != nil {
				return err
			}
		}
		return s.update(message).SetState(ordermessage.StateOutdated).SetError(reason).Exec(ctx)
	})
}

// giveUp ends a message whose job an administrator has dropped.
func (s *Service) giveUp(ctx context.Context, id int) error {
	message, err := s.db.OrderMessage.Query().
		Where(ordermessage.ID(id), ordermessage.StateEQ(ordermessage.StatePending)).
		Only(ctx)
	if err != nil {
		return ent.MaskNotFound(err)
	}
	return s.discard(ctx, message, errDropped)
}

func (s *Service) record(ctx context.Context, message *ent.OrderMessage, outcome attempt) error {
	update := s.update(message).SetError(outcome.reason())
	switch {
	case outcome.failure == nil:
		update.SetState(ordermessage.StateSent).SetSentAt(s.clock.Now())
	case outcome.isLast:
		update.SetState(ordermessage.StateFailed)
	default:
		update.SetState(ordermessage.StatePending)
	}
	return s.db.Write(ctx, func(ctx context.Context) error {
		if delivery := message.Edges.Delivery; delivery != nil {
			if err := s.noteAttempt(ctx, delivery.ID, delivery.Edges.Device, outcome); err != nil {
				return err
			}
		}
		return update.Exec(ctx)
	})
}

// update does not mind that the order may have been deleted while the message was under way.
func (s *Service) update(message *ent.OrderMessage) *ent.OrderMessageUpdate {
	return s.db.OrderMessage.Update().Where(ordermessage.ID(message.ID))
}
