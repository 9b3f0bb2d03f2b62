// Package stripe takes payments with Stripe Checkout.
package stripe

import (
	"cmp"
	"context"
	"net/http"
	"net/url"
	"strconv"
	"strings"
	"time"

	"theke/domain/money"
	"theke/internal/payment/gateway"
)

// Name is what people call the provider.
const Name = "Stripe"

const sessions = "/v1/checkout/sessions"

// Account is a business's access.
type Account struct {
	SecretKey, WebhookSecret string
	// URL replaces Stripe's own address.
	URL     string
	Timeout time.Duration
}

// IsTestKey reports whether a secret key moves no real money.
func IsTestKey(key string) bool { return strings.Contains(key, "_test_") }

// Client is a gateway.Gateway and a gateway.RefundTracker.
type Client struct {
	api           gateway.API
	webhookSecret string
}

// New makes a Client.
func New(account Account) *Client {
	return &Client{
		api: gateway.API{
			Provider:      Name,
			URL:           cmp.Or(account.URL, "https://api.stripe.com"),
			Authorization: "Bearer " + account.SecretKey,
			ContentType:   "application/x-www-form-urlencoded",
			Timeout:       account.Timeout,
		},
		webhookSecret: account.WebhookSecret,
	}
}

func (c *Client) post(ctx context.Context, path, key string, form url.Values, answer any) error {
	_, err := c.api.Post(ctx, path, key, []byte(form.Encode()), answer)
	return err
}

type session struct {
	ID            string
	URL           string
	Status        string
	PaymentStatus string      `json:"payment_status"`
	PaymentIntent string      `json:"payment_intent"`
	Reference     string      `json:"client_reference_id"`
	AmountTotal   money.Cents `json:"amount_total"`
	Currency      string
}

// Start creates a session with the whole order as one line, since Stripe knows no weighed goods.
func (c *Client) Start(ctx context.Context, checkout gateway.Checkout) (gateway.Page, error) {
	const price = "line_items[0][price_data]"
	form := url.Values{}
	form.Set("mode", "payment")
	form.Set("locale", "de")
	form.Set("success_url", checkout.SuccessURL)
	form.Set("cancel_url", checkout.CancelURL)
	form.Set("client_reference_id", checkout.Reference)
	form.Set("expires_at", strconv.FormatInt(checkout.ExpiresAt.Unix(), 10))
	form.Set("line_items[0][quantity]", "1")
	form.Set(price+"[currency]", strings.ToLower(checkout.Currency))
	form.Set(price+"[unit_amount]", minorUnits(checkout.Amount))
	form.Set(price+"[product_data][name]", checkout.Title)

	var created session
	err := c.post(ctx, sessions, checkout.Reference, form, &created)
	if err == nil && (created.ID == "" || !gateway.IsWebAddress(created.URL)) {
		err = gateway.Unreadable(Name)
	}
	return gateway.Page{ChargeID: created.ID, URL: created.URL}, err
}

func minorUnits(amount money.Cents) string { return strconv.FormatInt(int64(amount), 10) }

// Status fetches a session. A complete one can still be unpaid, as with a direct debit.
func (c *Client) Status(ctx context.Context, charge gateway.Charge) (gateway.Report, error) {
	var found session
	if err := c.api.Get(ctx, sessions+"/"+url.PathEscape(charge.ID), &found); err != nil {
		return gateway.Report{}, err
	}
	report := gateway.Report{
		Charge: gateway.Charge{
			ID: charge.ID, Reference: found.Reference, Amount: found.AmountTotal, Currency: strings.ToUpper(found.Currency),
		},
		CaptureID: found.PaymentIntent,
	}
	switch {
	case found.PaymentStatus == "paid":
		report.State = gateway.Succeeded
	case found.Status == "complete":
		report.State = gateway.Processing
	case found.Status == "expired":
		report.State = gateway.Failed
	case found.Status != "open":
		return gateway.Report{}, gateway.Unreadable(Name)
	}
	return report, nil
}

// Close expires a session, which Stripe does only while it is open.
func (c *Client) Close(ctx context.Context, chargeID string) bool {
	return c.post(ctx, sessions+"/"+url.PathEscape(chargeID)+"/expire", "", nil, nil) == nil
}

// Check asks for a session that does not exist. Only a valid key is told so.
func (c *Client) Check(ctx context.Context) error {
	err := c.api.Get(ctx, sessions+"/cs_connection_check", nil)
	if failure := gateway.FailureOf(err); failure != nil && failure.Status != http.StatusNotFound {
		return err
	}
	if !strings.HasPrefix(c.webhookSecret, "whsec_") {
		return gateway.Refusal("Die Anmeldung klappt, aber das Webhook-Geheimnis fehlt oder beginnt nicht mit whsec_.")
	}
	return nil
}
