package leave

import (
	"io"

	"theke/domain/enum"
)

// State is how far a request has come.
type State string

// The states.
const (
	Requested State = "requested"
	Approved  State = "approved"
	Declined  State = "declined"
	Canceled  State = "canceled"
)

// Values lists the stored spellings.
func (State) Values() []string { return enum.Strings(Requested, Approved, Declined, Canceled) }

// MarshalGQL writes the GraphQL enum value.
func (s State) MarshalGQL(w io.Writer) { enum.Write(w, s) }

// UnmarshalGQL reads the GraphQL enum value.
func (s *State) UnmarshalGQL(input any) error { return enum.Read(s, input) }

// MayBecome reports whether a request can go from this state to another.
func (s State) MayBecome(next State) bool {
	return (s == Requested && next != Requested) || (s == Approved && next == Canceled)
}
