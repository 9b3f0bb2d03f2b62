// Package productfile imports products from spreadsheets and exports them.
//
// One table of fields serves both directions. An import sets only the fields that its file has
// columns for, so parts, bundles, pictures and schedules outlast it.
package productfile

import (
	"context"

	"theke/domain/viewer"
	"theke/internal/assortment"
	"theke/internal/database"
)

// Service imports and exports.
type Service struct {
	db         *database.DB
	assortment *assortment.Service
}

// New makes a service.
func New(db *database.DB, assortment *assortment.Service) *Service {
	return &Service{db: db, assortment: assortment}
}

// Authorize admits those who look after the catalogue, and commands.
func Authorize(ctx context.Context) error { return viewer.From(ctx).Require(viewer.Manager) }
