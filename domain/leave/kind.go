package leave

import (
	"io"

	"theke/domain/enum"
)

// Kind is why somebody is away.
type Kind string

// The kinds. Only Vacation is taken off the holiday balance.
const (
	Vacation   Kind = "vacation"
	Sick       Kind = "sick"
	TimeInLieu Kind = "timeInLieu"
	Other      Kind = "other"
)

// Values lists the stored spellings.
func (Kind) Values() []string { return enum.Strings(Vacation, Sick, TimeInLieu, Other) }

// MarshalGQL writes the GraphQL enum value.
func (k Kind) MarshalGQL(w io.Writer) { enum.Write(w, k) }

// UnmarshalGQL reads the GraphQL enum value.
func (k *Kind) UnmarshalGQL(input any) error { return enum.Read(k, input) }

// Label is the kind's German name.
func (k Kind) Label() string {
	return map[Kind]string{Vacation: "Urlaub", Sick: "Krankenstand", TimeInLieu: "Zeitausgleich", Other: "Sonstiges"}[k]
}
