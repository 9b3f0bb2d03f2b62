// Package payment takes and pays back money online, and keeps each order's ledger.
//
// Whatever sets it off (a callback, a returning customer, staff or the poller), each step is the
// same: ask the provider outside of any transaction, then book the answer under the order's lock,
// against the ledger as it is by then. An entry is stored before the provider hears of it, and its
// checkAt makes the poller come back to it, so a step may be repeated, overtaken or cut short.
package payment

import (
	"context"
	"time"

	"golang.org/x/sync/singleflight"

	"theke/domain/orders"
	"theke/domain/viewer"
	"theke/ent"
	"theke/ent/payment"
	"theke/internal/clock"
	"theke/internal/database"
	"theke/internal/jobs"
	"theke/internal/ordering"
	"theke/internal/ratelimit"
)

// Options says where the shop and the providers are.
type Options struct {
	BaseURL string
	// DatatransURL and StripeURL replace the providers' own addresses.
	DatatransURL, StripeURL string
	// Simulates lets a simulated page stand in for a provider without credentials.
	Simulates bool
	Limiter   *ratelimit.Limiter
}

// Service is the way to move an order's money.
type Service struct {
	// Timeout bounds each call to a provider. Zero leaves it to the client.
	Timeout time.Duration

	db       *database.DB
	clock    clock.Clock
	ordering *ordering.Service
	jobs     *jobs.Runner
	options  Options

	starting singleflight.Group
}

// New makes a Service that follows all orders.
func New(db *database.DB, clock clock.Clock, ordering *ordering.Service, runner *jobs.Runner, options Options) *Service {
	s := &Service{db: db, clock: clock, ordering: ordering, jobs: runner, options: options}
	ordering.Listen(s.followOrder)
	db.Order.Use(s.keepUnsettledOrders)
	jobs.Register(runner, jobs.Policy{Queue: jobs.Payments, Attempts: 3}, s.work)
	runner.Every(pollInterval, PollJob, s.poll)
	return s
}

// followOrder opens a new order's charge, and gives up or pays back that of one that has ended.
func (s *Service) followOrder(ctx context.Context, event ordering.Event, before, after *ent.Order) error {
	switch {
	case before == nil && after.State == orders.AwaitingPayment:
		return s.addCharge(ctx, after)
	case event.Type == orders.EventAnonymized:
		// What staff wrote may name the customer.
		return s.db.Payment.Update().Where(payment.OrderID(after.ID), payment.ActorNEQ("")).SetReason("").Exec(ctx)
	case before == nil || !after.PaymentMethod.IsOnline():
		return nil
	case after.IsCompleted() && !before.IsCompleted():
		return s.remindOfOverpayment(ctx, after)
	case after.IsCompleted() && after.Pricing.Tip != before.Pricing.Tip:
		if err := s.remindOfOverpayment(ctx, after); err != nil {
			return err
		}
		return s.updateReminder(ctx, after)
	case !after.IsAborted():
		return nil
	case !before.IsAborted() || after.PaidOnline > before.PaidOnline:
		return s.unwind(ctx, after, before.IsAborted())
	}
	return nil
}

// entry is one payment under its order's lock, with all that may have changed before that was had.
type entry struct {
	*ent.Payment

	order  *ent.Order
	ledger Ledger
}

// book runs work on a payment as it is now, in a transaction that holds the order's lock. The
// timeline names the provider for what happens in it.
func (s *Service) book(ctx context.Context, p *ent.Payment, work func(context.Context, entry) error) error {
	ctx = viewer.InNameOf(ctx, providerName(p.Provider))
	return s.ordering.Locked(ctx, p.OrderID, func(ctx context.Context, order *ent.Order) error {
		ledger, err := s.ledgerOf(ctx, order.ID)
		if err != nil {
			return err
		}
		current := ledger.find(func(other *ent.Payment) bool { return other.ID == p.ID })
		return work(ctx, entry{Payment: current, order: order, ledger: ledger})
	})
}

func (s *Service) ledgerOf(ctx context.Context, orderID int) (Ledger, error) {
	return s.db.Payment.Query().Where(payment.OrderID(orderID)).Order(payment.ByID()).All(viewer.Unrestricted(ctx))
}

// finish makes an update that gives a payment its outcome, after which nothing is left to watch.
func (s *Service) finish(p *ent.Payment, state payment.State, failure string) *ent.PaymentUpdateOne {
	return s.db.Payment.UpdateOneID(p.ID).SetState(state).SetFailure(failure).ClearCheckAt().ClearAlertedAt()
}
