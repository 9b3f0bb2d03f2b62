package stripe_test

import (
	"crypto/hmac"
	"crypto/sha256"
	"fmt"
	"net/http"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"theke/internal/payment/gateway"
	"theke/internal/payment/stripe"
)

// Any body is taken with its signature, and none without it.
func FuzzCallback(f *testing.F) {
	f.Add(`{"type":"checkout.session.completed","data":{"object":{"id":"cs_1"}}}`, "t=1800000000,v1=00")
	f.Add(`{"type":"refund.updated","data":{"object":{"amount":1e99,"status":7}}}`, "t=1,t=2, v1=,=")
	f.Add("", "")
	const secret = "whsec_example"
	client, now := stripe.New(stripe.Account{WebhookSecret: secret}), time.Unix(1_800_000_000, 0)

	f.Fuzz(func(t *testing.T, body, madeUp string) {
		read := func(signature, body string, at time.Time) error {
			_, err := client.ReadCallback(http.Header{"Stripe-Signature": {signature}}, []byte(body), at)
			return err
		}
		mac := hmac.New(sha256.New, []byte(secret))
		mac.Write(fmt.Appendf(nil, "%d.%s", now.Unix(), body))
		signature := fmt.Sprintf("t=%d,v1=%x", now.Unix(), mac.Sum(nil))

		require.NoError(t, read(signature, body, now))
		require.ErrorIs(t, read(madeUp, body, now), gateway.ErrSignature)
		require.ErrorIs(t, read(signature+","+madeUp, body+" ", now), gateway.ErrSignature)
		require.ErrorIs(t, read(madeUp+","+signature, body, now.Add(time.Hour)), gateway.ErrSignature)
	})
}
