package notify

import (
	"context"
	"time"

	"theke/domain/fault"
	"theke/domain/orders"
	"theke/domain/viewer"
	"theke/ent"
	"theke/ent/ordermessage"
	"theke/internal/ordering"
)

const maxListed = 50

var errNotPaid = fault.New(fault.Conflict, "Zu einer Bestellung, deren Online-Zahlung fehlt, gibt es keine Bestätigung.")

// Message is a mail or SMS to an order's customer, as staff see it.
type Message struct {
	ID        int
	Label     string
	State     ordermessage.State
	Error     string
	CreatedAt time.Time
	SentAt    *time.Time
}

// Correspondence is what an order's customer was sent, and what could be sent again.
type Correspondence struct {
	Messages []*Message
	// EmailObstacle and SMSObstacle say why Resend would refuse that channel.
	EmailObstacle, SMSObstacle *string
}

// Correspondence describes the messages of an order that the viewer may see.
func (s *Service) Correspondence(ctx context.Context, orderID int) (*Correspondence, error) {
	o, shop, err := s.orderAndSettings(ctx, orderID)
	if err != nil {
		return nil, err
	}
	stored, err := s.db.OrderMessage.Query().
		Where(ordermessage.OrderID(o.ID), ordermessage.TopicNotIn(branchTopics...)).
		Order(ent.Desc(ordermessage.FieldID)).
		Limit(maxListed).
		All(ctx)
	if err != nil {
		return nil, err
	}

	c := &Correspondence{
		Messages:      make([]*Message, len(stored)),
		EmailObstacle: textOf(checkResend(shop, o, ordermessage.ChannelEmail)),
		SMSObstacle:   textOf(checkResend(shop, o, ordermessage.ChannelSms)),
	}
	for i, m := range stored {
		c.Messages[i] = &Message{
			ID: m.ID, Label: describe(m.Channel, m.Topic), State: m.State, Error: m.Error,
			CreatedAt: m.CreatedAt, SentAt: m.SentAt,
		}
	}
	return c, nil
}

// Resend queues the message that describes an order as it now stands, and notes that on its timeline.
func (s *Service) Resend(ctx context.Context, orderID int, channel ordermessage.Channel) (o *ent.Order, err error) {
	err = s.db.Write(ctx, func(ctx context.Context) (err error) {
		var shop *ent.Settings
		if o, shop, err = s.orderAndSettings(ctx, orderID); err != nil {
			return err
		}
		if err := checkResend(shop, o, channel); err != nil {
			return err
		}
		d := due{topic: currentTopic(o), order: o}
		event := ordering.Event{Type: orders.EventMessageResent, Detail: describe(channel, d.topic)}
		if err := s.ordering.Note(ctx, orderID, event); err != nil {
			return err
		}
		return s.queue(viewer.Unrestricted(ctx), d, channel, nil)
	})
	if err != nil {
		return nil, err
	}
	return o, nil
}

func (s *Service) orderAndSettings(ctx context.Context, orderID int) (*ent.Order, *ent.Settings, error) {
	o, err := s.db.Order.Get(ctx, orderID)
	if ent.IsNotFound(err) {
		return nil, nil, ordering.ErrNotFound
	}
	if err != nil {
		return nil, nil, err
	}
	shop, err := s.settings(ctx)
	return o, shop, err
}

func checkResend(shop *ent.Settings, o *ent.Order, channel ordermessage.Channel) error {
	if !hasArrived(o) {
		return errNotPaid
	}
	return customerOn(channel, o).obstacle(shop)
}

func textOf(obstacle error) *string {
	if obstacle == nil {
		return nil
	}
	return new(obstacle.Error())
}
