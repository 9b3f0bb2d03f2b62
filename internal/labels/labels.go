// Package labels prints shelf labels on A4 sheets, with the prices that the shop shows.
package labels

import (
	"context"

	"theke/domain/fault"
	"theke/domain/goods"
	"theke/domain/units"
	"theke/domain/viewer"
	"theke/internal/catalog"
	"theke/internal/clock"
	"theke/internal/database"
)

const (
	maxProducts = 500
	hiddenPrice = "Preis auf Anfrage"
)

// Service makes labels.
type Service struct {
	db      *database.DB
	clock   clock.Clock
	catalog *catalog.Store
}

// New makes a Service.
func New(db *database.DB, clock clock.Clock, catalog *catalog.Store) *Service {
	return &Service{db: db, clock: clock, catalog: catalog}
}

// Label is what is printed about a product.
type Label struct {
	ProductID     int
	Name          string
	Description   string
	ArticleNumber *string
	// Price is worded, with its unit.
	Price string
	// BasePrice is the price per kilogram or the like, where Price is not that already.
	BasePrice *string
	// Allergens is nil where nobody has entered them.
	Allergens []goods.Allergen
}

// Labels words the products that still exist, in the order given. With a branch, they get its prices.
func (s *Service) Labels(ctx context.Context, productIDs []int, branchID *int) ([]*Label, error) {
	snapshot, err := s.snapshot(ctx)
	if err != nil {
		return nil, err
	}
	if len(productIDs) > maxProducts {
		return nil, fault.Invalidf("Bitte wählen Sie höchstens %d Produkte auf einmal.", maxProducts).At("productIds")
	}
	if err := s.checkBranch(ctx, branchID, "branchId"); err != nil {
		return nil, err
	}
	var labels []*Label
	for _, id := range productIDs {
		if product := snapshot.ProductAt(id, branchID); product != nil {
			labels = append(labels, newLabel(product, snapshot.Settings.Currency))
		}
	}
	return labels, nil
}

// snapshot is for managers, since it also knows the products that are not public yet.
func (s *Service) snapshot(ctx context.Context) (*catalog.Snapshot, error) {
	if err := viewer.From(ctx).Require(viewer.Manager); err != nil {
		return nil, err
	}
	return s.catalog.Snapshot(ctx)
}

func (s *Service) checkBranch(ctx context.Context, id *int, field string) error {
	if id == nil {
		return nil
	}
	return fault.At(field, s.db.Branch.Require(ctx, *id))
}

func newLabel(product *catalog.Product, currency string) *Label {
	label := &Label{
		ProductID:     product.ID,
		Name:          product.Name,
		Description:   product.Description,
		ArticleNumber: product.UID,
		Price:         hiddenPrice,
		Allergens:     product.Allergens,
	}
	if product.Price == nil {
		return label
	}

	label.Price = product.PricingModel.Prefix() + product.Price.Format(currency)
	if product.Unit != units.Piece || len(product.SalesUnits) > 1 {
		label.Price += " / " + product.Unit.Label()
	}
	if base := product.BasePrice(); base != nil {
		label.BasePrice = new(base.Model.Prefix() + base.Price.Format(currency) + " / " + base.Unit.Label())
	}
	return label
}
