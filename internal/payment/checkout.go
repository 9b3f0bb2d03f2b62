package payment

import (
	"context"
	"log/slog"
	"net/http"
	"time"

	"theke/domain/fault"
	"theke/domain/orders"
	"theke/domain/viewer"
	"theke/ent"
	"theke/ent/payment"
	"theke/internal/ordering"
	"theke/internal/payment/gateway"
)

const (
	// Datatrans closes its page after 30 minutes, and Stripe wants a margin on top of as many.
	pageLifetime = 35 * time.Minute
	// A checkout that was cut off before it had a page can be repeated for this long.
	startPatience = 2 * time.Minute
	// Another node may be opening the same page. It gets two seconds.
	busyRetries, busyPause = 8, 250 * time.Millisecond
)

var errNoPage = fault.New(fault.NotAvailable, "Die Online-Zahlung ist gerade nicht möglich. "+
	"Bitte versuchen Sie es noch einmal oder wählen Sie eine andere Zahlungsart.").At("paymentMethod")

// Checkout places an order and, if it is paid online, opens its payment page. Repeated with its
// idempotency key it returns the same order and page, or goes on where it was cut off.
func (s *Service) Checkout(ctx context.Context, draft ordering.Draft) (*ent.Order, error) {
	order, err := s.ordering.Place(ctx, draft)
	if err != nil || order.State != orders.AwaitingPayment || order.PaymentRedirectURL != nil {
		return order, err
	}
	// A twin request shares this work, so it must outlast a caller who hangs up.
	ctx = viewer.Unrestricted(context.WithoutCancel(ctx))
	_, err, _ = s.starting.Do(order.UID, func() (any, error) { return nil, s.start(ctx, order) })
	if err != nil {
		return nil, err
	}
	return s.db.Order.Get(ctx, order.ID)
}

func (s *Service) addCharge(ctx context.Context, order *ent.Order) error {
	settings, err := s.settings(ctx)
	if err != nil {
		return err
	}
	now := s.clock.Now()
	return s.db.Payment.Create().
		SetOrderID(order.ID).
		SetKind(payment.KindCharge).
		SetProvider(order.PaymentMethod).
		SetMode(s.modeOf(settings, order.PaymentMethod)).
		SetAmount(order.Pricing.Payable()).
		SetCurrency(order.Currency).
		SetReference(order.UID).
		SetExpiresAt(now.Add(pageLifetime)).
		SetCheckAt(now.Add(startPatience)).
		Exec(ctx)
}

func (s *Service) start(ctx context.Context, order *ent.Order) error {
	ledger, err := s.ledgerOf(ctx, order.ID)
	if err != nil || ledger.charge().ProviderID != "" {
		return err
	}
	page, err := s.openPage(ctx, order, ledger.charge())
	failure := gateway.FailureOf(err)
	if err != nil && failure == nil {
		return err
	}

	var outcome error
	err = s.book(ctx, ledger.charge(), func(ctx context.Context, charge entry) error {
		switch {
		case charge.ProviderID != "":
			return nil
		case charge.State != payment.StatePending:
			outcome = errNoPage
			return nil
		case failure != nil:
			outcome = errNoPage
			return s.dropRefused(ctx, charge, failure)
		}
		update := s.db.Payment.UpdateOneID(charge.ID).SetProviderID(page.ChargeID).SetCheckAt(s.nextCheck(charge.Payment))
		if err := update.Exec(ctx); err != nil {
			return err
		}
		return s.ordering.SetPaymentPage(ctx, order.ID, &page.URL)
	})
	if err != nil {
		return err
	}
	return outcome
}

func (s *Service) openPage(ctx context.Context, order *ent.Order, charge *ent.Payment) (gateway.Page, error) {
	link := ordering.Link{UID: order.UID, Hash: order.Hash}
	provider, err := s.gatewayOf(ctx, charge)
	if err != nil {
		return gateway.Page{}, err
	}
	if charge.Mode == payment.ModeSimulated {
		provider = simulator{pageURL: s.options.BaseURL + SimulatorPath(link)}
	}
	checkout := gateway.Checkout{
		Charge:      chargeOf(charge),
		Title:       "Bestellung " + order.UID + " bei " + order.BranchSnapshot.Name,
		ExpiresAt:   *charge.ExpiresAt,
		SuccessURL:  s.options.BaseURL + ReturnPath(link, Success),
		CancelURL:   s.options.BaseURL + ReturnPath(link, Cancel),
		ErrorURL:    s.options.BaseURL + ReturnPath(link, Error),
		CallbackURL: s.callbackURL(charge.Provider),
	}
	for retries := 0; ; retries++ {
		page, err := provider.Start(ctx, checkout)
		failure := gateway.FailureOf(err)
		if failure == nil || failure.Status != http.StatusConflict || retries == busyRetries {
			return page, err
		}
		time.Sleep(busyPause)
	}
}

// dropRefused tells staff of a refusal, which points to the set-up, unless they know of it already.
func (s *Service) dropRefused(ctx context.Context, charge entry, failure *gateway.Failure) error {
	slog.WarnContext(ctx, "could not open a payment page", "provider", charge.Provider, "error", failure)
	if err := s.drop(ctx, charge, failure.Message); err != nil || !failure.IsRefusal {
		return err
	}
	isKnown, err := s.db.Payment.Query().Where(payment.AlertedAtNotNil(), payment.Failure(failure.Message)).Exist(ctx)
	if isKnown || err != nil {
		return err
	}
	return s.alert(ctx, charge.Payment, "Eine Online-Zahlung konnte nicht gestartet werden. "+failure.Message)
}

// drop ends a charge whose page nobody was sent to, and which therefore cannot be paid.
func (s *Service) drop(ctx context.Context, charge entry, why string) error {
	if err := s.ordering.ReleaseKey(ctx, charge.OrderID); err != nil {
		return err
	}
	return s.failCharge(ctx, charge, why)
}

func chargeOf(p *ent.Payment) gateway.Charge {
	return gateway.Charge{ID: p.ProviderID, Reference: p.Reference, Amount: p.Amount, Currency: p.Currency}
}
