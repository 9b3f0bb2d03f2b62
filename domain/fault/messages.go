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
