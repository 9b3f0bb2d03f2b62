package ordering

import (
	"context"
	"database/sql"
	"errors"
	"slices"

	entsql "entgo.io/ent/dialect/sql"

	"theke/domain/civil"
	"theke/domain/fault"
	"theke/domain/orders"
	"theke/domain/pricing"
	"theke/domain/viewer"
	"theke/ent"
	"theke/ent/branch"
	"theke/ent/coupon"
	"theke/internal/database"
	"theke/internal/ratelimit"
)

var (
	errUnknownCoupon = fault.Invalidf("Diesen Gutscheincode kennen wir leider nicht. Bitte prüfen Sie die Schreibweise.")
	errCouponUsedUp  = fault.Invalidf("Dieser Gutschein ist leider schon aufgebraucht.")
)

// AcceptsCoupons reports whether any coupon can be redeemed at a public branch today.
func (s *Service) AcceptsCoupons(ctx context.Context, identifier string) (bool, error) {
	snapshot, err := s.catalog.Snapshot(ctx)
	if err != nil {
		return false, err
	}
	here := snapshot.Branch(identifier)
	if here == nil {
		return false, nil
	}
	today := civil.DateOf(s.clock.Now(), here.Zone())
	return s.db.Coupon.Query().Where(
		coupon.IsEnabled(true),
		coupon.Or(coupon.ValidFromIsNil(), coupon.ValidFromLTE(today)),
		coupon.Or(coupon.ValidUntilIsNil(), coupon.ValidUntilGTE(today)),
		coupon.Or(coupon.MaximumUsesIsNil(), entsql.FieldsLT(coupon.FieldUses, coupon.FieldMaximumUses)),
		coupon.Or(coupon.Not(coupon.HasBranches()), coupon.HasBranchesWith(branch.ID(here.ID))),
	).Exist(viewer.Unrestricted(ctx))
}

// redeem puts the cart's coupon on the bill, or refuses the code. It takes no use yet.
func (s *Service) redeem(ctx context.Context, q *Quote, cart Cart, currency string) error {
	code := pricing.NormalizeCode(cart.CouponCode)
	if code == "" {
		return nil
	}
	found, err := s.findCoupon(ctx, code)
	if err != nil {
		return err
	}
	refusal := s.Limiter.AllowGuess(ctx, ratelimit.Coupons, found != nil)
	if refusal == nil {
		refusal = checkCoupon(found, civil.DateOf(s.clock.Now(), q.branch.Zone()))
	}
	if refusal == nil {
		refusal = q.checkFits(found, cart.Type, currency)
	}
	if refusal == nil {
		q.couponID, q.bill.Coupon = found.ID, found.Terms()
	}
	q.refuse("couponCode", refusal)
	return nil
}

// findCoupon returns the coupon with its branches, or nil.
func (s *Service) findCoupon(ctx context.Context, code string) (found *ent.Coupon, err error) {
	if pricing.CheckCode(code) == nil {
		found, err = s.db.Coupon.Query().
			Where(coupon.Code(code)).
			WithBranches(func(q *ent.BranchQuery) { q.Select(branch.FieldID) }).
			Only(viewer.Unrestricted(ctx))
	}
	return found, ent.MaskNotFound(err)
}

func checkCoupon(c *ent.Coupon, today civil.Date) error {
	if c == nil {
		return errUnknownCoupon
	}
	switch c.StateOn(today) {
	case pricing.CouponDisabled:
		return fault.Invalidf("Dieser Gutschein kann derzeit leider nicht eingelöst werden.")
	case pricing.CouponScheduled:
		return fault.Invalidf("Dieser Gutschein gilt erst ab %s.", c.ValidFrom.German())
	case pricing.CouponExpired:
		return fault.Invalidf("Dieser Gutschein war leider nur bis %s gültig.", c.ValidUntil.German())
	case pricing.CouponUsedUp:
		return errCouponUsedUp
	case pricing.CouponActive:
	}
	return nil
}

// checkFits holds a coupon against the cart. One that would save nothing is refused, so it keeps its use.
func (q *Quote) checkFits(c *ent.Coupon, orderType orders.Type, currency string) error {
	isHere := func(b *ent.Branch) bool { return b.ID == q.branch.ID }
	// A customer may enter the code before the postcode. No order is placed without its area.
	isFeeKnown := q.area != nil || len(q.branch.DeliveryAreas) == 0
	switch {
	case len(c.Edges.Branches) > 0 && !slices.ContainsFunc(c.Edges.Branches, isHere):
		return fault.Invalidf("Dieser Gutschein gilt leider nicht in dieser Filiale.")
	case c.Type == pricing.FreeDelivery && orderType != orders.Delivery:
		return fault.Invalidf("Dieser Gutschein gilt nur für Lieferungen.")
	case c.MinimumOrderValue != nil && q.Pricing.Gross < *c.MinimumOrderValue:
		return fault.Invalidf("Dieser Gutschein gilt ab einem Bestellwert von %s. Es fehlen noch %s.",
			c.MinimumOrderValue.Format(currency), (*c.MinimumOrderValue - q.Pricing.Gross).Format(currency))
	case c.Type == pricing.FreeDelivery && isFeeKnown && q.Pricing.DeliveryGross == 0:
		return fault.Invalidf("Diese Lieferung ist auch ohne Gutschein kostenlos.")
	}
	return nil
}

// countCouponUse takes a use for a new order, and gives it back when the order comes to nothing. It
// writes plain SQL, since a use is no edit of the coupon: it makes no revision and no log entry.
func (s *Service) countCouponUse(ctx context.Context, _ Event, before, after *ent.Order) error {
	switch {
	case after.CouponID == nil:
		return nil
	case before == nil:
		return s.takeCouponUse(ctx, *after.CouponID)
	case after.IsAborted():
		return s.returnCouponUse(ctx, before)
	}
	return nil
}

// takeCouponUse checks and counts in one statement, so that two orders never share the last use.
func (s *Service) takeCouponUse(ctx context.Context, id int) error {
	var uses int
	err := s.db.Scalar(ctx, &uses, `UPDATE coupons SET uses = uses + 1
		WHERE id = $1 AND (maximum_uses IS NULL OR uses < maximum_uses) RETURNING uses`, id)
	if errors.Is(err, sql.ErrNoRows) {
		return errCouponUsedUp.At("couponCode")
	}
	return err
}

// returnCouponUse gives back the use that an order holds, if it holds one.
func (s *Service) returnCouponUse(ctx context.Context, o *ent.Order) error {
	if o.CouponID == nil || o.IsAborted() {
		return nil
	}
	_, err := database.Tx(ctx).ExecContext(ctx, `UPDATE coupons SET uses = uses - 1 WHERE id = $1`, *o.CouponID)
	return err
}
