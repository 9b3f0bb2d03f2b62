package payment

import (
	"context"
	"net/http"
	"time"

	"theke/domain/fault"
	"theke/ent"
	"theke/ent/payment"
	"theke/internal/ordering"
	"theke/internal/payment/gateway"
)

// Simulation is what the demo shop's payment page shows.
type Simulation struct {
	Order    *ent.Order
	Charge   *ent.Payment
	Provider string
}

// SimulatorPath is the address of an order's simulated payment page.
func SimulatorPath(link ordering.Link) string {
	return "/api/payments/simulator/" + link.UID + "/" + link.Hash
}

// Simulation finds the simulated payment behind a link. There is none once real credentials are stored.
func (s *Service) Simulation(ctx context.Context, link ordering.Link) (*Simulation, error) {
	order, err := s.ordering.Open(ctx, link)
	if err != nil {
		return nil, err
	}
	settings, err := s.settings(ctx)
	if err != nil {
		return nil, err
	}
	ledger, err := s.ledgerOf(ctx, order.ID)
	if err != nil {
		return nil, err
	}
	charge := ledger.charge()
	if charge == nil || charge.Mode != payment.ModeSimulated || s.modeOf(settings, charge.Provider) != charge.Mode {
		return nil, fault.ErrNotFound
	}
	return &Simulation{Order: order, Charge: charge, Provider: providerName(charge.Provider)}, nil
}

// Simulate books the outcome that the visitor chose as the provider's answer.
func (s *Service) Simulate(ctx context.Context, simulation *Simulation, outcome Outcome) error {
	return s.book(ctx, simulation.Charge, func(ctx context.Context, charge entry) error {
		if charge.State != payment.StatePending {
			return nil
		}
		report := gateway.Report{Charge: chargeOf(charge.Payment), State: gateway.Failed, CaptureID: charge.ProviderID}
		if outcome == Success {
			report.State = gateway.Succeeded
		}
		return s.bookReport(ctx, charge, report, noHint)
	})
}

func simulatedID(reference string) string { return "demo_" + reference }

// simulator is a provider who has no news of their own and grants every refund.
type simulator struct{ pageURL string }

func (sim simulator) Start(_ context.Context, checkout gateway.Checkout) (gateway.Page, error) {
	return gateway.Page{ChargeID: simulatedID(checkout.Reference), URL: sim.pageURL}, nil
}

func (simulator) Status(_ context.Context, charge gateway.Charge) (gateway.Report, error) {
	return gateway.Report{Charge: charge, State: gateway.Open}, nil
}

func (simulator) Close(context.Context, string) bool { return true }

func (simulator) Refund(_ context.Context, request gateway.RefundRequest) (gateway.Refund, error) {
	return gateway.Refund{ID: simulatedID(request.Reference), Amount: request.Amount, State: gateway.Succeeded}, nil
}

func (simulator) ReadCallback(http.Header, []byte, time.Time) (gateway.Notice, error) {
	return gateway.Notice{}, gateway.ErrSignature
}

func (simulator) Check(context.Context) error { return nil }
