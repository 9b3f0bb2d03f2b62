package pricing

import (
	"io"

	"github.com/shopspring/decimal"

	"theke/domain/enum"
	"theke/domain/money"
)

// CouponType is what a coupon takes off.
type CouponType string

// The types of a coupon.
const (
	AmountOff     CouponType = "amount"
	PercentageOff CouponType = "percentage"
	FreeDelivery  CouponType = "freeDelivery"
)

// Values lists the stored spellings.
func (CouponType) Values() []string { return enum.Strings(AmountOff, PercentageOff, FreeDelivery) }

// MarshalGQL writes the GraphQL enum value.
func (t CouponType) MarshalGQL(w io.Writer) { enum.Write(w, t) }

// UnmarshalGQL reads the GraphQL enum value.
func (t *CouponType) UnmarshalGQL(input any) error { return enum.Read(t, input) }

// Coupon is a coupon as far as the totals are concerned. An order keeps it, and reprices from it.
type Coupon struct {
	Code       string          `json:"code"`
	Type       CouponType      `json:"type"`
	Amount     money.Cents     `json:"amount,omitempty"`
	Percentage decimal.Decimal `json:"percentage,omitzero"`
}
