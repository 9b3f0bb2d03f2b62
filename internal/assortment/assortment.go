// Package assortment has what staff do to the catalogue beyond editing one record: copying, changing
// many prices, and putting products on menus.
package assortment

import (
	"theke/internal/clock"
	"theke/internal/database"
)

// LockName is taken by transactions that read many products or menus in order to rewrite them.
const LockName = "assortment"

// Service works with the caller's rights.
type Service struct {
	db    *database.DB
	clock clock.Clock
}

// New makes a service.
func New(db *database.DB, clock clock.Clock) *Service { return &Service{db: db, clock: clock} }
