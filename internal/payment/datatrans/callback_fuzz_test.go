package datatrans_test

import (
	"crypto/hmac"
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"net/http"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"theke/internal/payment/datatrans"
	"theke/internal/payment/gateway"
)

// Any body is taken with its signature, and none without it.
func FuzzCallback(f *testing.F) {
	f.Add(`{"transactionId":"270208120000000001","refno":"A1"}`, "t=1800000000000,s0=00")
	f.Add(`{"transactionId":7}`, "t=1,t=2, s0=,=")
	f.Add("", "")
	const sentAt = "1800000000000"
	key := []byte("example")
	client := datatrans.New(datatrans.Account{HMACKey: hex.EncodeToString(key)})

	f.Fuzz(func(t *testing.T, body, madeUp string) {
		read := func(signature, body string) error {
			_, err := client.ReadCallback(http.Header{"Datatrans-Signature": {signature}}, []byte(body), time.Time{})
			return err
		}
		mac := hmac.New(sha256.New, key)
		mac.Write([]byte(sentAt + body))
		signature := fmt.Sprintf("t=%s,s0=%x", sentAt, mac.Sum(nil))

		require.NoError(t, read(signature, body))
		require.ErrorIs(t, read(madeUp, body), gateway.ErrSignature)
		require.ErrorIs(t, read(signature+","+madeUp, body+" "), gateway.ErrSignature)
	})
}
