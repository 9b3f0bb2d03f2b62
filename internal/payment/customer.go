package payment

import (
	"context"
	"time"

	"theke/domain/orders"
	"theke/domain/viewer"
	"theke/ent"
	"theke/internal/ordering"
	"theke/internal/payment/gateway"
	"theke/internal/ratelimit"
)

// Outcome is how a customer says a payment page ended. It proves nothing.
type Outcome string

// The outcomes.
const (
	Success Outcome = "success"
	Cancel  Outcome = "cancel"
	Error   Outcome = "error"
)

// Each of these costs a call to the provider.
var customerChecks = ratelimit.Limit{Count: 120, Window: time.Minute, Message: "Zahlungsabfragen pro Minute"}

// ReturnPath is where a provider sends the customer back to.
func ReturnPath(link ordering.Link, outcome Outcome) string {
	return "/api/payments/return/" + link.UID + "/" + link.Hash + "/" + string(outcome)
}

// Return asks the provider about the order of a customer who comes back, and gives its payment up
// unless they claim success. An order that turns out to be paid stays so.
func (s *Service) Return(ctx context.Context, link ordering.Link, outcome Outcome) (*ent.Order, error) {
	order, err := s.ordering.Open(ctx, link)
	if err != nil || order.State != orders.AwaitingPayment {
		return order, err
	}
	if err := s.options.Limiter.Allow(ctx, customerChecks); err != nil {
		return order, err
	}
	ctx = viewer.Unrestricted(ctx)
	ledger, err := s.ledgerOf(ctx, order.ID)
	if err != nil || ledger.charge() == nil {
		return order, err
	}

	known := customerLeft
	if outcome == Success {
		known = noHint
	}
	// A provider who does not answer now is left to the poller.
	if err := s.checkCharge(ctx, ledger.charge(), known); err != nil && gateway.FailureOf(err) == nil {
		return order, err
	}
	return s.db.Order.Get(ctx, order.ID)
}
