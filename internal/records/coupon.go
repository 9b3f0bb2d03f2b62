package records

import (
	"context"

	"github.com/shopspring/decimal"

	"theke/domain/fault"
	"theke/domain/money"
	"theke/domain/pricing"
	"theke/ent"
	"theke/ent/branch"
	"theke/ent/coupon"
)

func (r rules) installCoupons() {
	r.db.Coupon.Use(prepared(prepareCoupon), checked(checkCoupon))
	r.db.Branch.Use(guarded(r.disableCouponsOf))
}

func prepareCoupon(m *ent.CouponMutation) error {
	if code, isSet := m.Code(); isSet {
		m.SetCode(pricing.NormalizeCode(code))
	}
	return nil
}

func checkCoupon(_ context.Context, c *ent.Coupon) error {
	var failures fault.List
	failures.Add("code", pricing.CheckCode(c.Code))
	switch c.Type {
	case pricing.AmountOff:
		failures.Add("amount", checkCouponAmount(c.Amount))
	case pricing.PercentageOff:
		failures.Add("percentage", checkCouponPercentage(c.Percentage))
	case pricing.FreeDelivery:
	}
	if c.MinimumOrderValue != nil {
		failures.Add("minimumOrderValue", money.CheckPrice(*c.MinimumOrderValue))
	}
	if c.ValidFrom != nil && c.ValidUntil != nil && *c.ValidUntil < *c.ValidFrom {
		failures.Add("validUntil", fault.Invalidf("Der letzte Tag darf nicht vor dem ersten liegen."))
	}
	return failures.Err()
}

func checkCouponAmount(amount *money.Cents) error {
	switch {
	case amount == nil:
		return fault.ErrBlank
	case *amount <= 0:
		return fault.ErrNotPositive
	}
	return money.CheckPrice(*amount)
}

func checkCouponPercentage(percentage *decimal.Decimal) error {
	switch {
	case percentage == nil:
		return fault.ErrBlank
	case !percentage.IsPositive():
		return fault.ErrNotPositive
	case percentage.GreaterThan(decimal.NewFromInt(100)):
		return fault.Invalidf("Mehr als 100 %% Rabatt sind nicht möglich.")
	}
	return nil
}

// disableCouponsOf switches off the coupons of that branch alone. Without it they would count everywhere.
func (r rules) disableCouponsOf(ctx context.Context, branchID int) error {
	return r.db.Coupon.Update().
		Where(coupon.HasBranchesWith(branch.ID(branchID)), coupon.Not(coupon.HasBranchesWith(branch.IDNEQ(branchID)))).
		SetIsEnabled(false).
		Exec(ctx)
}
