package goods

import (
	"github.com/shopspring/decimal"

	"theke/domain/units"
)

// Component is a product inside a bundle, as an owner enters it.
type Component struct {
	ProductID int `json:"productId"`
	// Amount is in the component's own unit.
	Amount decimal.Decimal `json:"amount"`
}

// Content is a component as customers and the kitchen read it.
type Content struct {
	Component

	Name string     `json:"name"`
	Unit units.Unit `json:"unit"`
}
