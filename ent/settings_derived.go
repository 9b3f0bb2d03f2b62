package ent

import (
	"slices"

	"theke/domain/orders"
)

// Hand-written: what follows from the settings.

// SettingsID is the id of the only row.
const SettingsID = 1

// StoredSecrets names the write-only fields that hold a value.
func (s *Settings) StoredSecrets() []string {
	var stored []string
	for name, value := range map[string]string{
		"datatransMerchantId": s.DatatransMerchantID,
		"datatransPassword":   s.DatatransPassword,
		"datatransHmacKey":    s.DatatransHmacKey,
		"stripeSecretKey":     s.StripeSecretKey,
		"stripeWebhookSecret": s.StripeWebhookSecret,
		"smtpPassword":        s.SMTPPassword,
		"twilioAccountSid":    s.TwilioAccountSid,
		"twilioAuthToken":     s.TwilioAuthToken,
		"sevenApiKey":         s.SevenAPIKey,
	} {
		if value != "" {
			stored = append(stored, name)
		}
	}
	slices.Sort(stored)
	return stored
}

// HasCredentials reports whether an online method's provider can be called.
func (s *Settings) HasCredentials(method orders.PaymentMethod) bool {
	if method == orders.Stripe {
		return s.StripeSecretKey != ""
	}
	return s.DatatransMerchantID != "" && s.DatatransPassword != ""
}
