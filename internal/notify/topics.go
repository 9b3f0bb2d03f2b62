package notify

import (
	"slices"
	"time"

	"theke/domain/orders"
	"theke/ent"
	"theke/ent/ordermessage"
	"theke/internal/ordering"
)

var topicLabels = map[ordermessage.Topic]string{
	ordermessage.TopicReceived:     "Eingang",
	ordermessage.TopicConfirmed:    "Bestätigung",
	ordermessage.TopicRescheduled:  "Neuer Termin",
	ordermessage.TopicTimeProposed: "Terminvorschlag",
	ordermessage.TopicOffer:        "Angebot",
	ordermessage.TopicReady:        "Fertig",
	ordermessage.TopicCalledOff:    "Absage",
	ordermessage.TopicNewOrder:     "Neue Bestellung",
	ordermessage.TopicMissedOrder:  "Verpasste Bestellung",
	ordermessage.TopicAlert:        "Hinweis",
}

// branchTopics go to the branch; all others to the customer.
var branchTopics = []ordermessage.Topic{
	ordermessage.TopicNewOrder, ordermessage.TopicMissedOrder, ordermessage.TopicAlert,
}

// revisableTopics can come up again with other content, which makes the earlier message obsolete.
var revisableTopics = []ordermessage.Topic{
	ordermessage.TopicRescheduled, ordermessage.TopicTimeProposed, ordermessage.TopicOffer,
}

const noTopic ordermessage.Topic = ""

func isForBranch(topic ordermessage.Topic) bool { return slices.Contains(branchTopics, topic) }

// customerTopic is what a change means to the customer. Before is nil for a new order.
func customerTopic(event ordering.Event, before, after *ent.Order) ordermessage.Topic {
	switch {
	case !hasArrived(before) && after.State.IsFinal():
		return noTopic // The customer left without paying, and has been told of no order.
	case after.State == orders.Completed, after.IsInDelivery() && after.TableIdentifier != nil:
		return noTopic // It has been handed over, or is being carried to the table.
	case before == nil || before.State != after.State:
		return currentTopic(after)
	case event.Type == orders.EventOfferSent:
		return ordermessage.TopicOffer
	case isNew(before.CounterAppointment, after.CounterAppointment):
		return ordermessage.TopicTimeProposed
	case after.State == orders.Confirmed && isNew(before.Appointment, after.Appointment):
		return ordermessage.TopicRescheduled
	}
	return noTopic
}

// currentTopic is the message that describes an order as it stands.
func currentTopic(o *ent.Order) ordermessage.Topic {
	switch {
	case !hasArrived(o):
		return noTopic
	case isCalledOff(o):
		return ordermessage.TopicCalledOff
	case o.State == orders.InDelivery:
		return ordermessage.TopicReady
	case o.State == orders.Confirmed:
		return ordermessage.TopicConfirmed
	case o.HasOpenOffer():
		return ordermessage.TopicOffer
	case o.CounterAppointment != nil:
		return ordermessage.TopicTimeProposed
	}
	return ordermessage.TopicReceived
}

// branchTopic is what a change means to the branch. It need not hear of what its own staff did.
func branchTopic(event ordering.Event, before, after *ent.Order) ordermessage.Topic {
	switch {
	case !hasArrived(before) && after.State == orders.AwaitingConfirmation:
		return ordermessage.TopicNewOrder
	case event.Type == orders.EventAttentionNeeded,
		event.Type == orders.EventProposalAnswer,
		event.Type == orders.EventOfferAnswer:
		return ordermessage.TopicAlert
	}
	return noTopic
}

// stillHolds reports whether a message would be true if it were sent now.
func (n news) stillHolds() bool {
	o := n.order
	switch n.topic {
	case ordermessage.TopicReceived:
		return !isCalledOff(o)
	case ordermessage.TopicConfirmed, ordermessage.TopicRescheduled:
		return o.State == orders.Confirmed
	case ordermessage.TopicTimeProposed:
		return o.CounterAppointment != nil
	case ordermessage.TopicOffer:
		return o.HasOpenOffer()
	case ordermessage.TopicReady:
		return o.State == orders.InDelivery
	case ordermessage.TopicNewOrder:
		return !o.State.IsFinal()
	case ordermessage.TopicMissedOrder:
		return ordering.IsMissed(o, o.Edges.Branch, n.shop.MissedOrderMinutes, n.now)
	default:
		return true
	}
}

// hasArrived reports whether an order exists for the branch, which an unpaid online order does not.
func hasArrived(o *ent.Order) bool {
	return o != nil && o.State != orders.AwaitingPayment && o.State != orders.Failed
}

func isCalledOff(o *ent.Order) bool { return o.IsRejected() || o.IsCanceled() }

func isNew(before, after *time.Time) bool {
	return after != nil && (before == nil || !before.Equal(*after))
}

var channelLabels = map[ordermessage.Channel]string{
	ordermessage.ChannelEmail:   "E-Mail",
	ordermessage.ChannelSms:     "SMS",
	ordermessage.ChannelWebPush: "Push-Nachricht",
}

// Describe says in German what a message was, and whether it went to the customer or the branch.
func Describe(m *ent.OrderMessage) string {
	if isForBranch(m.Topic) {
		return describe(m.Channel, m.Topic) + " an die Filiale"
	}
	return describe(m.Channel, m.Topic)
}

func describe(channel ordermessage.Channel, topic ordermessage.Topic) string {
	return channelLabels[channel] + " „" + topicLabels[topic] + "“"
}
