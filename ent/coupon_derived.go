package ent

import (
	"theke/domain/civil"
	"theke/domain/pricing"
)

// Hand-written: what follows from a coupon's columns.

// StateOn says whether the coupon can be redeemed on a day, or why not.
func (c *Coupon) StateOn(day civil.Date) pricing.CouponState {
	switch {
	case !c.IsEnabled:
		return pricing.CouponDisabled
	case c.ValidUntil != nil && day > *c.ValidUntil:
		return pricing.CouponExpired
	case c.MaximumUses != nil && c.Uses >= *c.MaximumUses:
		return pricing.CouponUsedUp
	case c.ValidFrom != nil && day < *c.ValidFrom:
		return pricing.CouponScheduled
	}
	return pricing.CouponActive
}

// Terms is the copy that an order keeps.
func (c *Coupon) Terms() *pricing.Coupon {
	terms := &pricing.Coupon{Code: c.Code, Type: c.Type}
	if c.Type == pricing.AmountOff && c.Amount != nil {
		terms.Amount = *c.Amount
	}
	if c.Type == pricing.PercentageOff && c.Percentage != nil {
		terms.Percentage = *c.Percentage
	}
	return terms
}
