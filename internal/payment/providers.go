package payment

import (
	"context"
	"strings"

	"theke/domain/fault"
	"theke/domain/orders"
	"theke/domain/viewer"
	"theke/ent"
	"theke/ent/payment"
	"theke/internal/payment/datatrans"
	"theke/internal/payment/gateway"
	"theke/internal/payment/stripe"
)

// Provider is how the shop is connected to one of the providers.
type Provider struct {
	Method orders.PaymentMethod
	// Mode is that of new payments, and nil while none can be taken.
	Mode        *payment.Mode
	CallbackURL string
}

// Providers describes the connections.
func (s *Service) Providers(ctx context.Context) ([]*Provider, error) {
	settings, err := s.settings(ctx)
	if err != nil {
		return nil, err
	}
	var providers []*Provider
	for _, method := range []orders.PaymentMethod{orders.Datatrans, orders.Stripe} {
		provider := &Provider{Method: method, CallbackURL: s.callbackURL(method)}
		if settings.HasCredentials(method) || s.options.Simulates {
			provider.Mode = new(s.modeOf(settings, method))
		}
		providers = append(providers, provider)
	}
	return providers, nil
}

// CheckConnection tries the stored credentials, and says what is wrong with them.
func (s *Service) CheckConnection(ctx context.Context, method orders.PaymentMethod) error {
	if !method.IsOnline() {
		return fault.Invalidf("Diese Zahlungsart hat keinen Anbieter.").At("provider")
	}
	client, err := s.currentClient(ctx, method)
	if err == nil {
		err = client.Check(ctx)
	}
	if failure := gateway.FailureOf(err); failure != nil {
		return fault.Invalidf("%s", failure.Message)
	}
	return err
}

// settings are read afresh, so that a changed credential counts at once on every node.
func (s *Service) settings(ctx context.Context) (*ent.Settings, error) {
	return s.db.Settings.Get(viewer.Unrestricted(ctx), ent.SettingsID)
}

func (s *Service) modeOf(settings *ent.Settings, method orders.PaymentMethod) payment.Mode {
	switch {
	case s.options.Simulates && !settings.HasCredentials(method):
		return payment.ModeSimulated
	case method == orders.Datatrans && settings.IsPaymentTestMode,
		method == orders.Stripe && stripe.IsTestKey(settings.StripeSecretKey):
		return payment.ModeTest
	}
	return payment.ModeLive
}

// gatewayOf reaches a payment's provider in the mode that it began in. The switches do not matter:
// what is under way is finished even after its method was turned off.
func (s *Service) gatewayOf(ctx context.Context, p *ent.Payment) (gateway.Gateway, error) {
	if p.Mode == payment.ModeSimulated {
		return simulator{}, nil
	}
	settings, err := s.settings(ctx)
	if err != nil {
		return nil, err
	}
	return s.client(settings, p.Provider, p.Mode == payment.ModeTest)
}

// currentClient reaches a real provider as the settings say now.
func (s *Service) currentClient(ctx context.Context, method orders.PaymentMethod) (gateway.Gateway, error) {
	settings, err := s.settings(ctx)
	if err != nil {
		return nil, err
	}
	return s.client(settings, method, settings.IsPaymentTestMode)
}

func (s *Service) client(settings *ent.Settings, method orders.PaymentMethod, isTest bool) (gateway.Gateway, error) {
	if !settings.HasCredentials(method) {
		return nil, gateway.Refusal("Für %s sind keine vollständigen Zugangsdaten gespeichert.", providerName(method))
	}
	// Credentials are pasted, often with a space or a line break.
	trim := strings.TrimSpace
	if method == orders.Stripe {
		return stripe.New(stripe.Account{
			SecretKey:     trim(settings.StripeSecretKey),
			WebhookSecret: trim(settings.StripeWebhookSecret),
			URL:           s.options.StripeURL,
			Timeout:       s.Timeout,
		}), nil
	}
	return datatrans.New(datatrans.Account{
		MerchantID: trim(settings.DatatransMerchantID),
		Password:   trim(settings.DatatransPassword),
		HMACKey:    trim(settings.DatatransHmacKey),
		IsTest:     isTest,
		URL:        s.options.DatatransURL,
		Timeout:    s.Timeout,
	}), nil
}

func providerName(method orders.PaymentMethod) string {
	if method == orders.Stripe {
		return stripe.Name
	}
	return datatrans.Name
}

func (s *Service) callbackURL(method orders.PaymentMethod) string {
	return s.options.BaseURL + "/api/payments/" + string(method) + "/webhook"
}
