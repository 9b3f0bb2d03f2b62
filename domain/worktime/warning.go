package worktime

import (
	"fmt"
	"io"

	"theke/domain/enum"
)

// Warning points out something that is stored as it is, but deserves a look.
type Warning struct {
	Kind    WarningKind
	Message string
}

// NewWarning makes a Warning with a German message.
func NewWarning(kind WarningKind, format string, args ...any) Warning {
	return Warning{Kind: kind, Message: fmt.Sprintf(format, args...)}
}

// WarningKind says what a warning is about.
type WarningKind string

// The kinds, documented in the GraphQL enum WorkWarningKind.
const (
	Overlapping       WarningKind = "overlap"
	OnLeave           WarningKind = "onLeave"
	ShortRest         WarningKind = "shortRest"
	ShortBreak        WarningKind = "shortBreak"
	LongDay           WarningKind = "longDay"
	ForgottenClockOut WarningKind = "forgottenClockOut"
	InTheFuture       WarningKind = "inTheFuture"
)

// Values lists the stored spellings.
func (WarningKind) Values() []string {
	return enum.Strings(Overlapping, OnLeave, ShortRest, ShortBreak, LongDay, ForgottenClockOut, InTheFuture)
}

// MarshalGQL writes the GraphQL enum value.
func (k WarningKind) MarshalGQL(w io.Writer) { enum.Write(w, k) }

// UnmarshalGQL reads the GraphQL enum value.
func (k *WarningKind) UnmarshalGQL(input any) error { return enum.Read(k, input) }
