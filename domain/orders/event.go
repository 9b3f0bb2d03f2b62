package orders

import (
	"io"

	"theke/domain/enum"
)

// EventType is a kind of entry in an order's timeline.
type EventType string

// The kinds of timeline entries.
const (
	EventPlaced          EventType = "placed"
	EventStateChanged    EventType = "stateChanged"
	EventTimeProposed    EventType = "timeProposed"
	EventProposalAnswer  EventType = "proposalAnswered"
	EventEdited          EventType = "edited"
	EventOfferSent       EventType = "offerSent"
	EventOfferAnswer     EventType = "offerAnswered"
	EventPaid            EventType = "paid"
	EventRefunded        EventType = "refunded"
	EventMessageResent   EventType = "messageResent"
	EventPrinted         EventType = "printed"
	EventRated           EventType = "rated"
	EventAnonymized      EventType = "anonymized"
	EventAttentionNeeded EventType = "attentionNeeded"
)

// Values lists the stored spellings.
func (EventType) Values() []string {
	return enum.Strings(
		EventPlaced, EventStateChanged, EventTimeProposed, EventProposalAnswer, EventEdited,
		EventOfferSent, EventOfferAnswer, EventPaid, EventRefunded, EventMessageResent,
		EventPrinted, EventRated, EventAnonymized, EventAttentionNeeded,
	)
}

// MarshalGQL writes the GraphQL enum value.
func (t EventType) MarshalGQL(w io.Writer) { enum.Write(w, t) }

// UnmarshalGQL reads the GraphQL enum value.
func (t *EventType) UnmarshalGQL(input any) error { return enum.Read(t, input) }
