package pricing

import (
	"github.com/shopspring/decimal"

	"theke/domain/fault"
	"theke/domain/money"
	"theke/domain/text"
)

// DeliveryArea is a zone that a branch delivers to. A threshold that is nil or zero does not apply.
type DeliveryArea struct {
	Area               string          `json:"area"`
	Price              money.Cents     `json:"price"`
	Tax                decimal.Decimal `json:"tax"`
	Free               bool            `json:"free,omitempty"`
	FreeFromOrderValue *money.Cents    `json:"freeFromOrderValue,omitempty"`
	MinimumOrderValue  *money.Cents    `json:"minimumOrderValue,omitempty"`
	// ZipCodes are postcodes ("1070"), ranges ("1010-1090") and prefixes ("12*").
	ZipCodes []string `json:"zipCodes,omitempty"`
}

// Minimum is what the goods must at least be worth, or nil.
func (a DeliveryArea) Minimum() *money.Cents { return threshold(a.MinimumOrderValue) }

// FreeFrom is what the goods must be worth more than to be delivered free. It is nil when the
// value of the goods makes no difference.
func (a DeliveryArea) FreeFrom() *money.Cents {
	if a.Free || a.Price == 0 {
		return nil
	}
	return threshold(a.FreeFromOrderValue)
}

func threshold(value *money.Cents) *money.Cents {
	if value == nil || *value == 0 {
		return nil
	}
	return value
}

// Fee is the gross delivery fee for goods of a value.
func (a DeliveryArea) Fee(goods money.Cents) money.Cents {
	if limit := a.FreeFrom(); a.Free || (limit != nil && goods > *limit) {
		return 0
	}
	return a.Price
}

// MissingForMinimum is how much more reaches the minimum, or nil once it is reached.
func (a DeliveryArea) MissingForMinimum(goods money.Cents) *money.Cents {
	if limit := a.Minimum(); limit != nil && goods < *limit {
		return new(*limit - goods)
	}
	return nil
}

// MissingForFreeDelivery is how much more makes delivery free: one cent when exactly on the limit.
func (a DeliveryArea) MissingForFreeDelivery(goods money.Cents) *money.Cents {
	if limit := a.FreeFrom(); limit != nil && goods <= *limit {
		return new(*limit - goods + 1)
	}
	return nil
}

// ValidateAreas checks a branch's delivery areas.
func ValidateAreas(areas []DeliveryArea) error {
	if err := fault.AtMost(500, len(areas)); err != nil {
		return err
	}
	seen := map[string]bool{}
	err := fault.Each(areas, func(area DeliveryArea) error {
		var failures fault.List
		failures.Add("area", text.Name(area.Area, 200))
		if seen[area.Area] {
			failures.Add("area", fault.ErrAlreadyUsed)
		}
		seen[area.Area] = true
		failures.Add("price", money.CheckPrice(area.Price))
		failures.Add("tax", CheckRate(area.Tax))
		if area.FreeFromOrderValue != nil {
			failures.Add("freeFromOrderValue", money.CheckPrice(*area.FreeFromOrderValue))
		}
		if area.MinimumOrderValue != nil {
			failures.Add("minimumOrderValue", money.CheckPrice(*area.MinimumOrderValue))
		}
		failures.Add("zipCodes", validateZipCodes(area.ZipCodes))
		return failures.Err()
	})
	if err != nil {
		return err
	}
	return refuseSharedZipCodes(areas)
}
