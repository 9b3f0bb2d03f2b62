package ent

import (
	"time"

	"theke/domain/civil"
	"theke/domain/hours"
	"theke/domain/orders"
)

// Hand-written: what follows from a branch's columns.

// Zone is the time zone of all the branch's hours and days.
func (b *Branch) Zone() *time.Location { return civil.Zone(b.TimeZone) }

// HoursFor is the hours that an order type goes by.
func (b *Branch) HoursFor(orderType orders.Type) []hours.Entry {
	if orderType == orders.Delivery && b.IsDeliveryHoursEnabled {
		return b.DeliveryHours
	}
	return b.OpeningHours
}

// EitherHours is open while the branch is open or delivers.
func (b *Branch) EitherHours() hours.Calendar {
	return hours.Any(hours.Weekly(b.OpeningHours), hours.Weekly(b.HoursFor(orders.Delivery)))
}

// Warnings points out settings that are allowed but keep customers from ordering.
func (b *Branch) Warnings() []string {
	var warnings []string
	warn := func(applies bool, message string) {
		if applies {
			warnings = append(warnings, message)
		}
	}
	warn(len(b.OpeningHours) == 0, "Ohne Öffnungszeiten ist die Filiale immer geschlossen.")
	warn(!b.IsTakeawayEnabled && !b.IsDeliveryEnabled && !b.IsDineInEnabled, "Es ist keine Bestellart eingeschaltet.")
	warn(b.IsDeliveryEnabled && len(b.DeliveryAreas) == 0,
		"Ohne Liefergebiete wird überallhin kostenlos und ohne Mindestbestellwert geliefert.")
	warn(b.IsDeliveryEnabled && !b.IsDeliveryAddressRequired, "Bei Lieferungen wird nicht nach der Adresse gefragt.")
	warn(b.IsDeliveryEnabled && b.IsDeliveryHoursEnabled && len(b.DeliveryHours) == 0,
		"Ohne Lieferzeiten wird nie geliefert.")
	warn(!b.IsCashEnabled && !b.IsAtmCardEnabled && !b.IsHydroAgVoucherEnabled && !b.IsDatatransEnabled && !b.IsStripeEnabled,
		"Es ist keine Zahlungsart eingeschaltet.")
	return warnings
}
