package demo

import (
	"context"

	"theke/domain/civil"
	"theke/domain/money"
	"theke/domain/orders"
	"theke/domain/pricing"
	"theke/ent"
)

func (s *shop) addCouponsAndTips(ctx context.Context) error {
	today := civil.DateOf(s.app.Clock.Now(), s.branches[mitte].Zone())
	coupon := func(code, note string, couponType pricing.CouponType) *ent.CouponCreate {
		return s.db.Coupon.Create().SetCode(code).SetNote(note).SetType(couponType)
	}
	coupons, err := s.db.Coupon.CreateBulk(
		coupon("WILLKOMMEN", "Steht auf unserem Flugblatt", pricing.PercentageOff).SetPercentage(number("10")),
		coupon("PIZZA5", "Für die Nachbarschaft", pricing.AmountOff).SetAmount(5_00).SetMinimumOrderValue(25_00).
			SetMaximumUses(100).SetValidUntil(today.AddDays(60)).AddBranches(s.branches[pizzeria]),
		coupon("FREIHAUS", "Aus dem Newsletter", pricing.FreeDelivery),
		coupon("JUBILAEUM", "Zehn Jahre Genusshaus", pricing.PercentageOff).SetPercentage(number("20")).
			SetValidFrom(today.AddDays(-130)).SetValidUntil(today.AddDays(-100)),
	).Save(ctx)
	if err != nil {
		return err
	}
	s.coupon = coupons[0]
	return s.db.Settings.UpdateOneID(ent.SettingsID).SetEnableTips(true).Exec(ctx)
}

// inventBill gives every twelfth order a coupon, and every fourth that is served or delivered a tip.
func (h *history) inventBill(order *pastOrder, orderType orders.Type, bill pricing.Bill) pricing.Totals {
	number := len(h.orders)
	if number%12 == 0 {
		bill.Coupon = h.coupon.Terms()
		order.create.SetCouponID(h.coupon.ID).SetCoupon(bill.Coupon)
	}
	if number%4 == 1 && orderType != orders.Takeaway {
		bill.Tip = money.Cents(1_50 + number%5*50)
	}
	return bill.Total()
}

// countCouponUses does for the past orders what placing them would have done.
func (h *history) countCouponUses(ctx context.Context, stored []*ent.Order) error {
	uses := 0
	for _, order := range stored {
		if order.CouponID != nil && !order.IsAborted() {
			uses++
		}
	}
	return h.db.Coupon.UpdateOneID(h.coupon.ID).SetUses(uses).Exec(ctx)
}
