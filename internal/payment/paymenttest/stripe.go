package paymenttest

import (
	"fmt"
	"maps"
	"net/http"
	"net/url"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"
)

const stripeKey, stripeWebhookSecret = "sk_test_theke", "whsec_theke"

var sessionFields = []string{
	"cancel_url", "client_reference_id", "expires_at", "line_items[0][price_data][currency]",
	"line_items[0][price_data][product_data][name]", "line_items[0][price_data][unit_amount]",
	"line_items[0][quantity]", "locale", "mode", "success_url",
}

// StripeProvider is a Provider with what only Stripe has.
type StripeProvider struct {
	*Provider

	refundStatus string
	hidesRefunds bool
}

// Stripe starts a stand-in for Stripe.
func Stripe(t *testing.T) *StripeProvider {
	s := &StripeProvider{Provider: &Provider{Method: "stripe"}, refundStatus: "succeeded"}
	s.protocol = protocol{
		settings: object{
			"enablePluginStripe": true, "enableStripe": true,
			"stripeSecretKey": stripeKey, "stripeWebhookSecret": stripeWebhookSecret,
		},
		authorization: "Bearer " + stripeKey,
		contentType:   "application/x-www-form-urlencoded",
		keyLifetime:   24 * time.Hour,
		keyReused:     http.StatusBadRequest,
		serve:         s.serve,
		callback:      s.callback,
	}
	s.start(t)
	return s
}

// StartRefundsAs sets the status of new refunds.
func (s *StripeProvider) StartRefundsAs(status string) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	s.refundStatus = status
}

// HideRefunds says whether requests to read refunds are refused.
func (s *StripeProvider) HideRefunds(isHidden bool) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	s.hidesRefunds = isHidden
}

// Bounce fails a delayed payment, which changes nothing in its session.
func (s *StripeProvider) Bounce(reference string) Callback {
	return s.event("checkout.session.async_payment_failed", s.session(s.Get(reference)))
}

// SetRefund gives one of a payment's refunds its status.
func (s *StripeProvider) SetRefund(reference string, index int, status string) (callback Callback) {
	s.Edit(reference, func(payment *Payment) {
		payment.Refunds[index].Status = status
		callback = s.event("refund.updated", s.refund(payment, payment.Refunds[index]))
	})
	return callback
}

// RefundInDashboard pays money back without the shop.
func (s *StripeProvider) RefundInDashboard(reference string, amount int64) (callback Callback) {
	s.Edit(reference, func(payment *Payment) {
		s.addRefund(payment, amount)
		callback = s.event("charge.refunded", object{"object": "charge", "id": "ch_1", "payment_intent": intentOf(payment)})
	})
	return callback
}

func (s *StripeProvider) serve(r *http.Request, body []byte) answer {
	form, _ := url.ParseQuery(string(body))
	switch request := r.Method + " " + r.URL.Path; {
	case request == "POST /v1/checkout/sessions":
		return s.createSession(form)
	case request == "POST /v1/refunds":
		return s.createRefund(form)
	case strings.HasPrefix(request, "GET /v1/refunds") && s.hidesRefunds:
		return refusal(http.StatusNotFound, "")
	case strings.HasPrefix(request, "GET /v1/refunds"):
		return s.readRefunds(strings.TrimPrefix(request, "GET /v1/refunds/"), r.URL.Query().Get("payment_intent"))
	}

	id, action, _ := strings.Cut(strings.TrimPrefix(r.URL.Path, "/v1/checkout/sessions/"), "/")
	payment := s.find(func(payment *Payment) bool { return payment.ID == id })
	switch {
	case payment == nil:
		return refusal(http.StatusNotFound, "resource_missing")
	case r.Method == http.MethodPost && action == "expire" && payment.Status == Open:
		payment.Status = Dead
	case r.Method != http.MethodGet:
		return refusal(http.StatusBadRequest, "")
	}
	return ok(s.session(payment))
}

func (s *StripeProvider) createSession(form url.Values) answer {
	amount, _ := strconv.ParseInt(form.Get("line_items[0][price_data][unit_amount]"), 10, 64)
	expiry, _ := strconv.ParseInt(form.Get("expires_at"), 10, 64)
	lifetime := time.Unix(expiry, 0).Sub(s.Now())
	switch {
	case !slices.Equal(slices.Sorted(maps.Keys(form)), sessionFields):
		return refusal(http.StatusBadRequest, "parameter_unknown")
	case form.Get("mode") != "payment", form.Get("line_items[0][quantity]") != "1",
		lifetime < 30*time.Minute, lifetime > 24*time.Hour:
		return refusal(http.StatusBadRequest, "parameter_invalid")
	case amount < 50:
		return refusal(http.StatusBadRequest, "amount_too_small")
	}
	payment := &Payment{
		ID: fmt.Sprint("cs_test_", len(s.payments)), Reference: form.Get("client_reference_id"),
		Currency: form.Get("line_items[0][price_data][currency]"), Amount: amount,
		SuccessURL: form.Get("success_url"), CancelURL: form.Get("cancel_url"),
	}
	s.payments = append(s.payments, payment)
	return ok(s.session(payment))
}

func (s *StripeProvider) createRefund(form url.Values) answer {
	payment := s.find(func(payment *Payment) bool { return intentOf(payment) == form.Get("payment_intent") })
	amount, _ := strconv.ParseInt(form.Get("amount"), 10, 64)
	switch {
	case payment == nil:
		return refusal(http.StatusNotFound, "resource_missing")
	case len(form) != 2 || amount <= 0:
		return refusal(http.StatusBadRequest, "parameter_invalid")
	case amount > payment.Balance():
		return refusal(http.StatusBadRequest, "amount_too_large")
	}
	return ok(s.refund(payment, s.addRefund(payment, amount)))
}

func (s *StripeProvider) addRefund(payment *Payment, amount int64) *Refund {
	refund := &Refund{ID: fmt.Sprint("re_", payment.ID, "_", len(payment.Refunds)), Status: s.refundStatus, Amount: amount}
	payment.Refunds = append(payment.Refunds, refund)
	return refund
}

func (s *StripeProvider) readRefunds(id, intent string) answer {
	listed := []object{}
	for _, payment := range s.payments {
		for _, refund := range slices.Backward(payment.Refunds) {
			if refund.ID == id {
				return ok(s.refund(payment, refund))
			}
			if intentOf(payment) == intent {
				listed = append(listed, s.refund(payment, refund))
			}
		}
	}
	if intent == "" {
		return refusal(http.StatusNotFound, "resource_missing")
	}
	return ok(object{"object": "list", "data": listed, "has_more": false})
}

func intentOf(payment *Payment) string { return "pi_" + payment.ID }

func (s *StripeProvider) session(payment *Payment) object {
	session := object{
		"object": "checkout.session", "id": payment.ID, "client_reference_id": payment.Reference,
		"amount_total": payment.Amount, "currency": payment.Currency,
		"status": "complete", "payment_status": "unpaid", "payment_intent": intentOf(payment), "url": nil,
	}
	switch payment.Status {
	case Open:
		maps.Copy(session, object{"status": "open", "payment_intent": nil, "url": s.URL + "/c/pay/" + payment.ID})
	case Dead:
		maps.Copy(session, object{"status": "expired", "payment_intent": nil})
	case Paid:
		session["payment_status"] = "paid"
	case Delayed:
	}
	return session
}

func (*StripeProvider) refund(payment *Payment, refund *Refund) object {
	return object{
		"object": "refund", "id": refund.ID, "status": refund.Status, "amount": refund.Amount,
		"currency": payment.Currency, "payment_intent": intentOf(payment),
	}
}

func (s *StripeProvider) callback(payment *Payment) Callback {
	if payment.Status == Dead {
		return s.event("checkout.session.expired", s.session(payment))
	}
	return s.event("checkout.session.completed", s.session(payment))
}

// event is signed twice, as while a secret is being replaced.
func (s *StripeProvider) event(kind string, about object) Callback {
	body := encode(object{"object": "event", "id": "evt_1", "type": kind, "data": object{"object": about}})
	return Callback{Body: body, Header: "Stripe-Signature", Sign: func() string {
		now := fmt.Sprint(s.Now().Unix())
		message := now + "." + body
		return "t=" + now + ",v1=" + sign([]byte("whsec_old"), message) + ",v1=" + sign([]byte(stripeWebhookSecret), message)
	}}
}
