package fault

// Failures that many places share.
var (
	ErrBlank           = New(Required, "Dieser Wert darf nicht leer sein.")
	ErrInvalid         = New(Invalid, "Dieser Wert ist nicht gültig.")
	ErrUnknownChoice   = New(Invalid, "Dieser Wert ist keine gültige Auswahl.")
	ErrNegative        = New(Invalid, "Dieser Wert darf nicht negativ sein.")
	ErrNotPositive     = New(Invalid, "Dieser Wert muss größer als 0 sein.")
	ErrAlreadyUsed     = New(AlreadyUsed, "Dieser Wert wird bereits verwendet.")
	ErrNotUnique       = New(Invalid, "Diese Liste darf jeden Eintrag nur einmal enthalten.")
	ErrUnknownRecord   = New(Invalid, "Der gewählte Eintrag existiert nicht (mehr).")
	ErrNotFound        = New(NotFound, "Der Eintrag wurde nicht gefunden.")
	ErrUnauthenticated = New(Unauthenticated, "Keine Sitzung gefunden. Bitte melden Sie sich an.")
	ErrForbidden       = New(Forbidden, "Ihnen fehlt die Berechtigung für diese Aktion.")
	ErrStale           = New(Stale, "Der Eintrag wurde inzwischen von jemand anderem geändert.")
	ErrInternal        = New(Internal, "Leider ist ein interner Fehler aufgetreten.")
)

// AtMost refuses a list with too many elements.
func AtMost(limit, length int) error {
	if length > limit {
		return Invalidf("Diese Liste darf höchstens %d Einträge enthalten.", limit)
	}
	return nil
}

// Unique refuses a list that repeats an element.
func Unique[T comparable](items []T) error {
	seen := make(map[T]bool, len(items))
	for _, item := range items {
		if seen[item] {
			return ErrNotUnique
		}
		seen[item] = true
	}
	return nil
}

// Between refuses a number outside a range that includes both ends.
func Between[T int | float64](low, high T) func(T) error {
	return func(value T) error {
		if value < low || value > high {
			return Invalidf("Dieser Wert muss zwischen %v und %v liegen.", low, high)
		}
		return nil
	}
}
