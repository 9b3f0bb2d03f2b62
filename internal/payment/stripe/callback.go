package stripe

import (
	"encoding/json"
	"net/http"
	"strconv"
	"strings"
	"time"

	"theke/internal/payment/gateway"
)

const signatureTolerance = 300 * time.Second

// ReadCallback reads only fields that every API version has, so the endpoint's does not matter.
func (c *Client) ReadCallback(header http.Header, body []byte, now time.Time) (gateway.Notice, error) {
	if !c.isSigned(header.Get("Stripe-Signature"), body, now) {
		return gateway.Notice{}, gateway.ErrSignature
	}
	// What is no event names nothing, and is passed over.
	var event struct {
		Type string
		Data struct {
			Object struct {
				refund

				Reference     string `json:"client_reference_id"`
				PaymentIntent string `json:"payment_intent"`
			}
		}
	}
	_ = json.Unmarshal(body, &event)

	switch about := event.Data.Object; {
	case strings.HasPrefix(event.Type, "checkout.session."):
		hasBounced := event.Type == "checkout.session.async_payment_failed"
		return gateway.Notice{ChargeID: about.ID, Reference: about.Reference, HasBounced: hasBounced}, nil
	case strings.HasPrefix(event.Type, "refund."):
		return gateway.Notice{Refund: about.read(), CaptureID: about.PaymentIntent}, nil
	case event.Type == "charge.refunded":
		return gateway.Notice{CaptureID: about.PaymentIntent}, nil
	}
	return gateway.Notice{}, nil
}

func (c *Client) isSigned(header string, body []byte, now time.Time) bool {
	fields := gateway.SignatureFields(header)
	if len(fields["t"]) != 1 {
		return false
	}
	seconds, err := strconv.ParseInt(fields["t"][0], 10, 64)
	return err == nil && now.Sub(time.Unix(seconds, 0)).Abs() <= signatureTolerance &&
		gateway.IsSigned([]byte(c.webhookSecret), fields["t"][0]+".", body, fields["v1"])
}
