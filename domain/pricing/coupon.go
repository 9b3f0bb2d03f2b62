package pricing

import (
	"io"
	"regexp"
	"strings"

	"github.com/shopspring/decimal"

	"theke/domain/enum"
	"theke/domain/fault"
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

// offGoods is what the coupon takes off goods of a value. It is never more than that.
func (c *Coupon) offGoods(value money.Cents) money.Cents {
	switch {
	case c == nil || c.Type == FreeDelivery:
		return 0
	case c.Type == PercentageOff:
		return value.Share(c.Percentage, hundred)
	}
	return min(c.Amount, value)
}

func (c *Coupon) waivesFee() bool { return c != nil && c.Type == FreeDelivery }

var couponCode = regexp.MustCompile(`^[A-ZÄÖÜ0-9_-]{3,32}$`)

// NormalizeCode spells a coupon's code as it is stored: in upper case and without spaces.
func NormalizeCode(typed string) string {
	return strings.ReplaceAll(strings.ToUpper(strings.Join(strings.Fields(typed), "")), "ß", "SS")
}

// CheckCode refuses a normalised code that would be hard to type or to print.
func CheckCode(code string) error {
	if !couponCode.MatchString(code) {
		return fault.Invalidf("Ein Code besteht aus 3 bis 32 Buchstaben, Ziffern, - und _.")
	}
	return nil
}

// CouponState is whether a coupon can be redeemed on a day, or why not.
type CouponState string

// The states of a coupon.
const (
	CouponActive    CouponState = "active"
	CouponDisabled  CouponState = "disabled"
	CouponScheduled CouponState = "scheduled"
	CouponExpired   CouponState = "expired"
	CouponUsedUp    CouponState = "usedUp"
)

// Values lists the spellings.
func (CouponState) Values() []string {
	return enum.Strings(CouponActive, CouponDisabled, CouponScheduled, CouponExpired, CouponUsedUp)
}

// MarshalGQL writes the GraphQL enum value.
func (s CouponState) MarshalGQL(w io.Writer) { enum.Write(w, s) }

// UnmarshalGQL reads the GraphQL enum value.
func (s *CouponState) UnmarshalGQL(input any) error { return enum.Read(s, input) }
