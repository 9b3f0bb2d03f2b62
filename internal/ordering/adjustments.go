package ordering

import (
	"cmp"
	"context"
	"slices"

	"theke/domain/fault"
	"theke/domain/orders"
	"theke/internal/catalog"
)

// quote prices a cart with its coupon and tip.
func (s *Service) quote(ctx context.Context, snapshot *catalog.Snapshot, cart Cart) (*Quote, error) {
	q, err := s.quoteWithCapacity(ctx, snapshot, cart)
	if err != nil {
		return nil, err
	}
	return q, s.adjust(ctx, q, cart, snapshot.Settings.Currency)
}

// adjust adds a cart's coupon and tip to its quote. A cart without a code asks the database nothing.
func (s *Service) adjust(ctx context.Context, q *Quote, cart Cart, currency string) error {
	if cart.CouponCode == "" && cart.Tip == 0 {
		return nil
	}
	if err := s.redeem(ctx, q, cart, currency); err != nil {
		return err
	}
	q.addTip(cart.Tip, currency)

	wasPayable := len(q.PaymentMethods) > 0
	q.Pricing = q.bill.Total()
	q.offerPaymentMethods()
	if wasPayable && len(q.PaymentMethods) == 0 {
		q.settleSmallRest(currency)
	}
	return nil
}

// settleSmallRest deals with a coupon that leaves less than the branch's providers take.
func (q *Quote) settleSmallRest(currency string) {
	if q.Pricing.Payable() == 0 {
		q.PaymentMethods = []orders.PaymentMethod{orders.Cash}
		return
	}
	lowest := slices.MinFunc(q.branch.PaymentMethods, func(a, b orders.PaymentMethod) int {
		return cmp.Compare(a.Minimum(), b.Minimum())
	})
	q.isRestTooSmall = true
	q.refuse("paymentMethod", fault.New(fault.BelowMinimum,
		"Mit dem Gutschein bleiben nur %s zu bezahlen, online sind aber mindestens %s nötig. "+
			"Bitte legen Sie noch etwas in den Warenkorb.",
		q.Pricing.Payable().Format(currency), lowest.Minimum().Format(currency)))
}
