package viewer

import (
	"io"

	"theke/domain/enum"
)

// View is an order view: a screen that a key opens for one branch, without a login.
type View string

// The order views.
const (
	// Frontdesk accepts orders, takes payment and hands over.
	Frontdesk View = "frontdesk"
	// Kitchen shows items and times, and neither contact data nor prices.
	Kitchen View = "backoffice"
)

// Values lists the stored spellings.
func (View) Values() []string { return enum.Strings(Frontdesk, Kitchen) }

// MarshalGQL writes the GraphQL enum value.
func (v View) MarshalGQL(w io.Writer) { enum.Write(w, v) }

// UnmarshalGQL reads the GraphQL enum value.
func (v *View) UnmarshalGQL(input any) error { return enum.Read(v, input) }

// Label is the view's German name.
func (v View) Label() string {
	if v == Kitchen {
		return "Küchenansicht"
	}
	return "Thekenansicht"
}

// IsKey reports whether the viewer showed the key of an order view.
func (v Viewer) IsKey() bool { return v.View != "" }

// IsKitchen reports whether contact data and prices must be kept from the viewer.
func (v Viewer) IsKitchen() bool { return v.View == Kitchen }
