package notify

import (
	"context"
	"slices"
	"strings"

	"theke/domain/civil"
	"theke/ent"
	"theke/ent/device"
	"theke/ent/orderevent"
	"theke/ent/orderitem"
	"theke/ent/ordermessage"
	"theke/internal/database"
	"theke/internal/mail"
	"theke/internal/ordering"
	"theke/internal/routing"
)

// What orders that are placed together read only once.
type (
	settingsKey struct{}
	branchKey   int
	devicesKey  int
)

// due is a message that is about to be queued.
type due struct {
	topic ordermessage.Topic
	order *ent.Order
	// eventID is the timeline entry that an alert passes on.
	eventID *int
}

func (s *Service) onEvent(ctx context.Context, event ordering.Event, before, after *ent.Order) error {
	forCustomer := due{topic: customerTopic(event, before, after), order: after}
	forBranch := due{topic: branchTopic(event, before, after), order: after}
	if forCustomer.topic == noTopic && forBranch.topic == noTopic {
		return nil
	}
	shop, err := database.OncePerBatch(ctx, settingsKey{}, func() (*ent.Settings, error) { return s.settings(ctx) })
	if err != nil {
		return err
	}

	if forCustomer.topic != noTopic {
		if err := s.tellCustomer(ctx, shop, forCustomer); err != nil {
			return err
		}
	}
	if forBranch.topic == noTopic {
		return nil
	}
	if forBranch.topic == ordermessage.TopicAlert {
		latest := s.db.OrderEvent.Query().
			Where(orderevent.OrderID(after.ID), orderevent.TypeEQ(event.Type)).
			Order(ent.Desc(orderevent.FieldID))
		id, err := latest.FirstID(ctx)
		if err != nil {
			return err
		}
		forBranch.eventID = &id
	}
	return s.tellBranch(ctx, shop, forBranch)
}

func (s *Service) tellCustomer(ctx context.Context, shop *ent.Settings, d due) error {
	channels := []ordermessage.Channel{ordermessage.ChannelEmail}
	if isAtHome(d.order.Customer.Phone) || d.topic != ordermessage.TopicReceived {
		channels = append(channels, ordermessage.ChannelSms)
	}

	for _, channel := range channels {
		if customerOn(channel, d.order).obstacle(shop) != nil {
			continue
		}
		if err := s.queue(ctx, d, channel, nil); err != nil {
			return err
		}
	}
	return nil
}

// Anyone can place an order in any number's name. Until staff have answered it, an SMS therefore
// goes only to the countries that the shop trades in, and not to costly numbers abroad.
func isAtHome(phone string) bool {
	return slices.ContainsFunc(civil.Countries, func(country civil.Country) bool {
		return strings.HasPrefix(phone, country.DiallingCode())
	})
}

// tellBranch queues a message for each of the branch's notification devices, and for its own mail
// address where no device stands in for that.
func (s *Service) tellBranch(ctx context.Context, shop *ent.Settings, d due) error {
	devices, err := database.OncePerBatch(ctx, devicesKey(d.order.BranchID), func() ([]*ent.Device, error) {
		return s.db.Device.Query().
			Where(device.BranchID(d.order.BranchID), device.TypeEQ(device.TypeNotification)).
			WithDepartments(routing.WithCategories).
			Order(device.ByID()).
			All(ctx)
	})
	if err != nil {
		return err
	}
	if devices, err = s.concerned(ctx, d, devices); err != nil {
		return err
	}
	for _, to := range devices {
		if err := s.tellDevice(ctx, shop, d, to); err != nil {
			return err
		}
	}

	isReplaced := slices.ContainsFunc(devices, func(to *ent.Device) bool { return replacesMailbox(shop, d.topic, to) })
	hasMailServer := mail.CheckServer(shop) == nil
	if isReplaced || !hasMailServer {
		return nil
	}
	branch, err := database.OncePerBatch(ctx, branchKey(d.order.BranchID), func() (*ent.Branch, error) {
		return s.db.Branch.Get(ctx, d.order.BranchID)
	})
	if err != nil || mailboxOf(branch).obstacle(shop) != nil {
		return err
	}
	return s.queue(ctx, d, ordermessage.ChannelEmail, nil)
}

// replacesMailbox lets an owner redirect the mail about new orders, or stop it with a device that is
// switched off. An alert must reach someone, and a push message is too easily overlooked for that.
func replacesMailbox(shop *ent.Settings, topic ordermessage.Topic, d *ent.Device) bool {
	if topic == ordermessage.TopicNewOrder {
		return d.Protocol == device.ProtocolEmail
	}
	return d.IsEnabled && d.Protocol != device.ProtocolWebPush && recipientOf(d).obstacle(shop) == nil
}

func (s *Service) tellDevice(ctx context.Context, shop *ent.Settings, d due, to *ent.Device) error {
	if !to.IsEnabled {
		return nil
	}
	delivery, err := s.db.DeviceDelivery.Create().
		SetDeviceID(to.ID).
		SetOrderID(d.order.ID).
		SetKind(deliveryKinds[d.topic]).
		SetSubject(ticket(d.order)).
		Save(ctx)
	if err != nil {
		return err
	}
	if obstacle := recipientOf(to).obstacle(shop); obstacle != nil {
		// The device's log says why nothing comes, and no job is left to fail.
		return s.noteAttempt(ctx, delivery.ID, to, attempt{failure: obstacle, isLast: true})
	}
	return s.queue(ctx, d, recipientOf(to).channel, &delivery.ID)
}

// concerned drops the devices whose departments have no share in a new order. Such a device does not
// stand in for the branch's mail address either.
func (s *Service) concerned(ctx context.Context, d due, devices []*ent.Device) ([]*ent.Device, error) {
	isNarrowed := func(to *ent.Device) bool { return len(to.Edges.Departments) > 0 }
	if d.topic != ordermessage.TopicNewOrder || !slices.ContainsFunc(devices, isNarrowed) {
		return devices, nil
	}
	items, err := s.db.OrderItem.Query().Where(orderitem.OrderID(d.order.ID)).All(ctx)
	if err != nil {
		return nil, err
	}
	all, err := routing.Of(ctx, s.db, d.order.BranchID)
	return slices.DeleteFunc(slices.Clone(devices), func(to *ent.Device) bool {
		return len(all.Share(to.Edges.Departments, items)) == 0
	}), err
}

// queue stores a message and its job in the context's transaction.
func (s *Service) queue(ctx context.Context, d due, channel ordermessage.Channel, deliveryID *int) error {
	message, err := s.db.OrderMessage.Create().
		SetOrderID(d.order.ID).
		SetNillableEventID(d.eventID).
		SetNillableDeliveryID(deliveryID).
		SetTopic(d.topic).
		SetChannel(channel).
		Save(ctx)
	if err != nil {
		return err
	}
	return s.jobs.Enqueue(ctx, jobFor(message, d.order))
}
