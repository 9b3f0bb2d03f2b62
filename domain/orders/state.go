package orders

import (
	"io"
	"slices"

	"theke/domain/enum"
	"theke/domain/fault"
)

// State is where an order stands.
type State string

// The states.
const (
	AwaitingPayment      State = "awaitingPayment"
	AwaitingConfirmation State = "awaitingConfirmation"
	Confirmed            State = "confirmed"
	InDelivery           State = "inDelivery"
	Completed            State = "completed"
	Rejected             State = "rejected"
	Canceled             State = "canceled"
	Failed               State = "failed"
)

var transitions = map[State][]State{
	AwaitingPayment:      {AwaitingConfirmation, Failed, Canceled},
	AwaitingConfirmation: {Confirmed, Rejected, Canceled},
	Confirmed:            {InDelivery, Completed, Canceled},
	InDelivery:           {Completed, Canceled},
}

// Current lists the states in which staff have something to do.
var Current = []State{AwaitingConfirmation, Confirmed, InDelivery}

// Aborted lists the states of an order that ended without being handed over.
var Aborted = []State{Rejected, Canceled, Failed}

var stateLabels = map[State]string{
	AwaitingPayment:      "Zahlung offen",
	AwaitingConfirmation: "Neu",
	Confirmed:            "Bestätigt",
	InDelivery:           "Bereit bzw. unterwegs",
	Completed:            "Abgeschlossen",
	Rejected:             "Abgelehnt",
	Canceled:             "Storniert",
	Failed:               "Zahlung fehlgeschlagen",
}

// Values lists the stored spellings.
func (State) Values() []string {
	return enum.Strings(AwaitingPayment, AwaitingConfirmation, Confirmed, InDelivery, Completed, Rejected, Canceled, Failed)
}

// MarshalGQL writes the GraphQL enum value.
func (s State) MarshalGQL(w io.Writer) { enum.Write(w, s) }

// UnmarshalGQL reads the GraphQL enum value.
func (s *State) UnmarshalGQL(input any) error { return enum.Read(s, input) }

// Label is the state's German name.
func (s State) Label() string { return stateLabels[s] }

// IsFinal reports whether nothing can follow.
func (s State) IsFinal() bool { return len(transitions[s]) == 0 }

// IsAborted reports whether the state is one of Aborted.
func (s State) IsAborted() bool { return slices.Contains(Aborted, s) }

// StaffMoves lists the states that staff can move an order to. Only a provider's answer makes an
// order paid or failed.
func (s State) StaffMoves() []State {
	return slices.DeleteFunc(slices.Clone(transitions[s]), func(next State) bool {
		return next == AwaitingConfirmation || next == Failed
	})
}

// MoveTo checks a transition. Repeating the one that led here succeeds and changes nothing.
func (s State) MoveTo(next State) (changed bool, err error) {
	switch {
	case next == s:
		return false, nil
	case slices.Contains(transitions[s], next):
		return true, nil
	}
	return false, fault.New(fault.Conflict,
		"Die Bestellung hat den Status „%s“ und kann nicht auf „%s“ gesetzt werden.", s.Label(), next.Label())
}
